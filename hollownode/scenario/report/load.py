"""Who caused the load: calls and the apiserver's time, by client and by resource."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from hollownode.measure.measurement import ClientLoad, Measurement

_BUILT_IN_GROUP = re.compile(r"\.(apps|batch|policy|autoscaling|[a-z.]+\.k8s\.io)(?=/|$)")


class Contributor(NamedTuple):
    name: str
    calls: int
    failed: int
    call_share: float
    time_share: float
    parts: list["Contributor"]
    """Its kinds of call, the heaviest first."""


class Breakdown(NamedTuple):
    by: str
    rows: list[Contributor]
    """The heaviest first, by the larger of its two shares."""


def breakdowns(run: Measurement | None) -> list[Breakdown]:
    if not run:
        return []
    if any(each.resource for each in run.clients):
        return [Breakdown("Client", _ranked(run.clients, lambda each: each.client))]
    calls = [
        ClientLoad.model_construct(  # a product of two large numbers need not be valid
            client="",
            verb=call.verb,
            resource="/".join(filter(None, (call.resource, call.subresource))),
            count=call.count,
            seconds=call.latency.mean * call.latency.count if call.latency else 0,
            failed=call.failed,
        )
        for call in run.calls or ()
    ]
    found = (
        Breakdown("Flow schema", _ranked(run.clients, lambda each: each.client)),
        Breakdown(
            "Resource", _ranked(calls, lambda each: _resource(each).lstrip("/").partition("/")[0] or "other paths")
        ),
    )
    return [each for each in found if each.rows]


def first(rows: list[Contributor], count: int) -> list[Contributor]:
    """At most `count` rows that still add up, since the last stands for all that are left."""
    if len(rows) <= count:
        return rows
    rest = rows[count - 1 :]
    calls, failed = sum(row.calls for row in rest), sum(row.failed for row in rest)
    shares = sum(row.call_share for row in rest), sum(row.time_share for row in rest)
    return [*rows[: count - 1], Contributor(f"{len(rest):,} others", calls, failed, *shares, [])]


def percent(share: float) -> str:
    return "<1%" if 0 < share < 0.005 else f"{share:.0%}"


def _resource(load: ClientLoad) -> str:
    return _BUILT_IN_GROUP.sub("", load.resource)


def _ranked(loads: list[ClientLoad], name: Callable[[ClientLoad], str]) -> list[Contributor]:
    all_calls, all_seconds = sum(each.count for each in loads), sum(each.seconds for each in loads)

    def rank(group: Iterable[ClientLoad], key: Callable[[ClientLoad], str], nested: bool) -> list[Contributor]:
        groups = defaultdict(list)
        for each in group:
            if each.count and key(each):
                groups[key(each)].append(each)
        rows = [
            Contributor(
                label,
                calls := sum(each.count for each in members),
                sum(each.failed for each in members),
                calls / all_calls,
                sum(each.seconds for each in members) / (all_seconds or 1),
                rank(members, lambda each: f"{each.verb} {_resource(each)}".strip(), False) if nested else [],
            )
            for label, members in groups.items()
        ]
        return sorted(rows, key=lambda row: -max(row.call_share, row.time_share))

    return rank(loads, lambda each: name(each) or "unknown", True)
