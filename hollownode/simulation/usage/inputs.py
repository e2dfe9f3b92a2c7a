"""What a pod's usage may depend on beyond its node: who holds a Lease, and which of its fellow replicas are ready."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from hollownode.profile.behaviour import Behaviour
from hollownode.simulation.pod.spec import PodSpec
from hollownode.simulation.pod.state import Pod

LEASE = "Lease"


class UsageInputKey(NamedTuple):
    """Names a Lease or a workload that a pod's usage depends on."""

    namespace: str
    kind: str
    name: str


class ReplicaRole(NamedTuple):
    """A pod's role among its replicas: whether it holds the leader Lease, and how much of a shared load it takes."""

    leads: bool = False
    share: float = 0
    """The fraction of a shared load that falls on this pod."""
    since: float | None = None
    """When the shared load began."""


@dataclass(slots=True)
class Workload:
    pods: dict[str, str] = field(default_factory=dict)
    """The name of each pod's owner, by the pod's uid."""
    ready: set[str] = field(default_factory=set)
    born: dict[str, float] = field(default_factory=dict)
    """When each owner's first pod was created."""


@dataclass(slots=True)
class UsageInputs:
    holders: dict[UsageInputKey, str] = field(default_factory=dict)
    workloads: dict[UsageInputKey, Workload] = field(default_factory=dict)

    def role(self, pod: PodSpec, behaviour: Behaviour, node: str) -> ReplicaRole:
        leads = False
        if behaviour.leader_lease:
            # Leader election names a candidate by its hostname, mostly with "_" and a UUID after it.
            holder = self.holders.get(_lease(pod, behaviour.leader_lease), "").partition("_")[0]
            leads = holder == pod.name or (pod.host_network and holder == node)
        if _shares(behaviour) and (workload := self.workloads.get(_workload(pod))):
            share = 1 / len(workload.ready) if pod.api_uid in workload.ready else 0
            return ReplicaRole(leads, share, workload.born.get(pod.owner[1]))
        return ReplicaRole(leads)

    def see_replica(self, key: UsageInputKey, uid: str, owner: str, created: float, ready: bool) -> bool:
        """Returns whether any replica's role changed."""
        workload = self.workloads.setdefault(key, Workload())
        earliest = created < workload.born.get(owner, created + 1)
        if earliest:
            workload.born[owner] = created
        changed = earliest or ready != (uid in workload.ready)
        workload.pods[uid] = owner
        (workload.ready.add if ready else workload.ready.discard)(uid)
        return changed

    def drop_replica(self, key: UsageInputKey, uid: str) -> None:
        workload = self.workloads[key]
        workload.ready.discard(uid)
        if (owner := workload.pods.pop(uid)) not in workload.pods.values():
            del workload.born[owner]
        if not workload.pods:
            del self.workloads[key]


def workload_of(namespace: str, pod_name: str, owner: tuple[str, str], labels: Mapping[str, str]) -> UsageInputKey:
    """Return the workload whose load the pod shares.

    A Deployment's ReplicaSets share one load during a rollout. A pod with no owner is a workload of its own.
    """
    kind, name = owner
    if kind == "ReplicaSet" and (suffix := labels.get("pod-template-hash")):
        return UsageInputKey(namespace, "Deployment", name.removesuffix(f"-{suffix}"))
    return UsageInputKey(namespace, kind, name) if kind else UsageInputKey(namespace, "Pod", pod_name)


def input_keys_of(pod: Pod) -> set[UsageInputKey]:
    keys = set()
    for container in () if pod.terminated else pod.containers.values():
        if container.behaviour.leader_lease:
            keys.add(_lease(pod.spec, container.behaviour.leader_lease))
        if _shares(container.behaviour):
            keys.add(_workload(pod.spec))
    return keys


def _lease(pod: PodSpec, reference: str) -> UsageInputKey:
    namespace, _, name = reference.rpartition("/")
    return UsageInputKey(namespace or pod.namespace, LEASE, name)


def _workload(pod: PodSpec) -> UsageInputKey:
    return workload_of(pod.namespace, pod.name, pod.owner, pod.labels)


def _shares(behaviour: Behaviour) -> bool:
    curves = behaviour.cpu_usage, behaviour.memory_usage, behaviour.leader_cpu_usage, behaviour.leader_memory_usage
    return any(curve and curve.shared for curve in curves)
