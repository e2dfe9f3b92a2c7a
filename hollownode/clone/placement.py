"""Makes a workload's choice of nodes mean in the twin what it meant in the original."""

from collections.abc import Callable
from functools import lru_cache

import orjson

from hollownode.clone.node_sets import NodeSets
from hollownode.clone.pod_groups import containers_of
from hollownode.clone.templates import pod_terms
from hollownode.clone.workload import ClonedWorkload
from hollownode.kube.names import HOSTNAME_LABEL
from hollownode.kube.objects import Json
from hollownode.kube.quantity import is_extended
from hollownode.machine.marks import PREFIX
from hollownode.simulation.pod.admission import tolerates
from hollownode.workloads.manifests import PREFERRED, REQUIRED

_NODE_NAME = "metadata.name"
_ANY_NODE = {"key": HOSTNAME_LABEL, "operator": "Exists"}
_TOO_MANY = "select among more kinds of node than a profile can hold, and lose part of their selector"


class Placement:
    def __init__(self, sets: NodeSets, guessed: bool) -> None:
        """If the nodes are `guessed`, they say nothing of where the pods can run."""
        self._sets, self._guessed = sets, guessed
        self._resources = {key for node in sets.nodes.values() for key in node["status"].get("capacity", ())}
        self._keys = {key for judge in sets.judges.values() for key in judge.labels}
        self._fitting = lru_cache(256)(self._find_fitting)
        self._carried = lru_cache(4096)(self._carry)

    def place(self, workload: ClonedWorkload) -> list[str]:
        """Rewrite its template's choice of nodes, and return the original nodes on which its pods fit."""
        spec, lost = workload.template.spec, workload.template.lost
        if node := spec.pop("nodeName", None):
            spec.setdefault("nodeSelector", {})[_NODE_NAME] = node
            self._tolerate(spec, {node} & self._sets.nodes.keys())
        were_on = workload.nodes & self._sets.nodes.keys()
        if workload.key.kind != "DaemonSet":
            self._tolerate(spec, were_on)
        fitting = self._fit(spec)
        if workload.pinned and were_on and were_on != set(fitting):
            self._tolerate(spec, were_on)
            if key := self._sets.label_for(were_on):
                spec.setdefault("nodeSelector", {})[key] = "true"
        elif self._has_outlived_its_nodes(workload, were_on, fitting):
            lost.append("select nodes that the twin lacks, and may run on any")
            spec.pop("nodeSelector", None)
            spec.get("affinity", {}).pop("nodeAffinity", None)
        fitting = self._fit(spec)
        if self._guessed or workload.finished or workload.scheduled:
            self._drop_what_no_node_has(spec, lost.append)
        if not self._rewrite(spec):
            lost.append(_TOO_MANY)
        return fitting

    def _has_outlived_its_nodes(self, workload: ClonedWorkload, were_on: set[str], fitting: list[str]) -> bool:
        """Labels can change under running pods, and a node can go after its pods have finished."""
        if workload.key.kind == "DaemonSet":
            for_windows = "windows" in str([workload.template.spec.get(key) for key in ("nodeSelector", "affinity")])
            return self._guessed and not fitting and not for_windows
        if not fitting:
            return self._guessed or workload.finished or bool(workload.scheduled)
        return len(were_on.intersection(fitting)) * 2 < len(were_on)

    def _fit(self, spec: Json) -> list[str]:
        affinity = {"nodeAffinity": spec.get("affinity", {}).get("nodeAffinity", {})}
        return self._fitting(orjson.dumps([spec.get("nodeSelector", {}), affinity, spec.get("tolerations", ())]))

    def _find_fitting(self, constraints: bytes) -> list[str]:
        selector, affinity, tolerations = orjson.loads(constraints)
        only, spec = selector.pop(_NODE_NAME, None), {"nodeSelector": selector, "affinity": affinity}
        return [
            name
            for name, judge in self._sets.judges.items()
            if only in (None, name)
            and judge.selected(spec)
            and all(tolerates({"tolerations": tolerations}, one) for one in judge.taints if _repels(one))
        ]

    def _tolerate(self, spec: Json, nodes: set[str]) -> None:
        """A node may have been tainted after its pods came, or they may have passed the scheduler by."""
        for taint in (one for node in sorted(nodes) for one in self._sets.judges[node].taints if _repels(one)):
            if not tolerates(spec, taint):
                toleration = {"key": taint["key"], "operator": "Exists", "effect": taint["effect"]}
                spec.setdefault("tolerations", []).append(toleration)

    def _drop_what_no_node_has(self, spec: Json, tell: Callable[[str], None]) -> None:
        for amounts in (side for one in containers_of(spec) for side in one.get("resources", {}).values()):
            for key in [key for key in amounts if key not in self._resources and (is_extended(key) or "huge" in key)]:
                del amounts[key]
                tell("ask for a resource that no node has, and do without")
        if spread := spec.get("topologySpreadConstraints"):
            spread[:] = [one for one in spread if one.get("topologyKey") in self._keys]

    def _rewrite(self, spec: Json) -> bool:
        """Returns whether all of it could be kept."""
        kept, selector = True, {}
        for key, value in spec.pop("nodeSelector", {}).items():
            new = self._carried(key, "In", (value,))
            kept &= bool(new)
            if new and new is not _ANY_NODE:
                selector[new["key"]] = new.get("values", ["true"])[0]
        spec["nodeSelector"] = selector
        affinity = spec.get("affinity", {}).get("nodeAffinity", {})
        preferences = [one["preference"] for one in affinity.get(PREFERRED, ()) if "preference" in one]
        for term in (*affinity.get(REQUIRED, {}).get("nodeSelectorTerms", ()), *preferences):
            old = (*term.pop("matchExpressions", ()), *term.pop("matchFields", ()))
            carried = [self._carried(one["key"], one["operator"], tuple(one.get("values", ()))) for one in old]
            kept &= all(carried)
            term["matchExpressions"] = [new or _ANY_NODE for new in carried]
        for term in pod_terms(spec):
            self._sets.keep(term["topologyKey"])
        return kept

    def _carry(self, key: str, operator: str, values: tuple[str, ...]) -> Json | None:
        """The requirement for the twin's nodes. Their names and our own labels differ, and numbers are disguised."""
        requirement = {"key": key, "operator": operator} | ({"values": list(values)} if values else {})
        names_nodes = key == _NODE_NAME or (values and key.endswith("/hostname"))
        if not names_nodes and not key.startswith(PREFIX) and operator not in ("Gt", "Lt"):
            return requirement if self._sets.keep(key, values) else None
        term = {"matchFields" if key == _NODE_NAME else "matchExpressions": [requirement]}
        spec = {"affinity": {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [term]}}}}
        chosen = {name for name, judge in self._sets.judges.items() if judge.selected(spec)}
        if len(chosen) == len(self._sets.nodes):
            return _ANY_NODE
        excludes = operator in ("NotIn", "DoesNotExist")
        label = self._sets.label_for(self._sets.nodes.keys() - chosen if excludes else chosen)
        return {"key": label, "operator": "DoesNotExist" if excludes else "Exists"} if label else None


def _repels(taint: Json) -> bool:
    return bool(taint["effect"] != "PreferNoSchedule")
