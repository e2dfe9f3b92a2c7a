"""Makes a workload larger or smaller, as `play --times` asks."""

import copy
import math
from collections.abc import Iterator, Sequence

from hollownode.kube.objects import Json
from hollownode.workloads.manifests import REQUIRED, claims_of, items_at, key_of, kind_of, pod_of, section

_REPLICATED = ("Deployment.apps", "StatefulSet.apps", "ReplicaSet.apps", "ReplicationController")
_JOB_PATHS = {"Job.batch": ("spec",), "CronJob.batch": ("spec", "jobTemplate", "spec")}
_LIMITS = {
    "PodDisruptionBudget.policy": ("minAvailable", "maxUnavailable"),
    "HorizontalPodAutoscaler.autoscaling": ("minReplicas", "maxReplicas"),
}


def multiplied(count: int, times: float) -> int:
    """What there is some of stays at one or more."""
    return max(math.floor(count * times + 0.5), min(count, 1))


class Multiplier:
    """Rounding is carried from each workload to the next, so that a thousand single pods at 0.1 are a hundred."""

    def __init__(self, times: float) -> None:
        self._times, self._carried = times, 0.0
        self.kept: list[str] = []
        """The workloads that cannot have more pods."""

    def objects(self, manifests: Sequence[Json], copies: int | None) -> Iterator[Json]:
        """With `copies`, it is their number that is multiplied, and not their replicas."""
        unshared = {key_of(each)[1:] for each in manifests if _is_unshared_claim(each)}
        for original in manifests:
            try:
                if copies is not None:
                    yield from _copies(original, multiplied(copies, self._times))
                elif kind_of(original) == "Pod":
                    yield from _copies(original, 1 if self._is_kept(original, unshared) else self._pods(1))
                else:
                    yield self._resized(copy.deepcopy(original), unshared)
            except ValueError as error:
                raise ValueError(f"{key_of(original)}: {error}") from None

    def _resized(self, manifest: Json, unshared: set[tuple[str, str]]) -> Json:
        kind = kind_of(manifest)
        if self._times == 1:
            return manifest
        if kind in _REPLICATED and not self._is_kept(manifest, unshared):
            spec = section(manifest, "spec")
            spec["replicas"] = self._pods(_count(spec, "replicas"))
        elif kind in _JOB_PATHS and not self._is_kept(manifest, unshared):
            spec = section(manifest, *_JOB_PATHS[kind])
            # A Job that gives neither has one completion, and one that gives only its parallelism has no set number.
            for key in ("completions", "parallelism"):
                if key == "parallelism" or spec.get(key) is not None or spec.get("parallelism") is None:
                    spec[key] = multiplied(_count(spec, key), self._times)
        for key in _LIMITS.get(kind, ()):
            if isinstance(count := section(manifest, "spec").get(key), int):
                # A budget that was rounded up could forbid every eviction.
                floor = key == "minAvailable"
                manifest["spec"][key] = int(count * self._times) if floor else multiplied(count, self._times)
        return manifest

    def _pods(self, count: int) -> int:
        exact = count * self._times + self._carried
        whole = max(0, math.ceil(exact - 1e-9)) if count else 0
        self._carried = exact - whole
        return whole

    def _is_kept(self, manifest: Json, unshared: set[tuple[str, str]]) -> bool:
        pod, key = pod_of(manifest), key_of(manifest)
        if self._times <= 1 or pod is None:
            return False
        if kept := any((key.namespace, claim) in unshared for claim in claims_of(pod)) or _is_one_to_a_zone(pod):
            self.kept.append(str(key))
        return kept


def _copies(manifest: Json, count: int) -> Iterator[Json]:
    """The first keeps the name, so that what refers to it still does."""
    for number in range(1, count + 1):
        one = copy.deepcopy(manifest)
        one["metadata"]["name"] += f"-copy-{number}" if number > 1 else ""
        yield one


def _count(spec: Json, key: str) -> int:
    if not isinstance(count := 1 if spec.get(key) is None else spec[key], int) or count < 0:
        raise ValueError(f"{key} should be a whole number")
    return count


def _is_unshared_claim(manifest: Json) -> bool:
    if kind_of(manifest) != "PersistentVolumeClaim":
        return False
    return "Many" not in str(section(manifest, "spec").get("accessModes"))


def _is_one_to_a_zone(pod: Json) -> bool:
    """Whether its pods must keep apart by something that more nodes do not bring more of."""
    affinity = section(pod, "spec").get("affinity")
    if not isinstance(affinity, dict) or not affinity.get("podAntiAffinity"):
        return False
    terms = items_at(section(affinity, "podAntiAffinity"), REQUIRED)
    return any(term.get("topologyKey") != "kubernetes.io/hostname" for term in terms)
