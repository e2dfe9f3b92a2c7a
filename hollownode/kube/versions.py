"""What differs between versions of the kubelet, and of container runtimes. The values are in the two YAML tables."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from typing import Any, Literal, TypeVar

import yaml

from hollownode.kube.objects import Json

Minor = tuple[int, int]
T = TypeVar("T")


@dataclass(frozen=True, slots=True, kw_only=True)
class KubeletTraits:
    """How the kubelet of one minor version behaves with its default feature gates."""

    # Its requests.
    streaming_lists: bool
    """Its reflectors, and kube-proxy's, begin with a watch that sends the initial objects, instead of a LIST."""
    polls_node: bool
    """It reads its Node from the apiserver's cache for each status update, and not from its own watch."""
    skips_headless_services: bool
    wipes_resource_slices: bool
    watches_pod_certificates: bool
    replaces_stale_csi_node: bool
    """It deletes a CSINode that an earlier Node of its name owns."""
    rereads_node_for_affinity: bool
    """It reads its Node anew before it rejects a pod that only fails to select it."""
    jitters_status_report: bool
    """After a change of the Node's status, the next periodic report comes at a random time."""
    fine_grained_authorization: bool
    """It reviews /pods, /healthz and /configz under subresources of their own before it tries `proxy`."""
    translates_websockets: bool
    """It takes kubectl's WebSocket forms of exec, attach and port-forward, which the apiserver otherwise translates."""

    # Its Node.
    kube_proxy_version: bool
    runtime_handlers: bool
    runtime_features: bool
    """The Node has `features`, containers have `user`, and supplementalGroupsPolicy is enforced."""
    swap: bool
    decimal_storage: bool
    """The capacity of ephemeral storage has no binary suffix."""
    node_info: Json
    """Further fields of nodeInfo."""
    declared_features: Sequence[str]

    # Its events.
    node_event_uid: Literal["name", "none", "real"]
    """What an event about the node gives as its UID. The real one is known once the kubelet has seen its Node."""
    spam_filter_by_type: bool
    """Normal and Warning events about one object have a budget each."""
    created: str
    started: str
    image_present: str
    resize_events: Sequence[str]
    names_resize_shortage: bool
    """The message of ResizeDeferred begins with a reason such as OutOfcpu."""
    always_warns_of_pull_secrets: bool
    """Each sync warns of a missing pull Secret. Otherwise only one in which a pull fails does."""

    # The status of its pods.
    volume_mounts: bool
    """Containers list their mounts, and these may be recursively read-only."""
    resize: bool
    observed_generation: bool
    explains_pull_back_off: bool
    """An ImagePullBackOff message repeats the error of the last pull."""
    qos_of_rejected_pods: bool
    keeps_probe_results: bool
    """Containers stay started and ready when the kubelet restarts."""
    keeps_last_state: bool
    """A container's lastState stays after the runtime has removed that run."""
    pod_resources: bool
    """The pod has `resources` and `allocatedResources` of its own."""
    resizes_pod_memory_request: bool
    """Otherwise a running pod goes on showing its first memory request after a resize."""
    explains_sandbox: bool
    """PodReadyToStartContainers=False has a reason and a message."""

    # How it runs pods.
    user_namespaces: bool
    pod_level_resources: bool
    env_files: bool
    restart_rules: bool
    restart_all: bool
    image_volumes: bool
    pulls_volumes_on_each_sync: bool
    """Otherwise it pulls the images of volumes only when it starts a container."""
    retries_resizes_at_once: bool
    """A deferred resize goes ahead as soon as there is room, and not at the pod's next sync."""
    syncs_when_back_off_ends: bool
    """A pod in CrashLoopBackOff is next synced when the back-off is over, not every 10 to 15 s."""
    relists_on_demand: bool
    """After a sync that changed something, it lists the pod's containers at once."""
    reports_sandbox_at_once: bool
    """PodReadyToStartContainers turns True in a status of its own, before images are pulled."""

    # The kube-proxy of the same version.
    proxy_gets_node: bool
    """It reads its Node once before it watches it."""
    proxy_event_uid: Literal["name", "none"]
    proxy_watches: Mapping[str, Mapping[str, str]]
    """The selectors of each resource that it watches, besides its Node."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RuntimeTraits:
    handlers: Sequence[str]
    """Those of its default configuration. The empty name stands for the one that pods get without a RuntimeClass."""
    reports_handlers: bool
    """It tells the kubelet of its handlers, and has recursive read-only mounts and user namespaces."""
    reports_user: bool
    """It reports each container's user, and supports supplementalGroupsPolicy."""
    unknown_handler: str
    failed_lookup: str
    """How a pull from a registry that does not exist ends. If this has a port, no two such events are alike."""


def minor_of(version: str) -> Minor | None:
    """(1, 34) for `v1.34.3-gke.1245000`."""
    match = re.match(r"v?(\d{1,4})\.(\d{1,4})", version)
    return (int(match[1]), int(match[2])) if match else None


def dotted(minor: Minor) -> str:
    return f"{minor[0]}.{minor[1]}"


def kubelet_minor(kubelet_version: str, server_version: str) -> Minor:
    """A kubelet whose version is not one of Kubernetes, such as kubemark's v0.0.0, counts as the server's."""
    minors = (minor_of(kubelet_version), minor_of(server_version))
    return next((minor for minor in minors if minor and minor[0]), NEWEST_KUBELET)


def nearest_known(version: str) -> str:
    """`1.34` for `v1.34.3-gke.1`, and the table's first or last row for a version beyond it."""
    return dotted(min(max(kubelet_minor(version, ""), OLDEST_KUBELET), NEWEST_KUBELET))


@lru_cache(maxsize=64)
def kubelet_traits(minor: Minor) -> KubeletTraits:
    return _row(_KUBELETS, minor)


@lru_cache(maxsize=64)
def runtime_traits(container_runtime_version: str) -> RuntimeTraits:
    name, _, version = container_runtime_version.partition("://")
    return _row(_RUNTIMES.get(name, _RUNTIMES[""]), minor_of(version) or (0, 0))


def _row(rows: Mapping[Minor, T], minor: Minor) -> T:
    """A version before the first row gets that row, and one after the last gets the last."""
    return rows[max((one for one in rows if one <= minor), default=min(rows))]


def _rows(changes: Json, make: Callable[..., T]) -> dict[Minor, T]:
    rows: dict[Minor, T] = {}
    values: Json = {}
    for version, changed in changes.items():
        values |= changed
        rows[minor_of(version) or (0, 0)] = make(**values)
    return rows


def _read(name: str) -> Any:
    return yaml.load(files(__package__).joinpath(name).read_bytes(), yaml.CSafeLoader)


_KUBELETS = _rows(_read("kubelets.yaml"), KubeletTraits)
_RUNTIMES = {name: _rows(changes, RuntimeTraits) for name, changes in _read("runtimes.yaml").items()}
OLDEST_KUBELET, NEWEST_KUBELET = min(_KUBELETS), max(_KUBELETS)
