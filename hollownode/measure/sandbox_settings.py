"""How a measured sandbox was started, and where runs differ in that."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from hollownode.measure.measurement import Measurement, SandboxSettings
from hollownode.sandbox import settings


def read_settings(directory: Path | None) -> SandboxSettings | None:
    if not directory:
        return None
    try:
        saved = json.loads((directory / settings.FILE).read_bytes())
        return SandboxSettings(fast_timers=bool(saved["fastTimers"]), flags=saved["flags"])
    except (OSError, ValueError, LookupError, TypeError):
        return None


def differences(runs: Mapping[str, Measurement]) -> Iterator[str]:
    """A run that has no settings counts as one with usual timers and no flag."""
    chosen = {name: run.sandbox or SandboxSettings() for name, run in runs.items()}
    fast = [name for name, each in chosen.items() if each.fast_timers]
    if 0 < len(fast) < len(runs):
        yield f"the timers differ: --fast-timers, which multiplies Lease renewals, was on only in {_listed(fast)}"
    for flag in sorted({flag for each in chosen.values() for flag in each.flags}):
        if len(having := [name for name, each in chosen.items() if flag in each.flags]) < len(runs):
            yield f"the flags differ: --flag {flag} was set only in {_listed(having)}"


def _listed(names: list[str]) -> str:
    return ", ".join(map(str, names))
