"""A pool's images, and which of its nodes have each."""

from collections.abc import Sequence

import orjson

from hollownode.inventory.comparison import repository
from hollownode.kube.objects import Json
from hollownode.learn.markers import without_markers
from hollownode.learn.observation import Observation
from hollownode.learn.privacy import Anonymiser
from hollownode.profile.kubelet import KubeletSettings
from hollownode.profile.references import parse_reference
from hollownode.profile.templates import escape

USUAL_SIZE = 10**7
MAX_TURNS = 51
MAX_IMAGES = 10_000
"""The most images in a whole profile. The limit keeps the profile quick to load."""

Listed = tuple[tuple[str, ...], int]

_GOLDEN = (5**0.5 - 1) / 2


def sample_lists(pools: Sequence[Sequence[Observation]]) -> list[list[list[Listed]]]:
    """For each pool, the image lists of some nodes that stand for all, from the shortest list to the longest.

    Whole lists keep the spread of sizes, and which images go together. A share for each image would keep neither.
    """
    ranked = [sorted(map(_images, pool), key=lambda images: len(orjson.dumps(images))) for pool in pools]
    for most in range(MAX_TURNS, 0, -2):
        samples = [_quantiles(lists, min(most, len(lists))) for lists in ranked]
        if sum(len({_identity(image) for images in lists for image in images}) for lists in samples) <= MAX_IMAGES:
            break
    return samples


def learn_images(lists: Sequence[Sequence[Listed]], anonymiser: Anonymiser) -> Json:
    found: dict[Listed, tuple[Listed, set[int]]] = {}
    for turn, images in enumerate(lists):
        for image in images:
            found.setdefault(_identity(image), (image, set()))[1].add(turn)
    entries = []
    for (names, size), turns in sorted(found.values(), key=lambda item: (-len(item[1]), -item[0][1], item[0][0])):
        safe_names, safe_size = anonymiser.image(names, size)
        entry: Json = {"names": [escape(name) for name in safe_names], "size": safe_size}
        if len(turns) < len(lists):
            entry["turns"] = "".join("x" if turn in turns else "." for turn in range(len(lists)))
        entries.append(entry)

    settings: Json = {"images": entries} if entries else {}
    names_listed = [name for entry in entries for name in entry["names"]]
    if pause := next((name for name in names_listed if _is(name, "pause") and _can_be_pulled(name)), None):
        settings["sandboxImage"] = pause
    if any(_is(name, "kube-proxy") for (names, _), _ in found.values() for name in names):
        settings["kubeProxy"] = True
    if (longest := max(map(len, lists))) > KubeletSettings().node_status_max_images:
        settings["kubelet"] = {"nodeStatusMaxImages": longest}
    return settings


def is_size(value: object) -> bool:
    return type(value) is int and 0 <= value <= 2**62  # with room for a look-alike to be larger


def _images(node: Observation) -> list[Listed]:
    listed = ((image.get("names", ()), image.get("sizeBytes")) for image in node.node["status"].get("images", ()))
    return [
        (tuple(map(without_markers, filter(None, names))), size if is_size(size) else USUAL_SIZE)
        for names, size in listed
        if any(names)
    ]


def _identity(image: Listed) -> Listed:
    """Runtimes list an image's names in no fixed order."""
    return tuple(sorted(image[0])), image[1]


def _quantiles(ranked: Sequence[list[Listed]], count: int) -> list[list[Listed]]:
    """Pick evenly spaced lists, ordered so that the first few are a fair sample for a fleet smaller than the dump."""
    order = sorted(range(count), key=lambda place: ((place - count // 2) * _GOLDEN) % 1)
    return [ranked[int((place + 0.5) * len(ranked) / count)] for place in order]


def _is(name: str, program: str) -> bool:
    return repository(name).rpartition("/")[2].removeprefix("mirrored-").removesuffix("-amd64") == program


def _can_be_pulled(name: str) -> bool:
    try:
        return parse_reference(name).digest is None
    except ValueError:
        return False
