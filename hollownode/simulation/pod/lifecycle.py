"""The states of a pod's worker, and every move between them.

As in a kubelet, a worker takes its pod through three stages and never goes back. It syncs the pod, which starts and
restarts containers. Once the pod has to end, it stops the containers. Then it unmounts the volumes, and only after
that may the Pod object be deleted. None of this is the pod's `status.phase`, which is worked out from its containers.
"""

from enum import Enum, auto


class PodState(Enum):
    SYNCING = auto()
    TERMINATING = auto()
    """Its containers are being stopped."""
    TERMINATED = auto()
    """No container runs, or ever will. Its volumes are still mounted."""
    FINISHED = auto()
    """Nothing is left on the node, so it may be deleted."""
    REJECTED = auto()
    """It did not pass admission, so nothing was ever on the node."""


class PodEvent(Enum):
    REJECT = auto()
    FOUND_ENDED = auto()
    """Its phase was already Succeeded or Failed, and no container ran, when this kubelet first saw it."""
    MUST_END = auto()
    """Its containers have ended for good, the kubelet has failed it, or its Pod object has gone."""
    DELETE = auto()
    """Its Pod object has a deletion timestamp."""
    CONTAINERS_STOPPED = auto()
    VOLUMES_UNMOUNTED = auto()


# An event that is not listed for a state changes nothing, as when a pod that is ending already is deleted.
TRANSITIONS: dict[PodState, dict[PodEvent, PodState]] = {
    PodState.SYNCING: {
        PodEvent.REJECT: PodState.REJECTED,
        PodEvent.FOUND_ENDED: PodState.FINISHED,
        PodEvent.MUST_END: PodState.TERMINATING,
        PodEvent.DELETE: PodState.TERMINATING,
    },
    PodState.TERMINATING: {PodEvent.CONTAINERS_STOPPED: PodState.TERMINATED},
    PodState.TERMINATED: {PodEvent.VOLUMES_UNMOUNTED: PodState.FINISHED},
    # A kubelet first runs a rejected pod's worker when the pod is deleted, and then gives it a full status.
    PodState.REJECTED: {PodEvent.DELETE: PodState.TERMINATED},
    PodState.FINISHED: {},
}
