"""The file that `measure` saves. Every release opens every earlier file, so new fields need defaults.

Times are seconds and sizes bytes. None always means "not measured", never zero.
"""

from datetime import datetime
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from hollownode.errors import InputError
from hollownode.inventory.documents import read_documents

FORMAT = "hollownode.io/measurement"
VERSION = 1
MAX_BYTES = 64 * 2**20

NonNegative = Annotated[float, Field(ge=0, le=1e18)]
Count = Annotated[int, Field(ge=0, le=10**18)]


class Record(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True, serialize_by_alias=True)


class Timing(Record):
    count: Count
    mean: NonNegative
    mean_error: NonNegative = 0
    """The standard error of the mean, from how it varied during the run."""
    p50: NonNegative | None = None
    p90: NonNegative | None = None
    p99: NonNegative | None = None
    p50_error: NonNegative | None = None
    """Set only if each sample was timed. A histogram's percentiles are interpolated, and have no error estimate."""


class Call(Record):
    verb: str
    resource: str
    subresource: str = ""
    scope: str = ""
    count: Count
    failed: Count = 0
    """Answered with 429 or 5xx."""
    throttled: Count | None = None
    """Answered with 429."""
    latency: Timing | None = None
    response_bytes: NonNegative | None = None

    @property
    def name(self) -> str:
        path = "/".join(filter(None, (self.resource, self.subresource)))
        return f"{self.verb} {path}" + (f" ({self.scope})" if self.scope else "")


class BodyTotals(Record):
    count: Count
    bytes: NonNegative


class WatchEvents(Record):
    sent: Count
    encoded_bytes: NonNegative
    """An event that many watches receive is encoded, and so sized, only once for each format."""


class Sample(Record):
    """A component's use in the interval that ends `at` seconds into the run."""

    at: NonNegative
    cores: NonNegative
    memory: NonNegative


class ComponentUsage(Record):
    cores: NonNegative
    cores_error: NonNegative = 0
    memory: NonNegative
    peak_memory: NonNegative
    samples: list[Sample] = []


class Sizes(Record):
    """Object sizes, as compact JSON with managedFields. Each section's size is a mean, and they sum to `mean`."""

    sampled: Count
    mean: NonNegative
    median: NonNegative
    max: NonNegative
    sections: dict[str, NonNegative] = {}


class Etcd(Record):
    size_bytes: NonNegative | None = None
    writes: Count | None = None
    writes_per_second: NonNegative | None = None


class SandboxSettings(Record):
    fast_timers: bool = False
    flags: list[str] = []
    """Each is COMPONENT:NAME=VALUE, without any value that may be a credential."""


class Percentiles(Record):
    p50: NonNegative
    p90: NonNegative
    p99: NonNegative


class TimelinePeriod(Record):
    """What happened in the `seconds` that end `at` seconds into the run."""

    at: NonNegative
    seconds: NonNegative
    calls: Count | None = None
    throttled: Count | None = None
    errors: Count | None = None
    api_latency: Percentiles | None = None
    """Of the slowest kind of call for one object. `list_latency` is of the slowest kind of LIST."""
    list_latency: Percentiles | None = None
    pod_startup: Percentiles | None = None
    """Of the pods that were created in this period, timed as for `Measurement.slo_startup`."""
    nodes: Count | None = None
    running_pods: Count | None = None
    pending_pods: Count | None = None


class ClientLoad(Record):
    """One kind of call by one client. Where only flow schemas tell clients apart, verb and resource are empty."""

    client: str
    verb: str = ""
    resource: str = ""
    count: Count
    seconds: NonNegative
    """How long the apiserver took over them in all. A watch counts as a call that takes no time."""
    failed: Count = 0


class Header(Record):
    """What every version of a saved format starts with."""

    format: str = FORMAT
    version: int = VERSION


class Measurement(Header):
    started: datetime
    seconds: Annotated[float, Field(ge=1e-3, le=1e9)]
    around_command: bool = False
    interrupted: bool = False
    kubernetes_version: str = ""
    sandbox: SandboxSettings | None = None
    """None if the cluster is not a sandbox."""
    nodes: Count
    """The peak number of nodes during the run. `running_pods` is a peak too."""
    running_pods: Count | None = None
    apiservers: Count = 1
    complete: bool = True
    """False when some apiserver's counters are missing for much of the run, so that totals are too low."""
    notes: list[str] = []
    calls: list[Call] | None = None
    own_calls: list[Call] = []
    request_bodies: dict[str, BodyTotals] | None = None
    watch_events: dict[str, WatchEvents] | None = None
    watches: dict[str, NonNegative] | None = None
    probe: dict[str, Timing] = {}
    pod_startup: dict[str, Timing] = {}
    slo_startup: Timing | None = None
    """Start-up as Kubernetes' SLO has it: of schedulable pods with no claim, less image pulls and init containers."""
    stuck_pods: Count = 0
    """How many of those had waited for over 30 s when they or the run ended. They count with that time."""
    components: dict[str, ComponentUsage] = {}
    sizes: dict[str, Sizes] = {}
    objects: dict[str, Count] = {}
    etcd: Etcd = Etcd()
    timeline: list[TimelinePeriod] = []
    clients: list[ClientLoad] = []


SavedT = TypeVar("SavedT", bound=Header)


def load(path: Path) -> Measurement:
    return load_saved(path, Measurement)


def load_saved(path: Path, *models: type[SavedT]) -> SavedT:
    """Open a file of the format of any of the models."""
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_BYTES >> 20} MiB for a measurement")
    documents = read_documents(str(path))
    claimed = documents[0].get("format") if documents and isinstance(documents[0], dict) else None
    if not (model := next((each for each in models if each.model_fields["format"].default == claimed), None)):
        raise InputError(f"{path} is not a measurement; make one with `hollownode measure -o FILE`")
    if len(documents) > 1:
        raise InputError(f"{path} holds {len(documents)} documents; give each measurement as a file of its own")
    try:
        if (version := Header.model_validate(documents[0]).version) > (known := model.model_fields["version"].default):
            raise InputError(f"{path} has format version {version} and this release reads {known}; upgrade hollownode")
        return model.model_validate(documents[0])
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{path} is damaged at {'.'.join(map(str, first['loc']))!r}: {first['msg']}") from None
