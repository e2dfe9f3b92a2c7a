"""Whether the fleets and their workloads are ready, and which nodes were lost."""

import re
import time
from collections.abc import Callable, Collection
from typing import NamedTuple

from hollownode.client.client import Client
from hollownode.client.messages import read_string_map
from hollownode.client.protobuf import Encoded
from hollownode.kube.objects import Json
from hollownode.kube.resources import DAEMON_SETS, DEPLOYMENTS, JOBS, STATEFUL_SETS
from hollownode.machine.marks import CHURN_LABEL, FAULT_ANNOTATION, FLEET_LABEL, PLAY_LABEL
from hollownode.measure.wording import counted
from hollownode.simulation.faults import parse_faults
from hollownode.simulation.pod.state import TERMINAL

DOWN = frozenset({"unreachable", "not-ready", "shutdown", "reboot"})
"""The faults after which Kubernetes is to give a node up."""
EXCUSED_SECONDS = 60
"""A node may be marked NotReady just after its fault has ended."""
_OF_CRON_JOB = re.compile(r".*-[0-9]{8,}")


class WatchedNode(NamedTuple):
    ready: bool
    faults: frozenset[str]
    tainted: bool
    """As not ready, which lasts for a moment after it has turned Ready."""


class NodeView:
    """The store of a watch of the fleets' Nodes."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._faulty_at: dict[str, float] = {}
        self.nodes: dict[str, WatchedNode] = {}
        self.lost: dict[str, float] = {}

    @property
    def down(self) -> set[str]:
        return {name for name, node in self.nodes.items() if node.faults & DOWN}

    def replace(self, items: list[Encoded]) -> None:
        self.nodes = {name: self.nodes[name] for item in items if (name := item.metadata.name) in self.nodes}
        for item in items:
            self.update(item, False)

    def update(self, item: Encoded, deleted: bool) -> None:
        node, now = item.message(), self._clock()
        name, before = node.metadata.name, self.nodes.pop(node.metadata.name, None)
        if deleted:
            return
        ready = any(each.type == "Ready" and each.status == "True" for each in node.status.conditions)
        faults = frozenset(parse_faults(read_string_map(node.metadata.annotations).get(FAULT_ANNOTATION, "")))
        tainted = any(taint.key == "node.kubernetes.io/not-ready" for taint in node.spec.taints)
        self.nodes[name] = WatchedNode(ready, faults, tainted)
        if faults or (before and before.faults):
            self._faulty_at[name] = now
        excused = name in self._faulty_at and now - self._faulty_at[name] < EXCUSED_SECONDS
        if before and before.ready and not ready and not excused:
            self.lost.setdefault(name, now)


class WatchedPod(NamedTuple):
    name: str
    node: str
    ready: bool
    owner_kind: str
    owner_uid: str
    awaited: bool
    why: str


class PodView:
    """The store of a watch of all pods. It keeps those of the play that are neither finished nor terminating."""

    def __init__(self, is_ours: Callable[[Json], bool]) -> None:
        self._is_ours = is_ours
        self._started_jobs: set[str] = set()
        self.pods: dict[str, WatchedPod] = {}
        self.churned: dict[str, bool] = {}
        """By name, whether each pod of a churn has left Pending."""

    def replace(self, items: list[Encoded]) -> None:
        self.pods = {}
        for item in items:
            self.update(item, False)

    def update(self, item: Encoded, deleted: bool) -> None:
        pod = item.message()
        metadata, status, labels = pod.metadata, pod.status, read_string_map(pod.metadata.labels)
        self.pods.pop(metadata.uid, None)
        owner = next(iter(metadata.ownerReferences), None)
        if owner and owner.kind == "Job" and status.phase != "Pending":
            self._started_jobs.add(owner.uid)
        if CHURN_LABEL in labels and metadata.name in self.churned:
            self.churned[metadata.name] = deleted or status.phase != "Pending"
        gone = deleted or metadata.HasField("deletionTimestamp") or status.phase in TERMINAL
        if gone or CHURN_LABEL in labels or not self._is_ours(labels):
            return
        unmet = [each for each in status.conditions if each.type in ("PodScheduled", "Ready") and each.status != "True"]
        waiting = [each.state.waiting.reason for each in (*status.initContainerStatuses, *status.containerStatuses)]
        ready = not unmet and status.phase == "Running"
        self.pods[metadata.uid] = WatchedPod(
            name=f"{metadata.namespace}/{metadata.name}",
            node=pod.spec.nodeName,
            ready=ready,
            owner_kind=owner.kind if owner else "",
            owner_uid=owner.uid if owner else "",
            awaited=not (owner and owner.kind == "Job" and _OF_CRON_JOB.fullmatch(owner.name)),
            why="" if ready else next(filter(None, [*waiting, *(each.message for each in unmet)]), "")[:300],
        )

    def unready(self, down: Collection[str]) -> list[WatchedPod]:
        """A pod on a node that is down is not ready, whatever it last said. A Job is ready once it has begun."""
        return [
            pod
            for pod in self.pods.values()
            if pod.awaited
            and (pod.node in down or not pod.ready)
            and not (pod.node in down and pod.owner_kind in ("DaemonSet", "Node"))
            and pod.owner_uid not in self._started_jobs
        ]


class Readiness:
    def __init__(self, play: str | None, fleets: Collection[str]) -> None:
        """With no `play`, every workload in the cluster counts."""
        self.fleet_selector = f"{FLEET_LABEL} in ({','.join(fleets)})"
        self._selectors = [f"{PLAY_LABEL}={play}", self.fleet_selector] if play else [""]
        self.nodes = NodeView()
        self._play, self._fleets = play, fleets
        self.pods = PodView(self.is_ours)
        self.allowed = 0
        """How many pods may be unready."""

    def is_ours(self, labels: Json) -> bool:
        return not self._play or labels.get(PLAY_LABEL) == self._play or labels.get(FLEET_LABEL) in self._fleets

    async def obstacle(self, client: Client) -> str:
        """What is not ready, or nothing. The workloads are listed only when the watches show nothing amiss."""
        down, nodes = self.nodes.down, self.nodes.nodes
        if waiting := [name for name, node in nodes.items() if not node.ready and name not in down]:
            return f"{counted(len(waiting), 'node')} not Ready, such as {waiting[0]}"
        if len(pods := self.pods.unready(down)) > self.allowed:
            pod = max(pods, key=lambda pod: (not pod.node and bool(pod.why), pod.node not in down))
            why = "its node is down" if pod.node in down else pod.why.rstrip(".") or "it is starting"
            return f"{counted(len(pods), 'pod')} not ready, such as {pod.name} ({why})"
        short = {
            f"{kind} {each['metadata']['namespace']}/{each['metadata']['name']}": missing
            for kind, resource in (
                ("Deployment", DEPLOYMENTS),
                ("StatefulSet", STATEFUL_SETS),
                ("DaemonSet", DAEMON_SETS),
                ("Job", JOBS),
            )
            for selector in self._selectors
            async for each in client.items(resource, labelSelector=selector)
            if (missing := missing_pods(kind, each, len(down)))
        }
        if sum(short.values()) > self.allowed:
            return f"{counted(len(short), 'workload')} not rolled out, such as {next(iter(short))}"
        return ""


def missing_pods(kind: str, workload: Json, nodes_down: int) -> int:
    """How many pods it is from having rolled out."""
    spec, status = workload["spec"], workload.get("status", {})
    if "deletionTimestamp" in workload["metadata"]:
        return 0
    if kind == "Job":
        idle = (
            spec.get("suspend") or not spec.get("parallelism") or _OF_CRON_JOB.fullmatch(workload["metadata"]["name"])
        )
        return int(not idle and not any(map(status.get, ("active", "succeeded", "failed", "conditions"))))
    if status.get("observedGeneration", 0) < workload["metadata"].get("generation", 0):
        return max(1, spec.get("replicas", 1))
    strategy = spec.get("updateStrategy", {})
    if kind == "DaemonSet":
        wanted = status.get("desiredNumberScheduled", 0) - nodes_down
        ready, updated = status.get("numberReady", 0), status.get("updatedNumberScheduled", 0)
    else:
        wanted, ready = spec.get("replicas", 1), status.get("readyReplicas", 0)
        updated = status.get("updatedReplicas", 0) + strategy.get("rollingUpdate", {}).get("partition", 0)
    if spec.get("paused") or strategy.get("type") == "OnDelete":
        return max(0, wanted - ready)
    return max(0, wanted - ready, wanted - updated, status.get("replicas", 0) - wanted)
