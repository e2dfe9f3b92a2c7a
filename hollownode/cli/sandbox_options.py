"""Options that `sandbox`, `run --sandbox` and `play --sandbox` share."""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer

from hollownode.errors import InputError

_PANEL = "Sandbox"


def check_place(sandbox: bool, *, names_cluster: bool, has_sandbox_options: bool) -> None:
    if sandbox and names_cluster:
        raise InputError("--sandbox has its own cluster; leave out --kubeconfig and --context")
    if has_sandbox_options and not sandbox:
        raise InputError("the sandbox's options need --sandbox")


InSandbox = Annotated[
    bool, typer.Option("--sandbox", help="Run against a local control plane of our own.", rich_help_panel=_PANEL)
]
KubernetesVersion = Annotated[
    str | None,
    typer.Option(
        "--kubernetes-version",
        metavar="VERSION",
        help="The control plane's version, such as 1.30 or 1.34.3. Default: whichever is found, or else 1.34.",
        rich_help_panel=_PANEL,
    ),
]
Binaries = Annotated[
    Path | None,
    typer.Option(
        "--binaries",
        metavar="DIR",
        help="A folder with etcd and the Kubernetes servers. "
        "Default: KUBEBUILDER_ASSETS, then PATH, or else they are installed from conda-forge.",
        rich_help_panel=_PANEL,
    ),
]
AuditLog = Annotated[
    Path | None,
    typer.Option("--audit-log", metavar="FILE", help="Append the apiserver's audit log here.", rich_help_panel=_PANEL),
]
SandboxDir = Annotated[
    Path | None,
    typer.Option(
        "--sandbox-dir",
        metavar="DIR",
        help="Keep the cluster and its logs here, for the next sandbox to resume. Default: a temporary directory.",
        rich_help_panel=_PANEL,
    ),
]


def _split_as_a_shell(context: typer.Context, parameter: typer.CallbackParam, value: list[str] | None) -> list[str]:
    """Typer splits HOLLOWNODE_FLAG at every space, but a value may have spaces in it."""
    source = context.get_parameter_source(parameter.name or "")
    if not source or source.name != "ENVIRONMENT":
        return value or []
    try:
        return shlex.split(os.environ["HOLLOWNODE_FLAG"])
    except ValueError:
        raise InputError("HOLLOWNODE_FLAG has a quote that is not closed, or ends in a backslash") from None


Flags = Annotated[
    list[str] | None,
    typer.Option(
        "--flag",
        metavar="COMPONENT:NAME=VALUE",
        help="Pass a flag to etcd, kube-apiserver, kube-controller-manager or kube-scheduler.",
        callback=_split_as_a_shell,
        rich_help_panel=_PANEL,
    ),
]
FastTimers = Annotated[
    bool,
    typer.Option(
        "--fast-timers",
        help="Shorten Leases, grace periods and tolerations, so that a lost node's pods are replaced within 20 s.",
        rich_help_panel=_PANEL,
    ),
]
