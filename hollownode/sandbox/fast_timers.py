"""The control plane's share of --fast-timers. `fleet/preflight/timers.py` has the nodes' share."""

import contextlib
from collections.abc import Sequence

from hollownode.kube.quantity import parse_duration
from hollownode.sandbox.user_flags import UserFlag

GRACE_SECONDS = 8
TOLERATION_SECONDS = 2

# --node-startup-grace-period keeps its default. It counts only for a Node that has never had a status, and a machine
# that an autoscaler has just asked for boots no faster here.
FLAGS = {
    "kube-apiserver": [
        f"--default-not-ready-toleration-seconds={TOLERATION_SECONDS}",
        f"--default-unreachable-toleration-seconds={TOLERATION_SECONDS}",
    ],
    "kube-controller-manager": [
        "--node-monitor-period=500ms",  # a loss takes three passes: to see the last renewal, to mark, and to taint
        f"--node-monitor-grace-period={GRACE_SECONDS}s",
        # The limiter has a burst of one, and once it is empty the controller sleeps for 100 ms. At this rate it is
        # full again before a taint has been written.
        "--node-eviction-rate=1000",
        # Only a zone with no ready node reaches this, and such a zone is evicted at the full rate. So neither the
        # secondary rate nor the size of the cluster ever counts.
        "--unhealthy-zone-threshold=1",
    ],
}


def grace_seconds(flags: Sequence[UserFlag]) -> float:
    """How long a node may be silent under fast timers, which the user's flag may have changed."""
    seconds: float = GRACE_SECONDS
    for flag in flags:
        if (flag.component, flag.name) == ("kube-controller-manager", "node-monitor-grace-period"):
            with contextlib.suppress(ValueError):  # the controller manager will say what is wrong with it
                seconds = parse_duration(flag.value or "")
    return seconds
