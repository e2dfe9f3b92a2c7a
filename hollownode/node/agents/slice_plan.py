"""Which writes turn a driver's stored ResourceSlices into the ones that it wants. Nothing here does I/O."""

from collections.abc import Collection, Sequence
from hashlib import sha256
from typing import NamedTuple

import orjson

from hollownode.kube.objects import Json

DEVICES_PER_SLICE = 128


class StoredSlice(NamedTuple):
    """What a driver remembers of a slice. Its devices would take tens of kB for each node."""

    metadata: Json
    pool: Json
    content: bytes
    """A digest of the devices."""
    ours: bool

    @property
    def generation(self) -> int:
        return int(self.pool.get("generation", 0))


class SlicePlan(NamedTuple):
    obsolete: list[StoredSlice]
    writes: list[tuple[StoredSlice | None, list[Json]]]
    """The slice to update, or None for a new one, and its devices."""
    pool: Json


def digest(devices: Sequence[Json]) -> bytes:
    return sha256(orjson.dumps(devices, option=orjson.OPT_SORT_KEYS)).digest()


def plan_slices(pool_name: str, devices: list[Json], stored: Collection[StoredSlice]) -> SlicePlan:
    """A pool with no devices has one empty slice, which tells the scheduler that the driver is there."""
    wanted = [devices[at : at + DEVICES_PER_SLICE] for at in range(0, len(devices) or 1, DEVICES_PER_SLICE)]
    generation = max((one.generation for one in stored), default=0)
    spare = [one for one in stored if one.generation == generation]
    contents = [digest(part) for part in wanted]
    homes: list[StoredSlice | None] = []
    for content in contents:
        homes.append(same := next((one for one in spare if one.content == content), None))
        spare = [one for one in spare if one is not same]
    homes = [home or (spare.pop(0) if spare else None) for home in homes]

    pool = {"name": pool_name, "generation": generation, "resourceSliceCount": len(wanted)}
    writes = list(zip(homes, wanted, strict=True))
    changed = [
        (home, part)
        for (home, part), content in zip(writes, contents, strict=True)
        if not home or (home.content, home.pool) != (content, pool)
    ]
    obsolete = [one for one in stored if one not in homes]
    if len(changed) <= 1 and all(homes):
        return SlicePlan(obsolete, changed, pool)
    # One update is atomic. Anything more needs a new generation, so that nobody sees half of the change.
    return SlicePlan(obsolete, writes, pool | {"generation": generation + 1})
