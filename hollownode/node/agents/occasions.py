"""The pods and containers that an agent acts on, and what its placeholders say of them."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from hollownode.client.protobuf import Encoded
from hollownode.kube.timestamps import micro_time, timestamp
from hollownode.machine.spread import stable_hash
from hollownode.node.running_pods import RunningPods
from hollownode.simulation.pod.spec import PodSpec
from hollownode.simulation.pod.state import Pod, container_id

# Controllers set these, and they do not tell one workload from another.
_CONTROLLERS_LABELS = (
    *("pod-template-hash", "pod-template-generation", "controller-revision-hash", "controller-uid"),
    *("statefulset.kubernetes.io/", "apps.kubernetes.io/", "batch.kubernetes.io/"),
)


class Occasion(NamedTuple):
    """A pod's sandbox or one run of a container, for as long as it lasts."""

    trigger: str
    pod: PodSpec
    ip: str
    id: str


def occasions_of(pod: Pod, host_ip: str, now: float) -> dict[str, Occasion]:
    """By id, the sandbox first."""
    if not pod.sandbox_ready(now):
        return {}
    ip, runs = pod.ips[0] if pod.ips else host_ip, (one.running(now) for one in pod.containers.values())
    found = [Occasion("podStart", pod.spec, ip, container_id(pod.spec.uid, "", 0))]
    found += [Occasion("containerStart", pod.spec, ip, run.id.rpartition("/")[2]) for run in runs if run]
    return {one.id: one for one in found}


def _labels_hash(pod: PodSpec) -> str:
    labels = sorted(pair for pair in pod.labels.items() if not pair[0].startswith(_CONTROLLERS_LABELS))
    return str(256 + stable_hash(f"{pod.namespace}/{labels}") % (65536 - 256))


_OF_A_POD: dict[str, Callable[[Occasion], Any]] = {
    "name": lambda one: one.pod.name,
    "namespace": lambda one: one.pod.namespace,
    "uid": lambda one: one.pod.api_uid,
    "ip": lambda one: one.ip,
    "serviceAccount": lambda one: one.pod.service_account,
    "containerID": lambda one: one.id,
    "labels": lambda one: one.pod.labels,
    "labelPairs": lambda one: one.pod.labels,
    "labelsHash": lambda one: _labels_hash(one.pod),
}
_OF_THE_NODE: dict[str, Callable[[Encoded], Any]] = {
    "uid": lambda node: node.metadata.uid,
    "labels": lambda node: node.decode()["metadata"].get("labels", {}),
    "annotations": lambda node: node.decode()["metadata"].get("annotations", {}),
    "podCIDR": lambda node: node.message().spec.podCIDR,
    "bootID": lambda node: node.message().status.nodeInfo.bootID,
}


def fact(running: RunningPods, own: Occasion, subject: Occasion | None, name: str) -> Any:
    """The value of one of AGENT_FACTS, for an agent in the pod `own`."""
    group, _, key = name.partition(".")
    if group == "time":
        return (timestamp if key == "now" else micro_time)(time.time())
    if group == "node":
        assert running.node
        return _OF_THE_NODE[key](running.node)
    return _OF_A_POD[key](subject if subject and group == "pod" else own)
