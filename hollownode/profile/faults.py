"""The `faults` section of a profile: faults that strike by themselves."""

from hollownode.profile.behaviour import Durations
from hollownode.profile.values import Interval, Section


class FaultRate(Section):
    kind: str
    """Any kind that `hollownode fault` takes: a built-in one, or one that follows from a condition of this profile."""
    mean_time_between: Interval
    """For one node. A fleet of 1,000 with `1000m` sees one such fault a minute."""
    duration: Durations | None = None
    """Left out, a restart or reboot takes its usual time and any other fault lasts until it is cleared."""
