"""Sorts a profile's labels and annotations by what they tell, and so by who may write them on an adopted Node."""

import re
from collections.abc import Callable, Iterator
from fnmatch import translate
from functools import cache

from hollownode.kube.objects import Json
from hollownode.machine.assembly import CSI_ANNOTATION
from hollownode.machine.marks import PREFIX
from hollownode.machine.placeholders import placeholders_behind
from hollownode.profile.choices import Choice
from hollownode.profile.document import DATA, read_document
from hollownode.profile.parts import Writer
from hollownode.profile.schema import Profile
from hollownode.profile.templates import GENERATORS, INSTANCE_FACTS, LABEL_LISTS, NODE_FACTS

_OF_ONE_NODE = NODE_FACTS | {"name", "providerID", "machineID", "systemUUID"}
_OF_ITS_KIND = INSTANCE_FACTS | LABEL_LISTS | {"instanceType", "arch", "uname", "os", "zone", "region"}
_EVERYONES = re.compile(r"(.*\.)?(kubernetes|k8s)\.io|")


def identity_keys(profile: Profile) -> set[str]:
    """The keys whose value is one node's alone, such as its host name. A copy of a Node must not keep these."""
    return {CSI_ANNOTATION} | {
        key
        for key, value in _entries(profile)
        for one in placeholders_behind(profile, value)
        if one.name in _OF_ONE_NODE or (one.name in GENERATORS and one.scope == "node")
    }


def is_autoscalers(key: str) -> bool:
    return bool(_makers("autoscalers").match(key))


def belongs_to_maker(profile: Profile, node: Json) -> Callable[[str], bool]:
    """Tells which of the profile's keys are for the Node's maker to write.

    Besides the known ones, those are all keys under a prefix that the Node uses, unless they only describe its machine.
    """
    metadata = node["metadata"]
    used = [*metadata.get("labels", ()), *metadata.get("annotations", ())]
    used += [taint["key"] for taint in node.get("spec", {}).get("taints", ())]
    autoscaled = any(map(is_autoscalers, used))
    prefixes = {prefix for key in used if not _EVERYONES.fullmatch(prefix := key.rpartition("/")[0])}
    descriptive = identity_keys(profile) | {
        key
        for key, value in _entries(profile)
        if any(one.name in _OF_ITS_KIND for one in placeholders_behind(profile, value))
    }

    def belongs(key: str) -> bool:
        if is_autoscalers(key) or (autoscaled and _makers("pools").match(key)):
            return True
        return key.rpartition("/")[0] in prefixes and key not in descriptive and not key.startswith(PREFIX)

    return belongs


def _entries(profile: Profile) -> Iterator[tuple[str, str | Choice]]:
    writers: list[Profile | Writer] = [profile, *profile.writers.values()]
    for writer in writers:
        yield from writer.labels.items()
        yield from writer.annotations.items()
    for driver in profile.csi_drivers.values():
        yield from driver.topology.items()


@cache
def _makers(kind: str) -> re.Pattern[str]:
    patterns = read_document((DATA / "makers.yaml").read_bytes(), "makers.yaml").values[kind]
    return re.compile("|".join(map(translate, patterns)))
