"""The sizes of well-known images, from the table in data/."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache

from hollownode.profile.document import read_table
from hollownode.profile.references import Reference

_RENAMED = {"bitnamilegacy": "bitnami", "bitnamisecure": "bitnami"}


def known_size(reference: Reference) -> float | None:
    """In bytes. The registry is ignored, because mirrors and caches serve the same images under their own names."""
    for repository in _spellings(reference):
        for pattern, size in _table().get(repository, ()):
            if fnmatchcase(reference.tag or "", pattern):
                return size
    return None


def _spellings(reference: Reference) -> Iterator[str]:
    """The names that the table may have for it, the most exact first."""
    steps = [_RENAMED.get(step, step) for step in reference.repository.split("/")[1:]]
    yield from ("/".join(steps[at:]) for at in range(len(steps)))
    if len(steps) == 1:  # a mirror may leave `library` out, as Docker Hub's own users do
        yield f"library/{steps[0]}"
    yield from (f"{step}/*" for step in steps[:-1])


@cache
def _table() -> dict[str, list[tuple[str, float]]]:
    table: dict[str, list[tuple[str, float]]] = {}
    for row in read_table("images.tsv"):
        table.setdefault(row["repository"], []).append((row["tag"], float(row["MB"]) * 1e6))
    return table
