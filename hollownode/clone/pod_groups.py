"""Sorts pods into groups of like ones as they are read, and keeps only a sample of each group."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from sys import intern

import orjson

from hollownode.clone.kinds import ObjectName, owner_of
from hollownode.clone.packed import pack
from hollownode.kube.objects import Json
from hollownode.kube.timestamps import parse_timestamp
from hollownode.simulation.pod.spec import MIRROR_ANNOTATION

NO_OWNER, STATIC = "no owner", "static"
MAX_BARE_PODS = 2000
_MAX_RUN_TIMES = 100
_SCHEDULING = ("nodeSelector", "tolerations", "priorityClassName", "serviceAccountName", "restartPolicy")


class Standing(IntEnum):
    """In the order in which a group is preferred as its owner's sample."""

    SCHEDULED = 0
    UNSCHEDULED = 1
    FINISHED = 2


@dataclass(slots=True, eq=False)
class PodGroup:
    first: ObjectName
    standing: Standing
    samples: list[bytes]
    """One pod, or if they have no owner, as many of them as there is room for."""
    count: int = 0
    unready: int = 0
    nodes: Counter[str] = field(default_factory=Counter)
    run_times: list[float] = field(default_factory=list)
    """Of some of those that succeeded."""


class PodGroups:
    def __init__(self) -> None:
        self.by_owner: defaultdict[ObjectName, dict[int, PodGroup]] = defaultdict(dict)
        self.images: defaultdict[str, set[str]] = defaultdict(set)
        """By node, those that its pods use."""
        self._seen: set[tuple[str, str]] = set()
        self._bare = 0

    def __len__(self) -> int:
        return len(self._seen)

    def add(self, key: ObjectName, pod: Json) -> None:
        if key[1:] in self._seen:
            return
        self._seen.add((intern(key.namespace), key.name))
        metadata, spec, status = pod["metadata"], pod["spec"], pod.get("status") or {}
        node = intern(str(spec.get("nodeName") or ""))
        owner = owner_of(metadata, key.namespace) or ObjectName(NO_OWNER, key.namespace, "")
        if MIRROR_ANNOTATION in (metadata.get("annotations") or ()) or (node and owner[::2] == ("Node", node)):
            owner = ObjectName(STATIC, "", key.name.removesuffix(f"-{node}"))
        standing = Standing.UNSCHEDULED if status.get("phase") and not node else Standing.SCHEDULED
        if status.get("phase") in ("Succeeded", "Failed"):
            standing = Standing.FINISHED

        groups, shape = self.by_owner[owner], hash((standing, _shape(owner, pod)))
        if not (group := groups.get(shape)):
            group = groups[shape] = PodGroup(key, standing, [pack(pod)])
        elif owner.kind == NO_OWNER and self._bare < MAX_BARE_PODS:
            group.samples.append(pack(pod))
            self._bare += 1
        group.count += 1
        conditions = status.get("conditions") or ()
        group.unready += any(one.get("type") == "Ready" and one.get("status") == "False" for one in conditions)
        if node:
            group.nodes[node] += 1
            self.images[node].update(intern(str(one.get("image"))) for one in containers_of(spec))
        if status.get("phase") == "Succeeded" and len(group.run_times) < _MAX_RUN_TIMES:
            with suppress(KeyError, TypeError, ValueError):
                ends = [one["state"]["terminated"] for one in status["containerStatuses"]]
                group.run_times.append(
                    max(parse_timestamp(end["finishedAt"]) - parse_timestamp(end["startedAt"]) for end in ends)
                )


def containers_of(spec: Json) -> list[Json]:
    return [*(spec.get("initContainers") or ()), *(spec.get("containers") or ())]


def _shape(owner: ObjectName, pod: Json) -> bytes:
    """What pods must share for one to stand for the others. A label with digits is taken for an id of the pod's own."""
    spec, labels = pod["spec"], pod["metadata"].get("labels") or {}
    parts = [
        [(key, value) for key, value in labels.items() if not any(map(str.isdigit, str(value)))],
        [(one.get("name"), one.get("image"), one.get("resources")) for one in containers_of(spec)],
        [spec.get(key) for key in _SCHEDULING],
        [claim for one in spec.get("volumes") or () if (claim := one.get("persistentVolumeClaim"))],
        None if owner.kind.endswith("DaemonSet") else spec.get("affinity"),  # where it names the pod's node
    ]
    return orjson.dumps(parts[1] if owner.kind == STATIC else parts, option=orjson.OPT_SORT_KEYS)
