"""What the pods of one node share, and the effects that they ask the node to carry out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from hollownode.kube.versions import KubeletTraits
from hollownode.machine.images import ImageStore
from hollownode.machine.machine import Machine
from hollownode.machine.node_object import node_reference
from hollownode.simulation.events import Event
from hollownode.simulation.pod.addresses import AddressPool
from hollownode.simulation.pod.sources import Keys
from hollownode.simulation.pod.spec import ContainerSpec, PodSpec, Source
from hollownode.simulation.pod.state import Pod
from hollownode.simulation.timeline import Timeline, next_tick

RELIST_PERIOD = 1.0


class WriteStatus(NamedTuple):
    pod: Pod


class Mount(NamedTuple):
    """Watch the pod's Secrets and ConfigMaps, set up its volumes, then call `PodWorker.mounted`."""

    pod: Pod


class Reprocess(NamedTuple):
    """As the volume manager does on each sync: read the pod's claims again, and refresh its Secrets and ConfigMaps."""

    pod: Pod


class Unmount(NamedTuple):
    pod: Pod


class Forget(NamedTuple):
    """The pod is gone from both the apiserver and the node."""

    pod: Pod


class EndlessJob(NamedTuple):
    """A Job's container will run for ever, and nobody has asked for that."""

    pod: Pod
    container: ContainerSpec


class PrepareClaims(NamedTuple):
    """Read the pod's ResourceClaims, and set its `claim_problem`."""

    pod: Pod


Effect = Event | WriteStatus | Mount | EndlessJob | PrepareClaims | Reprocess | Unmount | Forget
Lookup = Callable[[PodSpec, Source], Keys]


@dataclass(slots=True)
class Host:
    """The node as its pods see it: the machine, the clock, images, pod IPs and the queue of effects."""

    machine: Machine
    timeline: Timeline
    random: Random
    images: ImageStore
    lookup: Lookup
    own_ranges: Sequence[str]
    runtime_classes: Mapping[str, str] | None = None
    """The handler of each. A node that does not watch them runs every pod with its default handler."""
    forgets_probe_results: bool = False
    """Containers that were running before this kubelet must pass their startup and readiness probes again."""
    addresses: AddressPool = field(default_factory=AddressPool)
    effects: list[Effect] = field(default_factory=list)
    network_deadline: float = 0
    """Until this time, pods wait for a podCIDR instead of using `own_ranges`."""
    puller_free_at: float = 0
    pull_tokens_full_at: float = 0
    last_sandbox_at: float = 0
    relist_origin: float = 0
    on_change: Callable[[Pod], None] | None = None
    """Called when one of a pod's containers starts, is resized or is seen to end."""
    on_runtime_change: Callable[[Pod], None] | None = None
    """Called then too, and before the kubelet sees it: when a sandbox comes or goes, or a container's end is set."""

    @property
    def now(self) -> float:
        return self.timeline.now

    @property
    def kubelet(self) -> KubeletTraits:
        return self.machine.kubelet

    @property
    def runtime_name(self) -> str:
        """What a container's id begins with."""
        return str(self.machine.node_info.get("containerRuntimeVersion", "containerd")).partition(":")[0]

    def handler(self, pod: PodSpec) -> str:
        return (self.runtime_classes or {}).get(pod.runtime_class, "")

    def supports(self, pod: PodSpec, feature: str) -> bool:
        return self.machine.handler_supports(self.handler(pod), feature)

    def next_relist(self, after: float) -> float:
        """The kubelet learns of changes in the runtime by listing its containers once a second."""
        return next_tick(after, self.relist_origin, RELIST_PERIOD)

    def last_relist(self) -> float:
        return self.next_relist(self.now) - RELIST_PERIOD

    def event(self, pod: Pod, container: ContainerSpec | None, event_type: str, reason: str, message: str) -> None:
        subject = pod.spec.reference() | ({"fieldPath": container.field_path} if container else {})
        self.effects.append(Event(subject, event_type, reason, message))

    def warn_about_node(self, reason: str, message: str) -> None:
        subject = node_reference(self.machine.name, self.kubelet.node_event_uid)
        self.effects.append(Event(subject, "Warning", reason, message))

    def changed(self, pod: Pod) -> None:
        if self.on_change:
            self.on_change(pod)
        self.runtime_changed(pod)

    def runtime_changed(self, pod: Pod) -> None:
        if self.on_runtime_change:
            self.on_runtime_change(pod)
