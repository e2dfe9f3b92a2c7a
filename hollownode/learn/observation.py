"""One real node in a profile's terms, with a placeholder wherever it repeats its own name, address or other facts."""

import json
import re
from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import lru_cache

from hollownode.inventory.dumps import settled
from hollownode.kube.names import (
    DNS_NAME,
    REGION_LABELS,
    TYPE_LABELS,
    ZONE_LABELS,
    masked_label_key,
    masked_label_value,
    masked_name,
)
from hollownode.kube.objects import Json
from hollownode.learn.markers import marker, without_markers
from hollownode.learn.writers import Owner, Path, owners
from hollownode.machine.assembly import CSI_ANNOTATION
from hollownode.machine.marks import PREFIX
from hollownode.machine.node_object import TTL_ANNOTATION

VERSIONS = ("kernelVersion", "osImage", "containerRuntimeVersion", "kubeletVersion", "kubeProxyVersion")

_EFFECTS = ("NoSchedule", "PreferNoSchedule", "NoExecute")
_SHORTEST_FACT = 4  # anything shorter turns up in other values by chance


@dataclass(frozen=True, slots=True)
class Observation:
    node: Json
    """The Node without its transient state; see `settled`."""
    zone: str
    instance_type: str
    values: dict[Path, str]
    """The node's text, not yet disguised, by its path in a profile. Nothing has been moved under `writers` yet."""
    owners: dict[Path, Owner]
    """Empty if the dump has no managedFields."""

    def names_under(self, section: str) -> frozenset[Path]:
        return frozenset(path for path in self.values if path[0] == section)


def observe(original: Json, exact: Mapping[Path, Container[str]]) -> Observation:
    """The values in `exact` get no placeholders."""
    node = settled(original)
    metadata, spec, info = node["metadata"], node["spec"], node["status"].get("nodeInfo", {})
    labels = {_key(key): masked_label_value(value) for key, value in metadata.get("labels", {}).items()}
    zone, region, instance_type = (
        next((labels[key] for key in keys if labels.get(key)), "") for keys in (ZONE_LABELS, REGION_LABELS, TYPE_LABELS)
    )
    facts = _Facts()
    addresses = _addresses(node, facts)
    facts.add(zone, "zone")
    facts.add(region, "region")
    facts.add(instance_type, "instanceType")

    # Each value defined here may refer to the ones defined before it, but never to a later one.
    values: dict[Path, str] = {}

    def define(path: Path, text: str) -> None:
        values[path] = facts.mark(text)
        facts.add(text, path[-1])

    name = masked_name(metadata.get("name", "")) or "node"
    if "." in name and len(host := name.partition(".")[0]) >= _SHORTEST_FACT:
        define(("variables", "host"), host)
    define(("name",), name)
    facts.name = name
    define(("nodeInfo", "systemUUID"), uuid := info.get("systemUUID", ""))
    facts.add(uuid.lower(), "systemUUID|lower")
    facts.add(uuid.replace("-", ""), "systemUUID|undashed")
    facts.add(uuid.replace("-", "").lower(), "systemUUID|undashed|lower")
    define(("nodeInfo", "machineID"), info.get("machineID", ""))
    if provider_id := spec.get("providerID"):
        instance = provider_id.rpartition("/")[2]
        if "/" in provider_id and len(instance) >= 8 and len(facts.mark(instance)) > 1:
            define(("variables", "instanceID"), instance)
        define(("providerID",), provider_id)

    texts: dict[Path, str] = {("nodeInfo", "bootID"): info.get("bootID", "")}
    texts |= {("labels", key): value for key, value in labels.items()}
    texts |= {("annotations", _key(key)): value for key, value in metadata.get("annotations", {}).items()}
    texts.pop(("annotations", TTL_ANNOTATION), None)  # kube-controller-manager sets it on hollow nodes too
    if drivers := _csi_drivers(texts.get(("annotations", CSI_ANNOTATION), "")):
        del texts["annotations", CSI_ANNOTATION]
        texts |= {("csiDrivers", driver, "nodeID"): node_id for driver, node_id in drivers.items()}
    for taint in spec.get("taints", ()):
        if taint.get("effect") in _EFFECTS:
            texts["taints", _key(taint.get("key", "")), taint["effect"]] = masked_label_value(taint.get("value", ""))
    values |= {path: facts.mark(text) for path, text in texts.items() if not path[1].startswith(PREFIX)}
    values |= {path: texts[path] for path, chosen in exact.items() if path in texts and texts[path] in chosen}
    values |= {path: text if path[1].endswith("IP") else facts.mark(text) for path, text in addresses.items()}
    values |= {("nodeInfo", key): without_markers(info.get(key, "")) for key in VERSIONS}
    for fact, field in (("arch", "architecture"), ("os", "operatingSystem")):
        for key in (f"kubernetes.io/{fact}", f"beta.kubernetes.io/{fact}"):
            if key in labels and labels[key] == info.get(field):
                values["labels", key] = marker(fact)
    if region:
        values["region",] = region
    for condition in node["status"].get("conditions", ()):
        if kind := without_markers(condition.get("type", "")).replace("$", "_"):
            values["conditions", kind, "status"] = condition.get("status", "")
            values |= {("conditions", kind, key): facts.mark(condition.get(key, "")) for key in ("reason", "message")}
    return Observation(node, zone, instance_type, values, owners(original, facts.mark))


