"""The `faults` section of a profile: faults that strike by themselves."""

from pydantic import Field

from hollownode.profile.behaviour import Durations
from hollownode.profile.values import Interval, Section

KIND_PATTERN = r"^[a-z][a-z0-9-]{0,62}$"


class FaultRate(Section):
    kind: str = Field(pattern=KIND_PATTERN)
    """Any kind that `hollownode fault` takes."""
    mean_time_between: Interval
    """For one node. A fleet of 1,000 with `1000m` sees one such fault a minute."""
    duration: Durations | None = None
    """Left out, a restart or reboot takes its usual time and any other fault lasts until it is cleared."""
