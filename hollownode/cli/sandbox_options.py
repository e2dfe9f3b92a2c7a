"""Options that `sandbox` and `run --sandbox` share."""

from pathlib import Path
from typing import Annotated

import typer

_PANEL = "Sandbox"

KubernetesVersion = Annotated[
    str | None,
    typer.Option("--kubernetes-version", metavar="VERSION", help="Such as 1.30 or 1.34.3.", rich_help_panel=_PANEL),
]
Binaries = Annotated[
    Path | None,
    typer.Option(
        "--binaries",
        metavar="DIR",
        help="Holds etcd and kube-*. Default: KUBEBUILDER_ASSETS, PATH, else installed from conda-forge.",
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
        help="Keep the kubeconfig, logs and etcd's data here. Default: a temporary directory.",
        rich_help_panel=_PANEL,
    ),
]
