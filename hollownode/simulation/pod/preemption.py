"""Which pods make way for a critical one. Follows the kubelet's pkg/kubelet/preemption."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hollownode.simulation.pod.admission import Refusal
from hollownode.simulation.pod.spec import PodSpec

Amounts = Mapping[str, int]
DEAREST_FIRST = ("Guaranteed", "Burstable", "BestEffort")


class Occupant(NamedTuple):
    """An admitted pod, and the resources that preempting it would free."""

    spec: PodSpec
    frees: Amounts


def choose_victims(critical: PodSpec, occupants: Iterable[Occupant], short: Amounts) -> list[Occupant] | Refusal:
    """Take victims from a QoS class only for what the lower classes cannot free. The lowest class is listed first."""
    candidates = [one for one in occupants if _may_preempt(critical, one.spec)]
    if lacking := _still_short(short, candidates):
        amounts = "".join(f"(res: {resource}, q: {count}), " for resource, count in lacking.items())
        return Refusal(
            "UnexpectedAdmissionError",
            "Unexpected error while attempting to recover from admission failure: preemption: error finding a set of "
            f"pods to preempt: no set of running pods found to reclaim resources: [{amounts}]",
        )
    victims: list[Occupant] = []
    for qos in DEAREST_FIRST:
        of_class = [one for one in candidates if one.spec.qos == qos]
        candidates = [one for one in candidates if one.spec.qos != qos]
        victims = _fewest(of_class, _still_short(short, [*candidates, *victims])) + victims
    return victims


def _may_preempt(critical: PodSpec, other: PodSpec) -> bool:
    # A static pod whose manifest gives no priority has none to compare, although its mirror pod shows 0.
    ranked = all(spec.priority or not spec.static for spec in (critical, other))
    return not other.critical or (ranked and critical.priority > other.priority)


def _fewest(candidates: list[Occupant], short: Amounts) -> list[Occupant]:
    """Repeatedly pick the pod that best covers the remaining shortfall. Ties go to the smallest pod."""

    def cost(one: Occupant) -> tuple[float, int, int]:
        distance = sum((left / short[resource]) ** 2 for resource, left in _still_short(short, [one]).items())
        return distance, one.frees.get("memory", 0), one.frees.get("cpu", 0)

    chosen = []
    while short:
        chosen.append(victim := min(candidates, key=cost))
        candidates = [one for one in candidates if one is not victim]
        short = _still_short(short, [victim])
    return chosen


def _still_short(short: Amounts, gone: list[Occupant]) -> Amounts:
    left = {resource: count - sum(one.frees.get(resource, 0) for one in gone) for resource, count in short.items()}
    return {resource: count for resource, count in left.items() if count > 0}
