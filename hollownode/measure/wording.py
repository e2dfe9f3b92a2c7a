"""Formats figures and verdicts, for both the terminal and the HTML page."""

import math

from hollownode.measure.comparison import Comparison, Estimate, Row, Verdict
from hollownode.measure.measurement import Measurement

_PREFIXES = {"s": ((1, "s"), (1e-3, "ms"), (1e-6, "µs")), "B": ((1e9, "GB"), (1e6, "MB"), (1e3, "kB"), (1, "B"))}


def amount(value: float | None, unit: str) -> str:
    if value is None:
        return "-"
    base, slash, rest = unit.partition("/")
    steps = _PREFIXES.get(base, ((1, base),))
    scale, label = next((step for step in steps if value >= step[0]), steps[-1]) if value else (1, base)
    scaled = value / scale
    return f"{f'{scaled:,.0f}' if scaled >= 100 else f'{scaled:.3g}'} {label}".rstrip() + slash + rest


def estimate(side: Estimate | None, unit: str) -> str:
    return amount(side.value if side else None, unit)


def ratio(row: Row) -> str:
    return "-" if row.ratio is None else "∞" if row.ratio == math.inf else f"{row.ratio:.2f}"


def title(row: Row) -> str:
    return short(row.name) + (", per node" if row.per_node else "")


def short(name: str) -> str:
    """Most calls are for one object, so that scope goes without saying."""
    return name.replace(" (resource)", "")


def describe(run: Measurement) -> str:
    pods = "" if run.running_pods is None else f", {run.running_pods:,} running pods"
    return f"{run.nodes:,} nodes{pods}, {run.seconds:.0f} s, Kubernetes {run.kubernetes_version}{_options(run)}"


def _options(run: Measurement) -> str:
    if not run.sandbox:
        return ""
    options = ["--fast-timers"] * run.sandbox.fast_timers + [f"--flag {flag}" for flag in run.sandbox.flags]
    return f", in a sandbox with {' '.join(options)}" if options else ""


def conclusion(comparison: Comparison) -> str:
    wrong, right = comparison.count(Verdict.MISMATCH), comparison.count(Verdict.MATCH)
    if wrong:
        return f"Mismatch in {wrong} of {wrong + right} figures"
    return f"Match in all {right} figures" if right else "No match: the runs have no figure in common"


def printable(text: str) -> str:
    """Escape control characters, so that a name from a cluster cannot send escape sequences to the terminal."""
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)
