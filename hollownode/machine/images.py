"""The images on one node."""

import hashlib
import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist
from typing import Any

from hollownode.profile.known_images import known_size
from hollownode.profile.references import Reference, full_name, parse_reference

MAX_NAMES = 5
MINIMUM_GC_AGE = 120


@dataclass(frozen=True, slots=True)
class Image:
    names: tuple[str, ...]
    """As a runtime lists them: `repo@sha256:...` before `repo:tag`."""
    size: int

    @property
    def id(self) -> str:
        return _image_id(self.names[0])


@lru_cache(maxsize=8192)
def _image_id(name: str) -> str:
    return "sha256:" + hashlib.sha256(f"config {name}".encode()).hexdigest()


@lru_cache(maxsize=8192)
def pulled_image(name: str, size: int | None = None) -> Image:
    """Return the image that a pull gives. Its digest, and its size unless given, are derived from the name alone."""
    reference = parse_reference(name)
    size = _believable_size(reference) if size is None else size
    if reference.digest:
        return Image((str(reference),), size)
    digest = hashlib.sha256(str(reference).encode()).hexdigest()
    return Image((f"{reference.repository}@sha256:{digest}", str(reference)), size)


def _believable_size(reference: Reference) -> int:
    """A well-known image's, or else log-normal around 40 MB by repository. Its tags differ by a few percent."""

    def unit(text: str) -> float:
        return (int.from_bytes(hashlib.sha256(text.encode()).digest()[:4]) + 0.5) / 2**32

    typical = known_size(reference)
    typical = typical or 40e6 * math.exp(0.7 * NormalDist().inv_cdf(0.02 + 0.96 * unit(reference.repository)))
    return int(typical * (0.97 + 0.06 * unit(str(reference))))


class ImageStore:
    """The images on one node. `sizes` maps full references, or repositories, to the size that a pull gives."""

    __slots__ = ("_by_name", "_last_used", "_sizes", "version")

    def __init__(self, images: Iterable[Image] = (), sizes: Mapping[str, int] | None = None) -> None:
        self._sizes = sizes or {}
        self._by_name: dict[str, Image] = {}
        self._last_used: dict[Image, float] = {}
        self.version = 0
        """Rises whenever the set of images changes."""
        for image in images:
            self.add(image, 0)

    def find(self, name: str) -> Image | None:
        return self._by_name.get(str(parse_reference(name)))

    def resolve(self, name: str) -> Image:
        """The image that pulling the name would leave on the node."""
        return self.find(name) or pulled_image(name, parse_reference(name).size_in(self._sizes))

    def add(self, image: Image, now: float) -> None:
        """Store an image, or note that a stored one was used."""
        if image not in self._last_used:
            self.version += 1
            self._by_name.update(dict.fromkeys(map(full_name, image.names), image))
        self._last_used[image] = now

    @property
    def used_bytes(self) -> int:
        return sum(image.size for image in self._last_used)

    def collect_garbage(self, wanted: int, in_use: Collection[Image], now: float) -> int:
        """Remove unused images, least recently used first, until `wanted` bytes are freed. Returns the bytes freed."""
        freed = 0
        for image, used in sorted(self._last_used.items(), key=lambda item: item[1]):
            pinned = "/pause" in image.names[0]
            if image in in_use:
                self._last_used[image] = now
            elif freed < wanted and now - used >= MINIMUM_GC_AGE and not pinned:
                del self._last_used[image]
                for name in image.names:
                    self._by_name.pop(full_name(name), None)
                freed += image.size
                self.version += 1
        return freed

    def status(self, limit: int) -> list[dict[str, Any]]:
        """`status.images`: largest first, at most `limit` of them (-1 for all)."""
        images = sorted(self._last_used, key=lambda image: (image.size, image.id), reverse=True)
        kept = images if limit < 0 else images[:limit]
        return [{"names": list(image.names[:MAX_NAMES]), "sizeBytes": image.size} for image in kept]
