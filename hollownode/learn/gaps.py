"""Messages that tell the user where a learned profile has to differ from its dump."""

from collections.abc import Iterator, Sequence

from hollownode.learn.images import USUAL_SIZE, is_size
from hollownode.learn.machines import figures_beyond_type, makes, quantities
from hollownode.learn.observation import Observation


def gaps(pools: Sequence[Sequence[Observation]]) -> Iterator[str]:
    statuses = [node.node["status"] for pool in pools for node in pool]
    sizes = (image.get("sizeBytes") for status in statuses for image in status.get("images", ()))
    if odd := [size for size in sizes if not is_size(size)]:
        example = "missing" if odd[0] is None else f"{odd[0]!r:.40}"
        yield f"Images with no readable sizeBytes get {USUAL_SIZE // 10**6} MB: {len(odd)} here, the first {example}."

    unread: dict[str, str] = {}
    for status in statuses:
        for part in ("capacity", "allocatable"):
            given = status.get(part, {})
            unread |= {f"{part}.{key:.80}": f"{given[key]!r:.40}" for key in given.keys() - quantities(given).keys()}
        unread |= {f"capacity.{key}": "missing" for key in ("cpu", "memory") if key not in status.get("capacity", {})}
    if unread:
        listed = ", ".join(f"{key} ({text})" for key, text in sorted(unread.items())[:10])
        yield f"These figures cannot be read on some nodes, so they are guessed or left out: {listed}."

    if mixed := sum(len(set(makes([figures_beyond_type(node) for node in pool]))) > 1 for pool in pools):
        yield f"There are too many kinds of machine for a pool each, so {mixed} pool(s) have only their commonest."
