"""Entries of a profile that can have no effect: a fault that no node has, a size for what is no image."""

from collections.abc import Iterator
from itertools import chain

from hollownode.profile.faults import kinds_for, without_count
from hollownode.profile.mistakes import Mistake, once_each, suggest
from hollownode.profile.references import size_key
from hollownode.profile.schema import Pool, Profile


def dead_values(profile: Profile, pools: dict[str, Pool]) -> list[Mistake]:
    parts = (profile, *pools.values())
    # A kind may follow from a condition that only some pools or nodes have.
    written = (writer.conditions for part in parts for writer in part.writers.values())
    kinds = kinds_for(chain(*written, *(part.conditions for part in parts)), has_gpus=True)
    return once_each(lambda part: _dead(part, kinds), profile, pools)


def _dead(profile: Profile, kinds: list[str]) -> Iterator[Mistake]:
    for at, fault in enumerate(profile.faults):
        if without_count(fault.kind) not in kinds:
            yield ("faults", at, "kind"), f"unknown kind {fault.kind!r}. {suggest(fault.kind, kinds)}"
    for name in profile.pull_sizes:
        if not size_key(name):
            rule = "it is in lower case, and has no wildcards or placeholders"
            yield ("imageSizes", name), f"{name!r} is not an image such as nginx:1.27 or quay.io/team/app; {rule}"
