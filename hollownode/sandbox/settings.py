"""`settings.json`, from which a fleet and a measurement in other processes learn how the sandbox was started."""

import json
from collections.abc import Sequence

from hollownode.sandbox import fast_timers
from hollownode.sandbox.scheduler_config import SchedulerConfig
from hollownode.sandbox.user_flags import UserFlag

FILE = "settings.json"


def describe(flags: Sequence[UserFlag], fast: bool, scheduler: SchedulerConfig | None) -> str:
    def shown(flag: UserFlag) -> str:
        # Two configurations often have the same file name.
        if scheduler and (flag.component, flag.name) == ("kube-scheduler", "config"):
            return f"{flag.shareable}#{scheduler.digest}"
        return flag.shareable

    timers = {"nodeMonitorGraceSeconds": fast_timers.grace_seconds(flags)} if fast else None
    return json.dumps({"fastTimers": timers, "flags": [shown(flag) for flag in flags]}, indent=2)
