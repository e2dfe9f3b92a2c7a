"""The `pods` section of a profile: what containers do. Pod annotations take the same values."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from random import Random
from statistics import NormalDist
from typing import Annotated, Self

from pydantic import Field, PlainSerializer, PlainValidator

from hollownode.kube.quantity import parse_duration
from hollownode.profile.usage import CpuUsage, LeaseName, MemoryUsage
from hollownode.profile.values import TEXT_OR_NUMBER, Duration, Port, Section, Share

_P99 = NormalDist().inv_cdf(0.99)


@dataclass(frozen=True, slots=True)
class Distribution:
    """A duration: `30s`, `forever`, `10s..2m` (uniform), `exponential MEAN` or `lognormal MEDIAN P99`."""

    text: str
    shape: str
    first: float
    second: float = 0

    @classmethod
    def parse(cls, value: object) -> Self:
        text = str(value)
        match text.replace("..", " .. ").split():
            case ["forever"]:
                return cls(text, "fixed", math.inf)
            case [fixed]:
                return cls(text, "fixed", parse_duration(fixed))
            case [low, "..", high] if parse_duration(low) <= parse_duration(high):
                return cls(text, "uniform", parse_duration(low), parse_duration(high))
            case ["exponential", mean]:
                return cls(text, "exponential", parse_duration(mean))
            case ["lognormal", median, p99] if 0 < parse_duration(median) <= parse_duration(p99):
                return cls(text, "lognormal", parse_duration(median), parse_duration(p99))
        raise ValueError(f"{text!r} is not one of: 30s, forever, 10s..2m, exponential MEAN, lognormal MEDIAN P99")

    def sample(self, random: Random) -> float:
        match self.shape:
            case "uniform":
                return random.uniform(self.first, self.second)
            case "exponential":
                return self.first * random.expovariate(1)
            case "lognormal":
                return self.first * random.lognormvariate(0, math.log(self.second / self.first) / _P99)
        return self.first


@dataclass(frozen=True, slots=True)
class ProbeResults:
    """What a probe answers as its container ages: `success`, `failure`, or `failure 30s, success 5m, failure`."""

    text: str
    steps: tuple[tuple[float, bool], ...]  # (the age at which the step ends, its result)

    @classmethod
    def parse(cls, value: object) -> Self:
        text, age = str(value), 0.0
        steps = []
        *timed, last = parts = [part.split() for part in text.split(",")]
        if len(last) != 1 or any(len(p) != 2 for p in timed) or any(p[0] not in ("success", "failure") for p in parts):
            raise ValueError(f"{text!r} is not success, failure, or steps such as 'failure 30s, success'")
        for result, duration in timed:
            age += parse_duration(duration)
            steps.append((age, result == "success"))
        return cls(text, (*steps, (math.inf, last[0] == "success")))

    def at(self, age: float) -> tuple[float, bool]:
        """The age until which the present result lasts, and that result."""
        return next(step for step in self.steps if age < step[0])


_AS_TEXT = PlainSerializer(lambda value: value.text)
Durations = Annotated[Distribution, PlainValidator(Distribution.parse), _AS_TEXT, TEXT_OR_NUMBER]
Results = Annotated[ProbeResults, PlainValidator(ProbeResults.parse), _AS_TEXT, TEXT_OR_NUMBER]


class Behaviour(Section):
    """What a container does. A key left out falls to the next source: annotation, rule, command, default."""

    run_time: Durations | None = None
    """How long it runs before it exits."""
    exit_code: int | None = Field(None, ge=0, le=255)
    """Its exit code when it ends by itself."""
    failure_rate: Share | None = None
    """The share of runs that fail (with `exitCode`, or 1); the others exit 0."""
    start_delay: Durations | None = None
    """How long the runtime takes to start it."""
    stop_time: Durations | None = None
    """How long it takes to exit after SIGTERM. Past the grace period it is killed and exits 137."""
    pull_failure_rate: Share | None = None
    """The share of its image pulls that fail."""
    startup_probe: Results | None = None
    readiness_probe: Results | None = None
    liveness_probe: Results | None = None
    cpu_usage: CpuUsage | None = None
    """Such as `250m`, `40%` of its request, `100m..2 every 1h, noise 10%` or `4, shared` among ready replicas."""
    memory_usage: MemoryUsage | None = None
    """Such as `300Mi`, `80%` of its request or `100Mi..1Gi over 10m`. Over its limit it is OOMKilled."""
    leader_lease: LeaseName | None = None
    """A leader-election Lease, as NAME in the pod's namespace or as NAMESPACE/NAME."""
    leader_cpu_usage: CpuUsage | None = None
    """Replaces `cpuUsage` while the pod holds `leaderLease`."""
    leader_memory_usage: MemoryUsage | None = None
    """Replaces `memoryUsage` while the pod holds `leaderLease`."""


class Match(Section):
    """Which containers a rule or an agent is for. Every key given must match; `*` and `?` are wildcards."""

    labels: dict[str, str] = Field(default_factory=dict)
    namespace: str = "*"
    container: str = "*"
    image: str = "*"
    """The image as the pod spells it."""
    service_account: str = "*"
    """The name of the pod's ServiceAccount."""

    def matches(self, namespace: str, labels: Mapping[str, str], account: str, container: str, image: str) -> bool:
        return (
            fnmatchcase(namespace, self.namespace)
            and fnmatchcase(account, self.service_account)
            and fnmatchcase(container, self.container)
            and fnmatchcase(image, self.image)
            and all(key in labels and fnmatchcase(labels[key], value) for key, value in self.labels.items())
        )


class Reply(Section):
    """What a command answers under `kubectl exec`."""

    command: str = Field(min_length=1)
    """The command and its arguments, joined by spaces. `*` and `?` are wildcards."""
    stdout: str = ""
    stderr: str = ""
    exit_code: int = Field(0, ge=0, le=255)
    delay: Duration = 0
    """How long it runs before it answers."""


class Rule(Behaviour):
    """The keys that are added here have no annotation, so that a pod cannot set them."""

    match: Match = Match.as_default()
    replies: tuple[Reply, ...] = Field((), alias="exec")
    """The first whose command matches is given."""
    port_forward: dict[Port, Port] = Field(default_factory=dict)
    """For a port of the pod, the port on hollownode's loopback that `kubectl port-forward` reaches."""


class PodSettings(Section):
    rules: tuple[Rule, ...] = ()
    """For each key, the first matching rule that gives it wins."""
    init_run_time: Durations = Distribution.parse("1s..2s")
    """How long an ordinary init container runs when nothing else says."""
    job_run_time: Durations | None = None
    """How long a Job's container runs if its command does not say. `forever` keeps every Job running."""
