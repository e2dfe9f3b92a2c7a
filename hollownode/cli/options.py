"""Options that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer

from hollownode.errors import InputError
from hollownode.fleet.options import Controller
from hollownode.kube.names import DNS_LABEL, DNS_LABEL_RULE
from hollownode.kube.quantity import parse_duration


class Output(StrEnum):
    TABLE = "table"
    JSON = "json"


def seconds(text: str) -> float:
    """A `parser` for duration options."""
    try:
        return parse_duration(str(text))
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def check_fleet(name: str) -> None:
    if not DNS_LABEL.fullmatch(name):
        raise InputError(f"{name!r} cannot name a fleet: use {DNS_LABEL_RULE}")


def chosen_controllers(given: list[str] | None) -> frozenset[Controller] | None:
    text = ",".join(given or ["auto"])
    names = {name.strip() for name in text.split(",")}
    if names == {"auto"}:
        return None
    try:
        return frozenset(() if names == {"none"} else map(Controller, names))
    except ValueError:
        raise InputError(f"--controllers {text}: write auto, none, or some of {','.join(Controller)}") from None


SAFETY = "Beside real nodes"
AllowCloud = Annotated[
    bool, typer.Option("--allow-cloud", help="Run although there are real cloud nodes.", rich_help_panel=SAFETY)
]
Controllers = Annotated[
    list[str] | None,
    typer.Option(
        "--controllers",
        metavar="auto|none|volumes,load-balancers",
        help="Give claims volumes and Services addresses. Default: auto, which does so only on a sandbox.",
        rich_help_panel=SAFETY,
    ),
]
Kubeconfig = Annotated[
    str | None,
    typer.Option(
        "--kubeconfig",
        metavar="FILE",
        help="The cluster's kubeconfig. Default: KUBECONFIG, then ~/.kube/config, then the pod's service account.",
    ),
]
ContextOption = Annotated[
    str | None, typer.Option("--context", metavar="NAME", help="The kubeconfig's context. Default: the current one.")
]
ProfileName = Annotated[
    str,
    typer.Option(
        "--profile", metavar="NAME|FILE", help="What the nodes look like; `hollownode profile list` has the names."
    ),
]
Overrides = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one value of the profile, such as machine.maxPods=30."),
]
InstanceTypeOption = Annotated[
    str | None,
    typer.Option(
        "--instance-type",
        metavar="TYPE,...",
        help="The machine, such as m5.xlarge or n2-standard-8, or several with commas. Default: the profile's.",
    ),
]
Nodes = Annotated[int, typer.Option("--nodes", min=0, help="How many nodes.")]
FleetOption = Annotated[
    str,
    typer.Option("--fleet", metavar="NAME", help="The name of this set of nodes, in their hollownode.io/fleet label."),
]
Seed = Annotated[
    int, typer.Option("--seed", help="Varies the nodes. The same fleet name, seed and index give the same node.")
]
