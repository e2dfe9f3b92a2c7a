"""Options that `sandbox` and `run --sandbox` share."""

from pathlib import Path
from typing import Annotated

import typer

_PANEL = "Sandbox"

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
