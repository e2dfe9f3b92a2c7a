"""Sorts a profile's labels and annotations by what they tell, and so by who may write them on an adopted Node."""

import re
from collections.abc import Callable, Iterator
from fnmatch import translate
from functools import cache

from hollownode.kube.objects import Json
from hollownode.machine.assembly import CSI_ANNOTATION
from hollownode.machine.machine import Machine
from hollownode.machine.marks import PREFIX
from hollownode.machine.placeholders import placeholders_behind
from hollownode.machine.stated import StatedMachine
from hollownode.profile.choices import Choice
from hollownode.profile.document import DATA, read_document
from hollownode.profile.parts import Writer
from hollownode.profile.schema import Profile
from hollownode.profile.templates import GENERATORS, INSTANCE_FACTS, LABEL_LISTS, NODE_FACTS

_OF_ONE_NODE = NODE_FACTS | {"name", "providerID", "machineID", "systemUUID"}
_OF_ITS_KIND = INSTANCE_FACTS | LABEL_LISTS | {"instanceType", "arch", "uname", "os", "zone", "region"}


def identity_keys(profile: Profile) -> set[str]:
    """The keys whose value is one node's alone, such as its host name. A copy of a Node must not keep these."""
    return {CSI_ANNOTATION} | {
        key
        for key, value in _entries(profile)
        for one in placeholders_behind(profile, value)
        if one.name in _OF_ONE_NODE or (one.name in GENERATORS and one.scope == "node")
    }


def is_autoscalers(key: str) -> bool:
    return _is("autoscalers", key)


def withheld_from(node: Json, machine: Machine) -> Callable[[str], bool]:
    """Tells which of the profile's keys are for the Node's maker to write, or describe other hardware.

    A maker has its known keys, and all under a prefix that the Node uses, unless they follow from the machine.
    """
    profile, metadata = machine.profile, node["metadata"]
    used = [*metadata.get("labels", ()), *metadata.get("annotations", ())]
    autoscaled = any(map(is_autoscalers, used))
    prefixes = {key.rpartition("/")[0] for key in used if not _is("shared", key)} - {"", PREFIX.rstrip("/")}
    derived = identity_keys(profile) | {
        key
        for key, value in _entries(profile)
        if any(one.name in _OF_ITS_KIND for one in placeholders_behind(profile, value))
    }
    has_gpus = machine.has_gpus or StatedMachine.of(node).has_gpus
    is_other_type = machine.instance_type not in (profile.machine.instance_type or [""])

    def is_withheld(key: str) -> bool:
        if is_autoscalers(key) or (autoscaled and _is("pools", key)) or (not has_gpus and _is("gpus", key)):
            return True
        return key not in derived and (key.rpartition("/")[0] in prefixes or (is_other_type and _is("hardware", key)))

    return is_withheld


def _is(kind: str, key: str) -> bool:
    return bool(_pattern(kind).match(key))


def _entries(profile: Profile) -> Iterator[tuple[str, str | Choice]]:
    writers: list[Profile | Writer] = [profile, *profile.writers.values()]
    for writer in writers:
        yield from writer.labels.items()
        yield from writer.annotations.items()
    for driver in profile.csi_drivers.values():
        yield from driver.topology.items()


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    patterns = read_document((DATA / "adoption.yaml").read_bytes(), "adoption.yaml").values[kind]
    return re.compile("|".join(map(translate, patterns)))
