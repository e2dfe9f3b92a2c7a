"""The original's nodes, and the differences between them that the twin's pools have to keep."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence

from hollownode.inventory.dumps import settled
from hollownode.kube.objects import Json
from hollownode.learn.writers import Path
from hollownode.machine.marks import PREFIX
from hollownode.simulation.pod.admission import Admission

MAX_KINDS = 300
"""Each kind of node that selectors tell apart takes a pool, of which a profile can have only so many."""


class NodeSets:
    def __init__(self, nodes: Sequence[Json]) -> None:
        self.nodes = {node["metadata"].get("name", ""): node for node in nodes}
        self.judges = {
            name: Admission(name, {}, node["metadata"].setdefault("labels", {}), _taints(node))
            for name, node in self.nodes.items()
        }
        self.exact: defaultdict[Path, set[str]] = defaultdict(set)
        """The labels and taints that workloads go by, with the values that they name."""
        self._kinds = [0] * len(self.nodes)
        self._labels: dict[frozenset[str], str | None] = {}
        self._refused: set[Hashable] = set()
        for path in sorted({("taints", one["key"], one["effect"]) for j in self.judges.values() for one in j.taints}):
            values = [_value(judge.taints, path) for judge in self.judges.values()]
            if self._split(values):
                self.exact[path].update(value for value in values if value is not None)

    def keep(self, key: str, values: Collection[str] = ()) -> bool:
        """Have the twin's nodes match a requirement as the original's do. It fails if that takes too many pools."""
        path, wanted = ("labels", key), frozenset(values)
        if path in self.exact and wanted <= self.exact[path]:
            return True
        found = (judge.labels.get(key) for judge in self.judges.values())
        if (key, wanted) in self._refused or not self._split(one if one in wanted else one is None for one in found):
            self._refused.add((key, wanted))
            return False
        self.exact[path] |= wanted
        return True

    def label_for(self, names: Collection[str]) -> str | None:
        """Give these nodes a label of their own, and return its key. It fails if that takes too many pools."""
        chosen = frozenset(names)
        if chosen not in self._labels:
            key = f"node-set-{len(self._labels) + 1}" if len(self._labels) < 999 else None
            if not key or not self._split(name in chosen for name in self.nodes):
                return None
            self._labels[chosen] = key
            self.exact["labels", key].add("true")
            for name in chosen & self.nodes.keys():
                self.nodes[name]["metadata"]["labels"][key] = "true"
        return self._labels[chosen]

    def _split(self, traits: Iterable[Hashable]) -> bool:
        numbers: dict[Hashable, int] = {}
        kinds = [numbers.setdefault(pair, len(numbers)) for pair in zip(self._kinds, traits, strict=True)]
        if len(numbers) <= MAX_KINDS:
            self._kinds = kinds
        return len(numbers) <= MAX_KINDS


def _taints(node: Json) -> list[Json]:
    """Those that the twin's node will have."""
    taints = settled(node)["spec"].get("taints", ())
    return [one for one in taints if one.get("effect") and one.get("key") and not one["key"].startswith(PREFIX)]


def _value(taints: Iterable[Json], path: Path) -> str | None:
    return next((one.get("value", "") for one in taints if (one["key"], one["effect"]) == path[1:]), None)
