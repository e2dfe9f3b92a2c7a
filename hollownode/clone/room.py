"""What the twin's workloads ask of its nodes, and the nodes to guess if the original has none."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from hollownode.clone.packed import unpack
from hollownode.clone.pod_groups import Standing
from hollownode.clone.snapshot import Snapshot, blaming
from hollownode.clone.workload import ClonedWorkload, requests_of
from hollownode.kube.names import ARCH_LABELS, HOSTNAME_LABEL, OS_LABELS, ZONE_LABEL
from hollownode.kube.objects import Json
from hollownode.kube.quantity import amount
from hollownode.learn.machines import quantities

ZONES = ("us-east-1a", "us-east-1b", "us-east-1c")
_LEAST = {"cpu": 8000, "memory": 32 * 2**30, "pods": 110}
_FILLED = 0.45  # no pod takes over half a node, so packing cannot leave more than half of one empty


class FreeRoom:
    """What the original's nodes have left. The less it is, the harder it is for the twin to pack its pods."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._whole: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._free: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for name, node in snapshot.nodes.items():
            allocatable = quantities(node["status"].get("allocatable", {}))
            self._whole[name].update({key: amount(key, text) for key, text in allocatable.items()})
            self._free[name].update(self._whole[name])
        for groups in snapshot.pods.by_owner.values():
            for group in (one for one in groups.values() if one.standing is Standing.SCHEDULED):
                with blaming(group.first):
                    requests = requests_of(unpack(group.samples[0])["spec"])
                for name, pods in group.nodes.items():
                    self._free[name].subtract({key: pods * count for key, count in requests.items()})

    def is_ample(self, workload: ClonedWorkload, nodes: Iterable[str]) -> bool:
        """Whether one of its pods would find room after all others, though these are spread otherwise."""
        requests = requests_of(workload.template.spec).items()
        return any(all(self._free[name][key] >= 2 * count for key, count in requests) for name in nodes)

    def when_empty(self, workload: ClonedWorkload, nodes: Iterable[str]) -> int:
        """How many of its pods the nodes would hold if they had no others."""
        requests = {"pods": 1, **requests_of(workload.template.spec)}.items()
        return sum(min(self._whole[name][key] // count for key, count in requests if count) for name in nodes)


class Demand:
    def __init__(self) -> None:
        self._total: Counter[str] = Counter()
        self._each_node: Counter[str] = Counter()
        self._largest: Counter[str] = Counter()
        self._least_nodes = len(ZONES)

    def add(self, workload: ClonedWorkload) -> None:
        spec = workload.template.spec
        requests = Counter({"pods": 1, **requests_of(spec)})
        if workload.key.kind == "DaemonSet":
            self._each_node += requests
            return
        self._largest |= requests
        self._total.update({key: count * workload.pods for key, count in requests.items()})
        if workload.keeps_apart:
            self._least_nodes = max(self._least_nodes, workload.pods)

    def guess(self, known: int) -> tuple[int, Json]:
        """How many nodes hold it all with room to spare, and their `machine`. The pods may have named `known` nodes."""
        size = {key: max(least, 2 * (self._largest[key] + self._each_node[key])) for key, least in _LEAST.items()}
        needed = {key: math.ceil(self._total[key] / _FILLED) for key in size}
        if known:
            size = {key: max(size[key], needed[key] // known + self._each_node[key]) for key in size}
        nodes = known or max(
            self._least_nodes, *(math.ceil(needed[key] / (size[key] - self._each_node[key])) for key in size)
        )
        cores, gibibytes = math.ceil(size["cpu"] / 1000), math.ceil(size["memory"] / 2**30)
        return nodes, {"cpu": cores, "memory": f"{gibibytes}Gi", "maxPods": size["pods"]}


def guessed_nodes() -> list[Json]:
    """As much of a node in each zone as it takes to tell which selectors match."""
    common = dict.fromkeys(OS_LABELS, "linux") | dict.fromkeys(ARCH_LABELS, "amd64")
    return [
        {
            "metadata": {"name": zone, "labels": common | {HOSTNAME_LABEL: zone, ZONE_LABEL: zone}},
            "spec": {},
            "status": {},
        }
        for zone in ZONES
    ]
