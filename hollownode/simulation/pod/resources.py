"""A pod's requests and limits as a whole, from those of its containers."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hollownode.kube.objects import Json
from hollownode.kube.quantity import PAGE, add_quantities, amount, canonical, format_bytes, parse_quantity

MIN_SHARES, MIN_CPU_LIMIT = 2, 10  # in millicores; a cgroup can have no less


class Resourced(NamedTuple):
    """The `resources` of a pod's parts."""

    containers: Sequence[Json]
    init_containers: Sequence[tuple[Json, bool]]
    """Each with whether it is a sidecar."""
    pod: Json
    overhead: Mapping[str, str]

    def total(self, side: str) -> dict[str, str]:
        """The most that the pod needs at once: each init container runs beside the sidecars before it."""
        lasting: dict[str, str] = {}
        sidecars: dict[str, str] = {}
        for resources in self.containers:
            lasting = _sum(lasting, resources.get(side, {}))
        stages = []
        for resources, is_sidecar in self.init_containers:
            if is_sidecar:
                lasting, sidecars = _sum(lasting, resources.get(side, {})), _sum(sidecars, resources.get(side, {}))
            else:
                stages.append(_sum(resources.get(side, {}), sidecars))
        for resource, quantity in (item for stage in stages for item in stage.items()):
            if resource not in lasting or parse_quantity(quantity) > parse_quantity(lasting[resource]):
                lasting[resource] = quantity
        lasting |= self.pod.get(side, {})
        return _sum(
            lasting, {key: value for key, value in self.overhead.items() if side == "requests" or key in lasting}
        )

    def allocated(self) -> Json:
        """The pod's status.resources until it is Running."""
        return {side: total for side in ("limits", "requests") if (total := self.total(side))}

    def in_cgroup(self, before: Json) -> Json:
        """Its status.resources from then on.

        The cgroup has a limit only if the pod or each of its containers has. Otherwise the one `before` stays.
        """
        wanted, most = self.total("requests"), self.total("limits")
        requests, limits = dict(self.pod.get("requests", {})), dict(self.pod.get("limits", {}))
        for resource in ("cpu", "memory"):
            if not self._limits(resource) and resource in before.get("limits", ()):
                limits[resource] = before["limits"][resource]
        if (millicores := amount("cpu", wanted.get("cpu", "0"))) > MIN_SHARES:
            requests["cpu"] = canonical(f"{millicores}m")
        if "memory" in wanted:
            requests.setdefault("memory", wanted["memory"])
        if self._limits("cpu") and (millicores := amount("cpu", most["cpu"])) > MIN_CPU_LIMIT:
            limits["cpu"] = canonical(f"{millicores}m")
        if self._limits("memory"):
            limits["memory"] = format_bytes(amount("memory", most["memory"]) // PAGE * PAGE)
        return {side: values for side, values in (("limits", limits), ("requests", requests)) if values}

    def _limits(self, resource: str) -> bool:
        def limits(resources: Json) -> bool:
            return parse_quantity(resources.get("limits", {}).get(resource, "0")) > 0

        return limits(self.pod) or all(map(limits, (*self.containers, *(one for one, _ in self.init_containers))))


def pod_requests(spec: Json) -> dict[str, int]:
    """What a pod holds on its node, in millicores and bytes."""
    parts = Resourced(
        [one.get("resources", {}) for one in spec["containers"]],
        [(one.get("resources", {}), one.get("restartPolicy") == "Always") for one in spec.get("initContainers", ())],
        spec.get("resources", {}),
        spec.get("overhead", {}),
    )
    return amounts(parts.total("requests"))


def amounts(quantities: Mapping[str, str]) -> dict[str, int]:
    """The result is shared with others who ask for the same, so it must never be changed."""
    return _amounts(tuple(quantities.items()))


@lru_cache(maxsize=1024)
def _amounts(quantities: tuple[tuple[str, str], ...]) -> dict[str, int]:
    return {resource: amount(resource, quantity) for resource, quantity in quantities}


def _sum(first: Mapping[str, str], second: Mapping[str, str]) -> dict[str, str]:
    return {**first, **{key: add_quantities(first[key], one) if key in first else one for key, one in second.items()}}
