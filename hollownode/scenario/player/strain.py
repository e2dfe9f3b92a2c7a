"""Whether hollownode or this machine, and not the cluster, set the figures."""

import statistics
from collections.abc import Sequence
from itertools import pairwise

from hollownode.api.process import Strain
from hollownode.fleet.processes.warnings import BUSY, SLOW_LOOP_SECONDS, WINDOW
from hollownode.scenario.result import SizeResult

SATURATED_SECONDS = 10
"""Any work fills a small machine for a moment, so it counts as the bottleneck only after this long."""


def assess(size: SizeResult, strains: Sequence[Sequence[Strain]], began: float, cores: int, *, sandbox: bool) -> None:
    """Fill in the size's bottlenecks and headroom, from the strain of each of the fleets' processes."""

    def where(at: float) -> str:
        return f", first in step {step}" if (step := size.step_at(at)) else ""

    during = [[each for each in process if each.at >= began] for process in strains]
    busy = [
        (window[-1].at - began, statistics.fmean(each.busy for each in window))
        for process in during
        for end in range(min(WINDOW, len(process)), len(process) + 1)
        if (window := process[max(0, end - WINDOW) : end])
    ]
    late = [(each.at - began, each.loop_lag) for process in during for each in process]
    if over := [at for at, share in busy if share > BUSY]:
        size.bottlenecks.append(
            f"hollownode used all of a core{where(min(over))}, so its nodes were slower than real ones; "
            "give the fleet more `workers`."
        )
    if over := [at for at, lag in late if lag > SLOW_LOOP_SECONDS]:
        size.bottlenecks.append(
            f"The nodes' timers ran up to {max(lag for _, lag in late):.1f} s late{where(min(over))}, "
            "which adds to pod start-up and thins out their requests."
        )
    health = size.health
    full = [(now.at, now.at - before.at) for before, now in pairwise(health) if now.machine_cpu > BUSY]
    if (seconds := sum(length for _, length in full)) >= SATURATED_SECONDS:
        size.bottlenecks.append(
            f"This machine's {cores} cores were all in use for {seconds:.0f} s{where(full[0][0])}"
            + (", and the control plane shares them with the nodes." if sandbox else ".")
        )
    if busy and health:
        size.headroom = (
            f"hollownode used at most {max(share for _, share in busy):.0%} of a core, and its timers ran at most "
            f"{max(lag for _, lag in late):.1f} s late. This machine's {cores} cores were "
            f"{statistics.fmean(each.machine_cpu for each in health):.0%} busy on average."
        )
    last = [process[-1] for process in strains if process]
    if crashes := sum(each.crashes for each in last):
        size.bottlenecks.append(f"hollownode had {crashes:,} internal errors, after which nodes started again.")
    size.notes += dict.fromkeys(notice for each in last for notice in each.notices)
