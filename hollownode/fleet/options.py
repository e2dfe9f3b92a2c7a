"""What the user asks of a run."""

import shlex
from dataclasses import dataclass
from enum import StrEnum
from ipaddress import IPv4Network

from hollownode.errors import InputError
from hollownode.machine.blueprint import Blueprint
from hollownode.profile.schema import Profile

MAX_WORKERS = 256


class Identity(StrEnum):
    AUTO = "auto"
    CERTIFICATE = "certificate"
    IMPERSONATE = "impersonate"
    SHARED = "shared"


class Traffic(StrEnum):
    KUBELET = "kubelet"
    LIGHT = "light"


class Controller(StrEnum):
    VOLUMES = "volumes"
    LOAD_BALANCERS = "load-balancers"


@dataclass(frozen=True, slots=True, kw_only=True)
class RunOptions:
    profile: Profile
    fleet: str
    indexes: range
    """The nodes that this process creates."""
    seed: int = 0
    kubeconfig: str | None = None
    context: str | None = None
    identity: Identity = Identity.AUTO
    traffic: Traffic = Traffic.KUBELET
    controllers: frozenset[Controller] | None = None
    """None means all of them on a sandbox, and none elsewhere."""
    workers: int = 1
    duration: float | None = None
    keep: bool = False
    resumes_size: bool = True
    """Whether it goes on with the size to which an earlier run with these indexes was scaled."""
    taint: bool | None = None
    """Whether to taint the nodes. None means to taint them only if the cluster has other nodes."""
    allow_cloud: bool = False
    agent_writes: bool | None = None
    """Whether agents make their writes. None means that they do until the cluster has a real node."""
    node_network: IPv4Network | None = None
    kubelet_address: str | IPv4Network | None = None
    """One address for all nodes, or a range with an address for each. Such a range is also the `node_network`."""
    adopt: str | None = None
    reregister: bool = False
    listen: tuple[str, int] | None = None
    trace_node: str | None = None
    """The name or index of a node whose every request is logged."""

    def check(self) -> None:
        """Raise for the mistakes that show before a sandbox starts or a cluster is asked."""
        if self.adopt is not None and not self.adopt.strip():
            raise InputError("--adopt needs a selector, such as kwok.x-k8s.io/node=fake")
        if self.workers > MAX_WORKERS:
            raise InputError(f"a fleet can have {MAX_WORKERS} workers, not {self.workers:,}")
        if self.traffic is Traffic.LIGHT and self.identity not in (Identity.AUTO, Identity.SHARED):
            raise InputError("--traffic light has one shared identity; leave out --identity")
        Blueprint(self.profile, self.fleet, self.seed, node_network=self.node_network).check_count(self.indexes.stop)

    @property
    def cleanup_command(self) -> str:
        given = {"--fleet": self.fleet, "--kubeconfig": self.kubeconfig, "--context": self.context}
        return "hollownode cleanup " + " ".join(f"{flag} {shlex.quote(text)}" for flag, text in given.items() if text)
