"""What the nodes of one process share."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from hollownode.client.client import Client
from hollownode.kube.versions import KubeletTraits, kubelet_traits, minor_of
from hollownode.machine.machine import Machine
from hollownode.node.shared.agents import SharedAgents
from hollownode.node.shared.boot_limit import BootLimit
from hollownode.node.shared.crashes import Crashes
from hollownode.node.shared.jobs import Jobs
from hollownode.node.shared.turns import Turns
from hollownode.node.shared.usage_inputs import UsageInputWatcher
from hollownode.node.shared.watch import SharedWatch

NODE_USER_PREFIX = "system:node:"
PROBLEM_DETECTOR_USER = "system:node-problem-detector"
KUBE_PROXY_USER = "system:kube-proxy"


@dataclass(frozen=True, slots=True)
class SharedWatches:
    """`--traffic light`: one client and two watches serve every node."""

    nodes: SharedWatch
    pods: SharedWatch
    status_writes: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(32))
    """Limits the pod statuses in flight. More would only queue in the apiserver, over connections of their own."""

    def expect(self, node: str) -> None:
        self.nodes.expect(node)
        self.pods.expect(node)

    def forget(self, node: str) -> None:
        self.nodes.forget(node)
        self.pods.forget(node)


@dataclass(slots=True)
class FleetContext:
    fleet: str
    seed: int
    server_version: str
    server_commit: str
    fleet_client: Client
    """Uses the kubeconfig's credential, for cluster-wide writers and for requests that no real node would make."""
    connect: Callable[[str, str], Client]
    """Takes a user and a user agent, and returns a client with its own connection."""
    crashes: Crashes
    usage_watcher: UsageInputWatcher
    jobs: Jobs
    light: SharedWatches | None = None
    agents: SharedAgents | None = None
    ready_at_once: bool = False
    """Whether nodes register as Ready. A cloud controller deletes a Node that is neither Ready nor a real instance."""
    reregister: bool = False
    signing: Callable[[], bool] | None = None
    """If nodes get their certificates from the CSR API, which is slow, this says whether it has lately signed one."""
    traced_node: str | None = None
    """The name or index of a node whose every request is logged."""
    turns: Turns = field(default_factory=Turns)
    boot_limit: BootLimit = field(init=False)

    def __post_init__(self) -> None:
        self.boot_limit = BootLimit(light=self.light is not None)

    def traces(self, machine: Machine) -> bool:
        return self.traced_node in (machine.name, str(machine.index))

    def served_traits(self, machine: Machine) -> KubeletTraits:
        """The traits that decide which APIs a node uses. It does not ask an older server for ones that it lacks."""
        return kubelet_traits(min(machine.kubelet_minor, minor_of(self.server_version) or machine.kubelet_minor))


def user_agent(program: str, version: str, machine: Machine, commit: str) -> str:
    agent = f"{program}/{version.partition('-')[0]} (linux/{machine.node_info['architecture']}) kubernetes/{commit[:7]}"
    return re.sub(r"[^ -~]", "?", agent)  # a profile's text must not break the header
