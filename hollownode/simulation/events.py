"""What becomes of an event before it is sent: client-go's counting, aggregation and spam filter."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hollownode.kube.objects import Json
from hollownode.kube.timestamps import timestamp

MAX_OBJECTS = 4096
SIMILAR_LIMIT, SIMILAR_WINDOW = 10, 600
SPAM_BURST, SPAM_REFILL = 25, 300


class Event(NamedTuple):
    involved_object: Json
    type: str
    reason: str
    message: str


def event_name(involved_name: str, nanoseconds: int) -> str:
    return f"{involved_name[:236].rstrip('.-')}.{nanoseconds:x}"


@dataclass(slots=True)
class _Subject:
    """The history of one object's events, used to count, aggregate and rate-limit them."""

    series: dict[tuple[str, ...], tuple[int, float, int]] = field(default_factory=dict)  # name suffix, first, count
    similar: dict[tuple[str, str], tuple[float, tuple[str, ...]]] = field(default_factory=dict)  # last seen, messages
    allowance: dict[str, tuple[float, float]] = field(default_factory=dict)  # by type: tokens, as of


class EventCorrelator:
    __slots__ = ("_budget_by_type", "_component", "_host", "_last_suffix", "_subjects")

    def __init__(self, component: str, host: str, budget_by_type: bool = True) -> None:
        self._component, self._host, self._budget_by_type = component, host, budget_by_type
        self._subjects: dict[str, _Subject] = {}
        self._last_suffix = 0

    def forget(self, uid: str) -> None:
        self._subjects.pop(uid, None)

    def record(self, event: Event, now: float) -> Json | None:
        """The Event to store, or None if it is spam. A count above 1 means that a stored one is to be patched."""
        uid = event.involved_object.get("uid", "")
        subject = self._subjects.pop(uid) if uid in self._subjects else _Subject()
        self._subjects[uid] = subject  # now the most recently used
        _trim(self._subjects)
        key, message = _aggregate(subject, event, now)
        self._last_suffix = max(self._last_suffix + 1, int(now * 1e9))
        suffix, first, count = subject.series.pop(key, (self._last_suffix, now, 0))
        subject.series[key] = suffix, first, count + 1
        _trim(subject.series)
        budget = event.type if self._budget_by_type else ""
        tokens, as_of = subject.allowance.get(budget, (SPAM_BURST, now))
        tokens = min(SPAM_BURST, tokens + (now - as_of) / SPAM_REFILL)
        if tokens < 1:
            return None
        subject.allowance[budget] = tokens - 1, now
        return {
            "apiVersion": "v1",
            "kind": "Event",
            "metadata": {
                "name": event_name(event.involved_object["name"], suffix),
                "namespace": event.involved_object.get("namespace", "default"),
            },
            "involvedObject": event.involved_object,
            "reason": event.reason,
            "message": message,
            "source": {"component": self._component, "host": self._host},
            "firstTimestamp": timestamp(first),
            "lastTimestamp": timestamp(now),
            "count": count + 1,
            "type": event.type,
            "reportingComponent": self._component,
            "reportingInstance": self._host,
        }


def _aggregate(subject: _Subject, event: Event, now: float) -> tuple[tuple[str, ...], str]:
    """The series that the event counts towards, and its message."""
    kind = event.type, event.reason
    last, messages = subject.similar.get(kind, (now, ()))
    messages = () if now - last > SIMILAR_WINDOW else messages
    messages = messages if event.message in messages else (*messages, event.message)
    subject.similar[kind] = now, messages[1 - SIMILAR_LIMIT :]
    if len(messages) < SIMILAR_LIMIT:
        return (*kind, event.involved_object.get("fieldPath", ""), event.message), event.message
    return kind, f"(combined from similar events): {event.message}"


def _trim(cache: dict[Any, Any]) -> None:
    if len(cache) > MAX_OBJECTS:
        del cache[next(iter(cache))]
