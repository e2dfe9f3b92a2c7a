"""The settings of one pool, from its nodes."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import orjson

from hollownode.kube.names import REGION_LABELS, TYPE_LABELS, ZONE_LABEL
from hollownode.kube.objects import Json
from hollownode.learn.conditions import types
from hollownode.learn.images import is_size
from hollownode.learn.markers import marker, template, without_markers
from hollownode.learn.observation import VERSIONS, Observation
from hollownode.learn.patterns import AtomicMap, learn_name, learn_value, share, weights
from hollownode.learn.privacy import Anonymiser
from hollownode.learn.writers import KUBELET, Owner, Path, usual_owner
from hollownode.machine.node_object import TTL_ANNOTATION
from hollownode.profile.faults import KUBELET_CONDITIONS
from hollownode.profile.loading import defaults

POD_NETWORK = "100.64.0.0/10"
IPV6_NETWORK = "fd7a:1c3e:90b2:4d00::/64"

_PER_NODE_KEY = re.compile(
    r"kubernetes\.io/hostname|k3s\.io/hostname|flannel\.alpha\.coreos\.com/backend-data"
    r"|.*/(instance[-_]id|machine|node-chassis-id|node-id)"
)
_RUNS_ON_NODE = re.compile(r".*(problem-detector|monitoring-agent).*")
_HANDLER_FEATURES = ("recursiveReadOnlyMounts", "userNamespaces")


class PoolSettings:
    def __init__(self, pool: Sequence[Observation], anonymiser: Anonymiser) -> None:
        self._pool = pool
        self._anonymiser = anonymiser
        self._settings: Json = {}
        self._seen: dict[Path, list[tuple[Observation, str]]] = defaultdict(list)
        self._owners: dict[Path, Counter[Owner]] = defaultdict(Counter)
        self._groups: dict[tuple[int, ...], str] = {}
        for node in pool:
            for path, text in node.values.items():
                self._seen[path].append((node, text))
            for path, owner in node.owners.items():
                self._owners[path][owner] += 1

    def learn(self) -> Json:
        self._identity()
        self._addresses()
        self._labels_and_annotations()
        self._taints()
        self._conditions()
        self._runtime()
        self._control_plane()
        for manager, writer in self._settings.get("writers", {}).items():
            if _RUNS_ON_NODE.fullmatch(manager) and writer.keys() <= {"conditions", "shuffleConditions"}:
                writer["perNode"] = True
        return self._settings

    def _identity(self) -> None:
        settings, private = self._settings, self._anonymiser.private
        # When node names are fully qualified, only the host part needs to differ between nodes.
        names = [text for _, text in self._seen["name",]]
        with_host = [text for text in names if marker("host") in text]
        if hosts := self._seen.get(("variables", "host")):
            settings["variables"] = {"host": learn_name([text for _, text in hosts], private)}
        if len(with_host) * 2 > len(names):
            settings["name"] = template(private(Counter(with_host).most_common(1)[0][0]))
        else:
            settings["name"] = learn_name([text for text in names if marker("host") not in text], private)
        if seen := self._seen.get(("variables", "instanceID")):
            settings.setdefault("variables", {})["instanceID"] = self._learn(seen, private, unique=True)
        if ("providerID",) in self._seen:
            settings["providerID"] = self._value(("providerID",), private, unique=True)
            if (writer := self._writer(("providerID",))) is not settings:
                writer["setsProviderID"] = True
        if zones := weights(self._anonymiser.value(ZONE_LABEL, node.zone) for node in self._pool if node.zone):
            settings["zones"] = next(iter(zones)) if len(zones) == 1 else zones
        if seen := self._seen.get(("region",)):
            settings["region"] = self._learn(seen, partial(self._anonymiser.value, REGION_LABELS[0]), listed=True)
        for path in self._paths("csiDrivers"):
            driver = {"nodeID": self._learn(self._seen[path], private, unique=True)}
            if len(self._seen[path]) * 2 >= len(self._pool):
                settings.setdefault("csiDrivers", {})[self._anonymiser.driver(path[1])] = driver

    def _addresses(self) -> None:
        entries = []
        for path in (path for path in self._seen if path[0] == "addresses"):
            is_ip = path[1].endswith("IP")  # `observe` has already replaced IPs with placeholders
            address = self._value(path, str if is_ip else self._anonymiser.private, unique=not is_ip, listed=is_ip)
            entries.append({"type": path[1], "address": address})
            if any(text == marker("ipv6") for _, text in self._seen[path]):
                self._settings["network"] = {"ipv6": IPV6_NETWORK}
        if entries:
            self._settings["addresses"] = entries

    def _labels_and_annotations(self) -> None:
        for section in ("labels", "annotations"):
            standard = defaults()[section]
            for path in self._paths(section):
                key, anonymiser = path[1], partial(self._anonymiser.value, path[1])
                unique = bool(_PER_NODE_KEY.fullmatch(key))
                listed = self._anonymiser.chosen(key) or (not unique and self._anonymiser.describes(key))
                value = self._value(path, anonymiser, unique=unique, listed=listed)
                place = self._settings if key in standard else self._writer(path)
                place.setdefault(section, {})[self._anonymiser.key(key)] = value
            self._remove_unseen(section, {path[1] for path in self._paths(section)})

    def _taints(self) -> None:
        # The taint list has a single owner, its last writer. That is usually the controller that removes not-ready.
        manager = self._owner(("taints",)).manager
        for path in self._paths("taints"):
            _, key, effect = path
            value = self._value(path, partial(self._anonymiser.value, key), listed=self._anonymiser.chosen(key))
            safe_key = self._anonymiser.key(key)
            taint = {"key": safe_key, "value": value, "effect": effect}
            place = self._settings if manager == "kube-controller-manager" else self._writer(("taints",))
            place.setdefault("taints", []).append(taint if value else f"{safe_key}:{effect}")

    def _conditions(self) -> None:
        kinds = [path[1] for path in self._paths("conditions") if path[2] == "status"]
        orders = {tuple(types(node)) for node in self._pool}
        shuffled = len(orders) > len(set(map(frozenset, orders)))
        for kind in (
            kinds if shuffled else sorted(kinds, key=[kind for order in sorted(orders) for kind in order].index)
        ):
            seen = self._seen["conditions", kind, "status"]
            spec: Json = {"status": "True"} if seen[0][1] == "True" else {}
            reason = str if self._anonymiser.chosen(kind) else partial(self._anonymiser.name, "reasons")
            spec["reason"] = self._learn(self._seen["conditions", kind, "reason"], reason, listed=True)
            spec["message"] = self._learn(
                self._seen["conditions", kind, "message"], partial(self._anonymiser.message, kind)
            )
            if len(seen) < len(self._pool) and kind != "Ready":
                spec["share"] = share(len(seen), len(self._pool))
            place = self._settings if kind in KUBELET_CONDITIONS else self._writer(("conditions", kind))
            place.setdefault("conditions", {})[self._anonymiser.name("conditions", kind)] = spec
            if shuffled and place is not self._settings and len(place["conditions"]) > 1:
                place["shuffleConditions"] = True
        self._remove_unseen("conditions", {*kinds, "Ready"})

    def _runtime(self) -> None:
        def usual(*keys: str) -> Any:
            def of(value: Any) -> bytes:
                for key in keys:
                    value = value.get(key, {})
                return orjson.dumps(value, option=orjson.OPT_SORT_KEYS)

            return orjson.loads(Counter(of(node.node["status"]) for node in self._pool).most_common(1)[0][0])

        info = self._settings["nodeInfo"] = {}
        for key in ("machineID", "systemUUID", "bootID"):
            info[key] = self._value(("nodeInfo", key), self._anonymiser.private, unique=True)
        for key in VERSIONS:
            info[key] = value = self._value(("nodeInfo", key), self._anonymiser.version, listed=True)
            if isinstance(value, AtomicMap) and "oneOf" in value:
                value["group"] = "versions"  # a node is upgraded as a whole
        if usual("nodeInfo", "operatingSystem") == "windows":
            info["operatingSystem"] = "windows"
        if is_size(swap := usual("nodeInfo", "swap", "capacity")) and swap:
            info["swap"] = swap
        if handlers := usual("runtimeHandlers"):
            self._settings["runtimeHandlers"] = [
                {
                    "name": self._anonymiser.name(
                        "runtime handlers", template(without_markers(handler.get("name", "")))
                    ),
                    "features": _flags(handler.get("features", {}), _HANDLER_FEATURES),
                }
                for handler in handlers
            ]
        if features := _flags(usual("features"), ("supplementalGroupsPolicy",)):
            self._settings["features"] = features

    def _control_plane(self) -> None:
        added: Json = {}
        if not any(TTL_ANNOTATION in node.node["metadata"].get("annotations", ()) for node in self._pool):
            added["ttlAnnotation"] = False
        if sum(bool(node.node["spec"].get("podCIDR")) for node in self._pool) * 2 >= len(self._pool):
            added["podCIDRs"] = POD_NETWORK
        if added:
            self._settings["controlPlane"] = added

    def _paths(self, section: str) -> list[Path]:
        return sorted(path for path in self._seen if path[0] == section)

    def _remove_unseen(self, section: str, seen: set[str]) -> None:
        """Set to null each default entry that no node has. Old nodes lack some of a profile's defaults."""
        for key in sorted(defaults()[section].keys() - seen):
            self._settings.setdefault(section, {})[key] = None

    def _learn(
        self, seen: Sequence[tuple[Observation, str]], anonymiser: Callable[[str], str], **how: bool
    ) -> str | AtomicMap:
        value = learn_value(seen, anonymiser, **how)
        if isinstance(value, AtomicMap) and "cases" in value:
            key = ZONE_LABEL if value["by"] == "${zone}" else TYPE_LABELS[0]
            value["cases"] = {self._anonymiser.value(key, case): text for case, text in value["cases"].items()}
        return value

    def _value(self, path: Path, anonymiser: Callable[[str], str], **how: bool) -> str | AtomicMap:
        """Learn the value at a path, adding a `share` if not every node has it."""
        seen = self._seen[path]
        value = self._learn(seen, anonymiser, **how)
        if len(seen) == len(self._pool):
            return value
        choice = value if isinstance(value, AtomicMap) else AtomicMap(value=value)
        choice["share"] = share(len(seen), len(self._pool))
        holders = tuple(id(node) for node, _ in seen)
        choice["group"] = self._groups.setdefault(holders, f"set-{len(self._groups) + 1}")
        return choice

    def _owner(self, path: Path) -> Owner:
        if owners := self._owners.get(path):
            return owners.most_common(1)[0][0]
        return usual_owner(path) if not self._owners or path[0] == "conditions" else Owner(KUBELET)

    def _writer(self, path: Path) -> Json:
        """Return the settings map for the field's owner: the top level for the kubelet, else its `writers` entry."""
        owner = self._owner(path)
        if owner.manager == KUBELET:
            return self._settings
        manager = template(self._anonymiser.name("field managers", owner.manager))
        writer: Json = self._settings.setdefault("writers", {}).setdefault(manager, {})
        if owner.through_status and path[0] in ("labels", "annotations"):
            writer["throughStatus"] = True
        return writer


def _flags(given: Json, known: Sequence[str]) -> dict[str, bool]:
    return {key: given[key] for key in known if isinstance(given.get(key), bool)}
