"""The scenario format. Every release opens every earlier file, so a new key needs a default."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, create_model, model_validator

from hollownode.defaults import DEFAULT_NODES, DEFAULT_PROFILE, WAIT_SECONDS
from hollownode.fleet.options import MAX_WORKERS, Traffic
from hollownode.kube.names import DNS_LABEL, DNS_LABEL_RULE
from hollownode.kube.quantity import parse_quantity
from hollownode.machine.blueprint import MAX_NODES
from hollownode.profile.values import TEXT_OR_NUMBER, Duration, Interval, Section, Size
from hollownode.scenario.kubectl_arguments import kubectl_arguments
from hollownode.scenario.objectives import OBJECTIVES

VERSION = 1
MAX_STEPS, MAX_FLEETS, MAX_COPIES, MAX_SECONDS = 1000, 32, 1_000_000, 7 * 86400


def _fleet_name(name: str) -> str:
    if not DNS_LABEL.fullmatch(name):
        raise ValueError(f"a fleet's name has {DNS_LABEL_RULE}")
    return name


def _at_most_a_week(seconds: float) -> float:
    if seconds > MAX_SECONDS:
        raise ValueError("should be at most 7d")
    return seconds


def _share(text: object) -> object:
    """A bare 0.5 could be a half or half a percent."""
    if not isinstance(text, str) or not re.fullmatch(r"0|[0-9]{0,3}\.?[0-9]{1,9} ?%", text):
        raise ValueError("should be a percentage with its sign, such as 1% or 0.5%")
    return text.removesuffix("%")


def _amount(text: str) -> float:
    return float(parse_quantity(text))


def _short_for(key: str, schema: Any) -> BeforeValidator:
    """Lets a step be written as the value of its main key alone."""
    return BeforeValidator(lambda value: value if isinstance(value, dict) else {key: value}, schema)


Text = Annotated[str, Field(min_length=1)]
Seconds = Annotated[Duration, AfterValidator(_at_most_a_week)]
Positive = Annotated[int, Field(ge=1, le=MAX_NODES)]
NodeCount = Annotated[int, Field(ge=0, le=MAX_NODES)]
Percent = Annotated[float, Field(gt=0, le=100), BeforeValidator(lambda text: str(text).rstrip(" %")), TEXT_OR_NUMBER]
Component = Literal["apiserver", "kube-apiserver", "etcd"]
Command = Annotated[
    tuple[str, ...],
    BeforeValidator(kubectl_arguments),
    WithJsonSchema({"type": ["string", "array"], "items": {"type": ["string", "number"]}}),
]


class FleetSpec(Section):
    profile: Text = DEFAULT_PROFILE
    """A built-in profile's name, or a path from the scenario's folder."""
    nodes: NodeCount = DEFAULT_NODES
    instance_type: Text | None = None
    set: dict[str, Any] = {}
    """Changes to the profile, with the keys of --set."""
    seed: int = 0
    workers: Annotated[int, Field(ge=1, le=MAX_WORKERS)] = 1
    traffic: Traffic = Traffic.KUBELET


class ManifestStep(Section):
    file: Text
    """A file or folder of manifests, from the scenario's folder."""
    copies: Annotated[int, Field(ge=1, le=MAX_COPIES)] | None = None
    """Make each object this many times. --times then multiplies the copies, and not their replicas."""


class WaitStep(Section):
    until: Literal["ready"] = "ready"
    timeout: Seconds = WAIT_SECONDS
    unready: Annotated[int, Field(ge=0, le=10**9)] = 0
    """How many pods may stay unready, here and in the recoveries that follow."""


class FaultStep(Section):
    kind: Text
    """Any kind that `hollownode fault` takes, or `clear`."""
    fleet: Text | None = None
    zone: Text | None = None
    selector: Text | None = None
    count: Positive | None = None
    percent: Percent | None = None
    seconds: Annotated[Interval, AfterValidator(_at_most_a_week)] | None = Field(None, alias="for")
    """The next step begins at once, while the fault lasts."""


class ScaleStep(Section):
    fleet: Text | None = None
    nodes: NodeCount
    drain: bool = False
    timeout: Seconds = WAIT_SECONDS


class KubectlStep(Section):
    command: Command
    """kubectl's arguments. No shell reads them."""
    timeout: Seconds = WAIT_SECONDS


