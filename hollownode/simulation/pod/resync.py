"""When a pod is synced again although nothing has changed.

A kubelet does so about once a minute, and sooner after a sync that failed. For most pods that sends nothing, so they
have no timer until something happens that such a sync would notice.
"""

import math
from collections.abc import Callable

from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.runtime import SyncResult
from hollownode.simulation.timeline import Timer

PERIOD, AFTER_ERROR, JITTER = 60, 10, 1.5
_MEAN_PERIOD = PERIOD * (1 + JITTER) / 2


class Resync:
    __slots__ = ("_due", "_timer")

    def __init__(self) -> None:
        self._due = math.inf
        self._timer: Timer | None = None

    def plan(self, host: Host, result: SyncResult) -> None:
        """Choose the time of the next one, after a sync with this result."""
        period: float = AFTER_ERROR if result.errors else PERIOD
        if result.retry_at < math.inf and host.kubelet.syncs_when_back_off_ends:
            period = min(max(result.retry_at - host.now, 0), PERIOD)
        self.cancel()
        self._due = host.now + period * host.random.uniform(1, JITTER)

    def arm(self, host: Host, sync: Callable[[], None]) -> None:
        """Have the next one carried out."""
        if self._timer and self._timer.callback:
            return
        if (late := host.now - self._due) > 0:
            self._due += math.ceil(late / _MEAN_PERIOD) * _MEAN_PERIOD
        self._timer = host.timeline.at(self._due, sync)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
