"""Options that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer

from hollownode.errors import InputError
from hollownode.profile.choices import DNS_LABEL, DNS_LABEL_RULE
from hollownode.quantity import parse_duration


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


Kubeconfig = Annotated[
    str | None, typer.Option("--kubeconfig", metavar="FILE", help="Default: KUBECONFIG, ~/.kube/config, in-cluster.")
]
Context = Annotated[str | None, typer.Option("--context", help="The kubeconfig context to use.")]
ProfileName = Annotated[str, typer.Option("--profile", metavar="NAME|FILE", help="See `hollownode profile list`.")]
Overrides = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change one profile value.")]
InstanceType = Annotated[str | None, typer.Option("--instance-type", help="Such as m5.xlarge or n2-standard-8.")]
Nodes = Annotated[int, typer.Option("--nodes", min=0, help="How many nodes.")]
Fleet = Annotated[str, typer.Option("--fleet", help="Names the fleet; its objects carry hollownode.io/fleet=NAME.")]
Seed = Annotated[int, typer.Option("--seed", help="The same fleet name, seed and index give the same node.")]

DEFAULT_PROFILE = "gce-realistic"
DEFAULT_FLEET = "hollow"
DEFAULT_NODES = 10
