"""What the pods of one node share, and the effects that they ask the node to carry out."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Self

from hollownode.machine.images import ImageStore
from hollownode.machine.machine import Machine
from hollownode.simulation.events import Event
from hollownode.simulation.pod.addresses import AddressPool
from hollownode.simulation.pod.spec import ContainerSpec, PodSpec, Source
from hollownode.simulation.pod.state import Pod
from hollownode.simulation.timeline import Timeline, next_tick

RELIST_PERIOD = 1.0


class WriteStatus(NamedTuple):
    pod: Pod


class Mount(NamedTuple):
    """Watch the pod's Secrets and ConfigMaps, set up its volumes, then call `PodWorker.mounted`."""

    pod: Pod


class ReadClaims(NamedTuple):
    """Read the pod's PersistentVolumeClaims and their volumes again, as the volume manager does on each sync."""

    pod: Pod


class Unmount(NamedTuple):
    pod: Pod


class Forget(NamedTuple):
    """The pod is gone from both the apiserver and the node."""

    pod: Pod


Effect = Event | WriteStatus | Mount | ReadClaims | Unmount | Forget
Lookup = Callable[[PodSpec, Source], Collection[str] | str | None]
"""Returns the keys of a pod's Secret or ConfigMap: None if it is absent, or an error message if that is unknown."""


class Features(NamedTuple):
    """What differs between Kubernetes versions."""

    volume_mounts: bool = True
    colon_in_created: bool = True
    resize: bool = True
    observed_generation: bool = True

    @classmethod
    def of(cls, *versions: str) -> Self:
        """Return the features of the oldest of these versions."""
        minor = min((int(match[1]) for one in versions if (match := re.match(r"v?1\.(\d+)", one))), default=34)
        return cls(minor >= 31, minor >= 32, minor >= 33, minor >= 34)


@dataclass(slots=True)
class Host:
    """The node as its pods see it: the machine, the clock, images, pod IPs and the queue of effects."""

    machine: Machine
    timeline: Timeline
    random: Random
    images: ImageStore
    lookup: Lookup
    own_ranges: Sequence[str]
    features: Features = field(default_factory=Features)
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

    @property
    def now(self) -> float:
        return self.timeline.now

    def next_relist(self, after: float) -> float:
        """The kubelet learns of changes in the runtime by listing its containers once a second."""
        return next_tick(after, self.relist_origin, RELIST_PERIOD)

    def last_relist(self) -> float:
        return self.next_relist(self.now) - RELIST_PERIOD

    def event(self, pod: Pod, container: ContainerSpec | None, event_type: str, reason: str, message: str) -> None:
        subject = pod.spec.reference() | ({"fieldPath": container.field_path} if container else {})
        self.effects.append(Event(subject, event_type, reason, message))

    def changed(self, pod: Pod) -> None:
        if self.on_change:
            self.on_change(pod)
