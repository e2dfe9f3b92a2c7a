"""Values that are allowed, but do nothing or hardly mean what they say.

These are warnings, because a profile that holds one does run, and a saved one must still open.
"""

import logging
import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import pairwise
from typing import Any

from hollownode.kube.quantity import parse_quantity
from hollownode.profile.choices import Choice, templates_of
from hollownode.profile.document import Document, KeyPath
from hollownode.profile.hardware import Amount
from hollownode.profile.merging import map_under, merged
from hollownode.profile.mistakes import Mistake, given_values, once_each, report, suggest
from hollownode.profile.schema import Pool, Profile

log = logging.getLogger(__name__)
_BYTES = re.compile(
    r"machine/(memory|disk|diskOverhead)|nodeInfo/swap|systemUsage/memory"
    r"|(machine/(capacity|allocatable)|(daemonSets|staticPods)(/[^/]+){3}/(requests|limits))"
    r"/(memory|ephemeral-storage|hugepages-.*)"
    r"|reserved/(evictionMemory|(memory|storage)/.*/(fixed|perPod|perEniPod|upTo|atLeast|inWhole))"
    r"|kubelet/(evictionHardMemory|imagePullBandwidth)"
)
_SIZES = re.compile(r"images/\d+/size|imageSizes/.*")
_NEVER_FILLED_IN = re.compile(
    r"(pods/rules|agents)/[^/]+/match/.*|runtimeHandlers/\d+/name|(daemonSets|staticPods)/.*/hostPaths/\d+"
    r"|deviceClasses/.*"
)
_PLAIN_KEYS = ("conditions", "csiDrivers", "env", "cases")
_RESOURCE = re.compile(r"cpu|memory|pods|ephemeral-storage|(hugepages|attachable-volumes)-.+|.+/.+")
_PLAUSIBLE_BYTES = 4096


def warn_of_doubts(profile: Profile, pools: dict[str, Pool], documents: list[Document], more: list[Mistake]) -> None:
    found = [*more, *once_each(_doubts, profile, pools), *(() if pools else _misspelt_removals(documents))]
    found += _homeless_agents(documents, profile)
    if found:
        for line in str(report(found, documents)).splitlines():
            log.warning("Warning: %s", line)


def _doubts(profile: Profile) -> Iterator[Mistake]:
    for path, value in given_values(profile, skip={"pools"}):
        if problem := _doubt(path, value):
            yield path, problem
    yield from _orders(profile)
    for part in ("capacity", "allocatable"):
        for resource in getattr(profile.machine, part):
            if not _RESOURCE.fullmatch(resource):
                yield ("machine", part, resource), "no pod can ask for this; an extended resource is DOMAIN/NAME"
    for at, entry in enumerate(profile.addresses):
        if not profile.network.ipv6 and "${ipv6}" in templates_of(entry.address):
            yield ("addresses", at), "is left out, because `network.ipv6` is not given"


def _doubt(path: KeyPath, value: object) -> str | None:
    if isinstance(value, Choice) and value.by is not None and "${" not in value.by:
        return f"`by` is always {value.by!r}; write a placeholder, such as ${{zone}}"
    if isinstance(value, Amount) and not _rising([parse_quantity(one.up_to or "1e99") for one in value.tiers]):
        return "a tier is never reached; each `upTo` is above the one before, and only the last is left out"
    if not isinstance(value, str):
        return None
    place = "/".join(map(str, path))
    is_plain_key = path[-1] == value and len(path) > 1 and path[-2] in _PLAIN_KEYS
    if "${" in value and (is_plain_key or _NEVER_FILLED_IN.fullmatch(place)):
        return "placeholders are not filled in here"
    if path[-1] == value:  # a key
        return None
    if value.endswith("m") and (_BYTES.fullmatch(place) or _SIZES.fullmatch(place)):
        return f"{value} is thousandths of a byte; write {value[:-1]}Mi"
    if _BYTES.fullmatch(place) and 0 < parse_quantity(value) < _PLAUSIBLE_BYTES:
        return f"{value} is in bytes; add a unit, such as Mi or Gi"
    return None


def _homeless_agents(documents: Sequence[Document], profile: Profile) -> Iterator[Mistake]:
    """To take a DaemonSet out is to take its agents out too, so only a name that no file has is in doubt."""
    parts = [part for one in documents for part in (one.values, *map_under(one.values, "pools").values())]
    known = {name for part in parts for name in map_under(part, "daemonSets")}
    for name, agent in profile.agents.items():
        if isinstance(agent.daemon_set, str) and agent.daemon_set not in known:
            hint = suggest(agent.daemon_set, profile.daemon_sets) if profile.daemon_sets else "Give a map to bring one."
            yield ("agents", name, "daemonSet"), f"the profile has no such DaemonSet. {hint}"


def _rising(ends: Sequence[Any]) -> bool:
    return all(before < after for before, after in pairwise(ends))


def _orders(profile: Profile) -> Iterator[Mistake]:
    kubelet = profile.kubelet
    if not _rising([one.up_to_cpus or float("inf") for one in profile.machine.pod_ceilings]):
        yield ("machine", "podCeilings"), "one is never reached; list them from the fewest CPUs to the most"
    if kubelet.image_gc_low_threshold_percent > kubelet.image_gc_high_threshold_percent:
        yield ("kubelet",), "imageGCLowThresholdPercent is above the high one, so images are removed only above it"
    if kubelet.shutdown_grace_period_critical_pods > kubelet.shutdown_grace_period:
        yield ("kubelet",), "shutdownGracePeriodCriticalPods is a part of shutdownGracePeriod, but is longer"


def _misspelt_removals(documents: Sequence[Document]) -> Iterator[Mistake]:
    """Each null that removes nothing, where a key of much the same name is there to remove."""
    for at, document in enumerate(documents):
        if nulls := list(_nulls(document.values, ())):
            before, after = merged(documents[:at]), merged(documents[: at + 1])
            for path in nulls:
                kept = _keys(after, path[:-1])
                close = get_close_matches(str(path[-1]), kept, n=1, cutoff=0.85)
                if close and path[-1] not in _keys(before, path[:-1]):
                    yield path, f"there is no such key to remove. Did you mean {close[0]}?"


def _nulls(values: dict[str, Any], path: KeyPath) -> Iterator[KeyPath]:
    for key, value in values.items():
        if value is None:
            yield (*path, key)
        elif isinstance(value, dict):
            yield from _nulls(value, (*path, key))


def _keys(values: Any, path: KeyPath) -> list[str]:
    """A change to a label or annotation goes to whichever writer or CSI driver sets it, so theirs count too."""
    places = [values]
    if path in (("labels",), ("annotations",)):
        for owner in (*map_under(values, "writers").values(), *map_under(values, "csiDrivers").values()):
            places += [owner, {"labels": map_under(owner, "topology")}]
    for step in path:
        places = [map_under(place, str(step)) for place in places]
    return [key for place in places for key in place]
