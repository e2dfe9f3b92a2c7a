"""Who uses the processor while a fleet boots. If cores are idle then, our pacing holds the control plane back."""

import time
from collections.abc import Iterator
from typing import NamedTuple

import psutil

from benchmarks.rig import RunningFleet, cpu_seconds
from hollownode.sandbox import LocalControlPlane

SPAN = 10


class _Reading(NamedTuple):
    """All are seconds."""

    at: float
    ours: float
    theirs: float
    idle: float

    def cores_since(self, earlier: "_Reading") -> "_Reading":
        return _Reading(*((now - then) / (self.at - earlier.at) for now, then in zip(self, earlier, strict=True)))


class Boot:
    def __init__(self, sandbox: LocalControlPlane) -> None:
        self._servers = list(sandbox.pids.values())
        self._readings: list[_Reading] = []

    def sample(self, running: RunningFleet) -> None:
        """Call it about once a second."""
        ours, theirs = cpu_seconds(running.pid), cpu_seconds(*self._servers)
        self._readings.append(_Reading(time.monotonic(), ours, theirs, psutil.cpu_times().idle))

    def rows(self) -> Iterator[tuple[str, str]]:
        first, last = self._readings[0], self._readings[-1]
        mean = last.cores_since(first)
        yield "all Ready after", f"{last.at - first.at:.0f} s"
        yield "cores meanwhile", f"{mean.theirs:.2f} the control plane's, {mean.ours:.2f} ours, {mean.idle:.2f} idle"
        if spans := [end.cores_since(start) for start, end in zip(self._readings, self._readings[SPAN:], strict=False)]:
            yield f"the control plane's, in its quietest {SPAN} samples", f"{min(span.theirs for span in spans):.2f}"