class ChurnStep(Section):
    pods_per_second: Annotated[float, Field(ge=0.001, le=1000)]
    seconds: Seconds = Field(alias="for")
    lifetime: Seconds = 10
    """How long each pod runs before it is deleted."""
    fleet: Text | None = None
    background: bool = False
    """Whether the next step begins at once."""


class ReplaceStep(Section):
    fleet: Text | None = None
    percent: Percent = 100
    at_once: Positive | None = None
    """How many nodes are added before as many are drained and removed. Default: a tenth of the fleet."""
    set: dict[str, Any] = {}
    """How the new nodes' profile differs, with the keys of --set."""
    timeout: Seconds = WAIT_SECONDS
    """For each boot and each drain."""


class MeasureStep(Section):
    when: Literal["start"]
    """The steps before it set the cluster up, and are not measured."""


class RestartStep(Section):
    component: Component
    seconds: Seconds = Field(0, alias="for")
    """How long it stays down before it is started again."""


_NodeAction = FaultStep | ScaleStep | ReplaceStep
Action = _NodeAction | ManifestStep | WaitStep | KubectlStep | ChurnStep | RestartStep | MeasureStep | float
_Manifests = Annotated[ManifestStep, _short_for("file", ManifestStep | Text)]


class ScenarioStep(Section):
    """Exactly one of these keys."""

    apply: _Manifests | None = None
    delete: _Manifests | None = None
    wait: Annotated[WaitStep, _short_for("until", WaitStep | Literal["ready"])] | None = None
    sleep: Seconds | None = None
    measure: Annotated[MeasureStep, _short_for("when", Literal["start"])] | None = None
    fault: Annotated[FaultStep, _short_for("kind", FaultStep | Literal["clear"])] | None = None
    scale: ScaleStep | None = None
    kubectl: Annotated[KubectlStep, _short_for("command", KubectlStep | Command)] | None = None
    churn: ChurnStep | None = None
    replace_nodes: ReplaceStep | None = None
    restart: Annotated[RestartStep, _short_for("component", RestartStep | Component)] | None = None

    @model_validator(mode="after")
    def _one_action(self) -> Self:
        given = [field.alias for name, field in type(self).model_fields.items() if getattr(self, name) is not None]
        if len(given) > 1:
            raise ValueError(f"a step does one thing; start a new one with `- ` before {given[1]}")
        if not given:
            raise ValueError("this step is empty; give its key a value, as in `wait: ready` or `sleep: 30s`")
        return self

    @property
    def action(self) -> Action:
        found: Action = next(value for _, value in self if value is not None)
        return found


_LIMITS: dict[str, Any] = {
    "s": Seconds,
    "%": Annotated[float, Field(ge=0, le=100), BeforeValidator(_share), TEXT_OR_NUMBER],
    "": NodeCount,
    **dict.fromkeys(("B", "cores"), Annotated[Size, AfterValidator(_amount), TEXT_OR_NUMBER]),
}
_FIELDS: dict[str, Any] = {
    key.replace(".", "_"): (_LIMITS[each.unit] | None, Field(None, alias=key, description=f"Limits: {each.title}."))
    for key, each in OBJECTIVES.items()
}
Objectives = create_model("Objectives", __base__=Section, **_FIELDS)


class Scenario(Section):
    version: Annotated[Literal["1"], WithJsonSchema({"enum": [VERSION, str(VERSION)]})]
    description: str = ""
    fleets: Annotated[
        dict[Annotated[str, AfterValidator(_fleet_name)], FleetSpec], Field(min_length=1, max_length=MAX_FLEETS)
    ]
    steps: Annotated[tuple[ScenarioStep, ...], Field(min_length=1, max_length=MAX_STEPS)]
    objectives: Objectives | None = None
    """What must hold. Default: Kubernetes' scalability SLOs."""

    @property
    def limits(self) -> dict[str, float]:
        given = self.objectives or ()
        return {name.replace("_", "."): float(limit) for name, limit in given if limit is not None}


def json_schema() -> dict[str, Any]:
    schema = Scenario.model_json_schema()
    schema["$defs"]["ScenarioStep"] |= {"minProperties": 1, "maxProperties": 1}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": "hollownode scenario"}
