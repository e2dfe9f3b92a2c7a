"""One answer from a /metrics endpoint."""

import re
from dataclasses import dataclass, field

from prometheus_client.parser import text_string_to_metric_families
from prometheus_client.samples import Sample


@dataclass(frozen=True, slots=True)
class Scrape:
    """An apiserver sends megabytes, so only the series asked for are parsed."""

    text: bytes = b""
    at: float = 0
    _parsed: dict[str, list[Sample]] = field(default_factory=dict, compare=False, repr=False)

    def series(self, name: str) -> list[Sample]:
        if name not in self._parsed:
            self._parsed[name] = self._parse(name)
        return self._parsed[name]

    def _parse(self, name: str) -> list[Sample]:
        start, end = self.text.find(b"\n" + name.encode()), self.text.rfind(b"\n" + name.encode())
        if start < 0:
            return []
        part = self.text[start : self.text.find(b"\n", end + 1) + 1 or None]
        lines = b"".join(re.findall(rb"\n%s[{ ].*" % name.encode(), part)).decode(errors="replace")
        return [sample for family in text_string_to_metric_families(lines) for sample in family.samples]

    def value(self, name: str) -> float | None:
        """The sum over all labels."""
        samples = self.series(name)
        return sum(sample.value for sample in samples) if samples else None
