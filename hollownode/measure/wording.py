"""Formats figures and verdicts, for both the terminal and the HTML page."""

import math
from collections.abc import Sequence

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


def clock(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    return f"{minutes}:{second:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def as_sentence(text: str) -> str:
    """Names such as etcd, hollownode and kube-apiserver keep their small letter."""
    first = text.partition(" ")[0]
    plain = first.isalpha() and first not in ("etcd", "hollownode", "kubectl")
    return (text[:1].upper() + text[1:] if plain else text) + "." * (text[-1:] not in ".!?")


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
    version = run.kubernetes_version and f", Kubernetes {run.kubernetes_version}"
    return f"{counted(run.nodes, 'node')}{pods}, {run.seconds:.0f} s{version}{_options(run)}"


def sandbox_options(run: Measurement) -> str:
    if not run.sandbox:
        return ""
    return " ".join(["--fast-timers"] * run.sandbox.fast_timers + [f"--flag {flag}" for flag in run.sandbox.flags])


def _options(run: Measurement) -> str:
    return f", in a sandbox with {options}" if (options := sandbox_options(run)) else ""


def conclusion(comparison: Comparison) -> str:
    wrong, right = comparison.count(Verdict.MISMATCH), comparison.count(Verdict.MATCH)
    if wrong:
        return f"Mismatch in {wrong} of {wrong + right} figures"
    return f"Match in all {right} figures" if right else "No match: the runs have no figure in common"


def printable(text: str) -> str:
    """Escape control characters, so that a name from a cluster cannot send escape sequences to the terminal."""
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)
