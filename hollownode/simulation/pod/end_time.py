"""Reads the annotations with which SimKube and KWOK say when a pod completes."""

import re
from contextlib import suppress
from random import Random
from typing import NamedTuple

from hollownode.kube.timestamps import parse_timestamp
from hollownode.simulation.pod.spec import PodSpec

SIMKUBE_TIMES = ("simkube.io/kwok-stage-complete-time", "simkube.kwok.io/stage-complete-time")  # the present, the older
KWOK_DELAY, KWOK_JITTER = (f"pod-complete.stage.kwok.x-k8s.io/{name}" for name in ("delay", "jitter-delay"))
END_ANNOTATIONS = frozenset((*SIMKUBE_TIMES, KWOK_DELAY, KWOK_JITTER))
SIMKUBE_MARK = b"stage-complete-time"
"""What an encoded Pod contains if it has one of SimKube's annotations."""
MALFORMED = "it is neither a duration such as 90s or 1h30m, nor an RFC 3339 time such as 2030-01-02T15:04:05Z"

_LONGEST = 100
_UNITS = {"ns": 1e-9, "us": 1e-6, "\u00b5s": 1e-6, "\u03bcs": 1e-6, "ms": 1e-3, "s": 1, "m": 60, "h": 3600}
_PART = re.compile(rf"(\d+(?:\.\d*)?|\.\d+)({'|'.join(_UNITS)})", re.ASCII)
_DURATION = re.compile(rf"[+-]?(?:0|(?:{_PART.pattern})+)", re.ASCII)
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)", re.ASCII)


class Delay(NamedTuple):
    seconds: float
    from_epoch: bool = False

    def after(self, started: float) -> float:
        return self.seconds - started if self.from_epoch else self.seconds


class EndTime(NamedTuple):
    earliest: Delay
    latest: Delay

    def run_time(self, uid: str, started: float) -> float:
        """KWOK's jitter is an upper bound, which wins even if it is below the delay. One draw serves the whole pod."""
        earliest, latest = self.earliest.after(started), self.latest.after(started)
        return max(0, Random(uid).uniform(min(earliest, latest), latest))


def parse_delay(text: str) -> Delay | None:
    """KWOK takes either form in any of these annotations. Its durations are Go's, so they need a unit."""
    if not text or len(text) > _LONGEST:
        return None
    if _DURATION.fullmatch(text):
        seconds = sum(float(number) * _UNITS[unit] for number, unit in _PART.findall(text))
        return Delay(-seconds if text[0] == "-" else seconds)
    if _TIME.fullmatch(text):
        with suppress(ValueError):
            return Delay(parse_timestamp(text), from_epoch=True)
    return None


def read_end_time(pod: PodSpec) -> EndTime | None:
    if END_ANNOTATIONS.isdisjoint(pod.annotations):
        return None
    for key in SIMKUBE_TIMES:
        if moment := parse_delay(pod.annotations.get(key, "")):
            return EndTime(moment, moment)
    # KWOK's stage selects the pods of Jobs. Other batch pods count too, but a server under KWOK ran on regardless.
    if pod.owner[0] != "Job" and pod.restart_policy == "Always":
        return None
    delay, jitter = (parse_delay(pod.annotations.get(key, "")) for key in (KWOK_DELAY, KWOK_JITTER))
    if jitter:
        return EndTime(delay or Delay(1), jitter)  # the stage's own delay is one second
    return EndTime(delay, delay) if delay else None
