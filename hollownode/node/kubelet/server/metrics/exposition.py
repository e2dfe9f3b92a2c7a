"""Prometheus' text format. It is written directly, with no object for each sample, for speed."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import accumulate
from typing import NamedTuple

import yaml

from hollownode.kube.objects import Json


class Family(NamedTuple):
    heading: str
    buckets: list[float]
    template: str
    """For a histogram, what follows the name in each line of one series, with fields for its labels and values."""


class Exposition:
    """The answer of one route. Labels are given as text, such as `a="b",c="d"`."""

    __slots__ = ("_families", "samples")

    def __init__(self, route: str) -> None:
        self._families = _routes()[route]
        self.samples: defaultdict[str, list[str]] = defaultdict(list)
        """By family. Each sample is the part of its line after the family's name."""

    def add(self, name: str, value: float, labels: str = "") -> None:
        self.samples[name].append(f"{{{labels}}} {value}" if labels else f" {value}")

    def histogram(self, name: str, counts: Mapping[float, int], labels: str = "", total: float | None = None) -> None:
        """`counts` says how often each value was observed. Give their `total` if the values are rounded."""
        _, buckets, template = self._families[name]
        sorted_in = [0] * (len(buckets) + 1)
        for value, count in counts.items():
            sorted_in[bisect_left(buckets, value)] += count
        total = sum(value * count for value, count in counts.items()) if total is None else total
        text = template % (*accumulate(sorted_in), total, sum(sorted_in))
        self.samples[name].append(text.replace("<,", labels and f"{labels},").replace("<>", labels and f"{{{labels}}}"))

    def text(self) -> str:
        parts: list[str] = []
        for name, family in self._families.items():
            if lines := self.samples.get(name):
                parts += family.heading, name, f"\n{name}".join(lines), "\n"
        return "".join(parts)


def escaped(value: str) -> str:
    """For a label whose value, unlike the name of an object, may hold any character."""
    return value.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")


@cache
def _routes() -> dict[str, dict[str, Family]]:
    routes = yaml.load(files(__package__).joinpath("series.yaml").read_bytes(), yaml.CSafeLoader)
    return {
        route: {name: _family(name, row if isinstance(row, dict) else {"help": row}) for name, row in rows.items()}
        for route, rows in routes.items()
    }


def _family(name: str, row: Json) -> Family:
    buckets = row.get("buckets", [])
    kind = "histogram" if buckets else "counter" if row.get("counter", name.endswith("_total")) else "gauge"
    lines = [*(f'_bucket{{<,le="{bound}"}} %d' for bound in (*buckets, "+Inf")), "_sum<> %.6f", "_count<> %d"]
    return Family(f"# HELP {name} {row['help']}\n# TYPE {name} {kind}\n", buckets, f"\n{name}".join(lines))
