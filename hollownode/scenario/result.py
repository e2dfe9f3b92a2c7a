"""The file that `play -o` saves. Every release opens every earlier file, so new fields need defaults.

Times are seconds since the size's measurement began. None means "not measured", never zero.
"""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from hollownode.measure.measurement import Count, Header, Measurement, NonNegative, Record


class FindingOutcome(StrEnum):
    HELD = "held"
    MISSED = "missed"
    UNMEASURED = "not measured"


class Finding(Record):
    """How one objective fared at one size."""

    objective: str
    """Its key in a scenario, such as podStartup.p99."""
    title: str
    unit: str
    """One of "s", "B", "cores", "%" (for a value from 0 to 100) and "" (for a count)."""
    limit: NonNegative
    value: NonNegative | None = None
    at_least: bool = False
    """The true value is higher, as when the cluster had not recovered by the end."""
    outcome: FindingOutcome
    detail: str = ""
    """What the value is of, such as the slowest call, or why there is none."""
    missed_at: NonNegative | None = None
    """When it first went over its limit, if it was missed."""


class Span(Record):
    """A step, or a fault or restart for as long as it lasted."""

    name: str
    start: NonNegative
    end: NonNegative


class Health(Record):
    """The fleets and the machine at one moment."""

    at: NonNegative
    nodes: Count
    ready_nodes: Count
    machine_cpu: NonNegative
    """The share of this machine's cores that was in use since the moment before, from 0 to 1."""


class Recovery(Record):
    after: str
    """The fault or restart."""
    since: NonNegative
    seconds: NonNegative
    recovered: bool
    """If not, `seconds` is how long it was watched."""


class SizeResult(Record):
    times: NonNegative = 1
    nodes: Count
    """How many the fleets start with."""
    objectives: list[Finding] = []
    steps: list[Span] = []
    """Those that began, in the scenario's order. Step 1 is the first."""
    faults: list[Span] = []
    failure: str = ""
    """Why the last of `steps` failed or, if there is none, why the fleets did not start."""
    interrupted: bool = False
    bottlenecks: list[str] = []
    """Sentences that say where hollownode or this machine, and not the cluster, may have set the figures."""
    headroom: str = ""
    """A sentence on how busy hollownode and this machine were. It is empty if that was not watched."""
    notes: list[str] = []
    """Sentences on anything else that limits the result. The measurement has notes of its own."""
    lost_nodes: dict[str, NonNegative] | None = None
    """When each node stopped being Ready with no fault to explain it."""
    recoveries: list[Recovery] = []
    health: list[Health] = []
    measurement: Measurement | None = None

    @property
    def passed(self) -> bool:
        held = all(finding.outcome is FindingOutcome.HELD for finding in self.objectives)
        return held and not self.failure and not self.interrupted

    def step_at(self, at: float) -> int | None:
        """The number of the step that was running in the moment before."""
        return max((number for number, step in enumerate(self.steps, 1) if step.start < at), default=None)


class PlayResult(Header):
    format: str = "hollownode.io/result"
    version: int = 1
    name: str
    """Of the scenario's file, or of the measurement's."""
    description: str = ""
    played: bool = True
    """False for a single measurement, which has one size and no steps, and may be of real nodes."""
    default_objectives: bool = False
    """The scenario gave none, so they are Kubernetes' scalability SLOs."""
    sizes: Annotated[list[SizeResult], Field(min_length=1)]
    """In the order in which they were played, which is the smallest first."""
    unplayed: list[NonNegative] = []
    """The values of --times that were not reached, after Ctrl-C."""

    @property
    def passed(self) -> bool:
        return all(size.passed for size in self.sizes) and not self.unplayed