class _Facts:
    """Replaces text that is specific to one node, such as its name or IP, with the matching placeholder's marker."""

    def __init__(self) -> None:
        self.name: str | None = None
        self._markers: dict[str, str] = {}
        self._longest_first: list[str] = []

    def add(self, text: str, placeholder: str) -> None:
        if len(text) >= _SHORTEST_FACT:
            self._markers.setdefault(text, marker(placeholder))
            self._longest_first = sorted(self._markers, key=len, reverse=True)

    def mark(self, text: str) -> str:
        if text == self.name:
            return marker("name")
        text = without_markers(text)
        for fact in self._longest_first:
            if fact in text:
                first, *rest = text.split(fact)
                pieces = [first]
                for after in rest:
                    whole_word = not (pieces[-1][-1:].isalnum() or after[:1].isalnum())
                    pieces += [self._markers[fact] if whole_word else fact, after]
                text = "".join(pieces)
        return text


def _addresses(node: Json, facts: _Facts) -> dict[Path, str]:
    """Host names as they are, and a placeholder for each IP, redacted or not."""
    found: dict[Path, str] = {}
    used: set[str] = set()
    for entry in node["status"].get("addresses", ()):
        kind, address = entry.get("type", ""), entry.get("address", "")
        nth = sum(path[1] == kind for path in found)
        if not address or nth > 250:
            continue
        if kind in ("Hostname", "InternalDNS", "ExternalDNS"):
            found["addresses", kind, str(nth)] = address
        elif kind in ("InternalIP", "ExternalIP"):
            ipv6 = address.count(":") > 1
            placeholder = ("ipv6" if ipv6 else "ip") if kind == "InternalIP" else "" if ipv6 else "externalIP"
            if placeholder and placeholder not in used:
                used.add(placeholder)
                facts.add(address, placeholder)
                facts.add(re.sub("[.:]", "-", address), f"{placeholder}|dashed")
                text = marker(placeholder)
            else:  # further addresses come from reserved ranges
                text = f"2001:db8:{nth + 1}::{marker('digits:4')}" if ipv6 else marker(f"address:250.{nth}.0.0/16")
            found["addresses", kind, str(nth)] = text
    return found


def _csi_drivers(annotation: str) -> dict[str, str]:
    try:
        drivers = json.loads(annotation)
    except (ValueError, RecursionError):
        return {}
    if not isinstance(drivers, dict):
        return {}
    fits = all(DNS_NAME.fullmatch(name) and isinstance(value, str) for name, value in drivers.items())
    return drivers if fits else {}


# A dump's keys may have been redacted as `***`, and a profile must still hold valid ones. Most repeat on every node.
_key = lru_cache(maxsize=4096)(masked_label_key)
