"""What can be chosen about a sandbox."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

CLUSTER_CIDR = "100.64.0.0/10"  # a /24 each for 16,384 nodes, clear of the private ranges that nodes use
SERVICE_CIDR = "10.96.0.0/16"


@dataclass(frozen=True, slots=True, kw_only=True)
class SandboxOptions:
    directory: Path | None = None  # kept, and resumed by the next sandbox; None is a temporary one
    binaries: Path | None = None
    kubernetes_version: str | None = None
    audit_log: Path | None = None
    flags: Sequence[str] = ()  # each is COMPONENT:NAME=VALUE
    fast_timers: bool = False
    # The command line does not offer these; `play`, tests and benchmarks set them.
    audit_level: str = "Request"
    audit_is_tallied: bool = False  # the log is read as it grows and then dropped, so it has every client and no body
    controllers: bool = True  # the controller manager and the scheduler
