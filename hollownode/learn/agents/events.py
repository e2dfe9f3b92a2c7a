"""Finds audit events in the wrappers that clouds export them in, and reads the fields that we need."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

import orjson

MAX_PARSED = 2 * 2**20
"""Parsed JSON can take fifty times the memory of its text, so longer text is never parsed whole."""
MAX_URI = 4096
WRAPPERS = frozenset(
    {"items"}  # an EventList, as a webhook receives it
    | {"events", "logEvents", "message", "results", "value", "@message"}  # CloudWatch
    | {"records", "properties", "log", "log_s", "tables", "rows"}  # Azure Monitor
)
_NAMES = ("stage", "verb", "user", "impersonatedUser", "userAgent", "objectRef", "responseStatus")
# The columns of AKS's AKSAudit table, and the fields that they hold.
_COLUMNS = {name[0].upper() + name[1:]: name for name in _NAMES} | {
    "AuditId": "auditID",
    "RequestUri": "requestURI",
    "SourceIps": "sourceIPs",
    "RequestReceivedTime": "requestReceivedTimestamp",
    "StageReceivedTime": "stageTimestamp",
}
_SIGNS = ("protoPayload", "kind", "category", "Category", "Type")
FIELDS = frozenset({*_COLUMNS, *_COLUMNS.values(), *_SIGNS})


class AuditEvent(NamedTuple):
    id: str
    stage: str
    received: float
    logged: float
    verb: str
    uri: str
    code: int
    user: str
    user_agent: str
    address: str
    node: str
    pod: str
    pod_uid: str
    """This and the two before it are of the pod to which the caller's token is bound."""
    resource: str
    group: str
    subresource: str
    namespace: str
    name: str


def events_in(value: Any, signs: Counter[str], depth: int = 0) -> Iterator[AuditEvent]:
    """`signs` counts the broken events, and the marks of forms that we cannot use."""
    if isinstance(value, dict):
        if "RequestUri" in value:
            value = {field: _parsed(value.get(column)) for column, field in _COLUMNS.items()}
        if "requestURI" in value:
            try:
                yield _event(value)
            except (AttributeError, LookupError, OverflowError, TypeError, ValueError):
                signs["broken"] += 1
            return
        if "protoPayload" in value:
            signs["gke"] += 1
        elif value.get("kind") in ("Node", "NodeList"):
            signs["nodes"] += 1
        parts = [part for key, part in value.items() if key in WRAPPERS]
    elif isinstance(value, list):
        parts = value
    elif isinstance(value, str) and ('"requestURI"' in value or '"RequestUri"' in value):
        parts = [_parsed(value[value.find("{") :])]
        signs["broken"] += isinstance(parts[0], str)
        depth += 8 * isinstance(parts[0], str)
    else:
        return
    if depth < 8:
        for part in parts:
            yield from events_in(part, signs, depth + 1)


def _parsed(value: Any) -> Any:
    if isinstance(value, str) and value.startswith(("{", "[")) and len(value) <= MAX_PARSED:
        try:
            return orjson.loads(value)
        except orjson.JSONDecodeError:
            pass
    return value


def _event(fields: dict[str, Any]) -> AuditEvent:
    user = _map(fields.get("impersonatedUser")) or fields["user"]
    extra, about = _map(user.get("extra")), _map(fields.get("objectRef"))
    received = _seconds(fields.get("requestReceivedTimestamp") or fields["stageTimestamp"])
    return AuditEvent(
        _text(fields.get("auditID")),
        _text(fields.get("stage")) or "ResponseComplete",
        received,
        _seconds(fields["stageTimestamp"]) if fields.get("stageTimestamp") else received,
        _text(fields["verb"]),
        _text(fields["requestURI"], MAX_URI),
        int(_map(fields.get("responseStatus")).get("code") or 200) % 1000,
        _text(user.get("username"), 400),
        _text(fields.get("userAgent")),
        _first(fields.get("sourceIPs")),
        _first(extra.get("authentication.kubernetes.io/node-name")),
        _first(extra.get("authentication.kubernetes.io/pod-name")),
        _first(extra.get("authentication.kubernetes.io/pod-uid")),
        _text(about.get("resource")),
        _text(about.get("apiGroup")),
        _text(about.get("subresource")),
        _text(about.get("namespace")),
        _text(about.get("name")),
    )


def _map(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _text(value: Any, limit: int = 253) -> str:
    return value[:limit] if isinstance(value, str) else ""


def _first(values: Any) -> str:
    return _text(values[0]) if values and isinstance(values, list) else ""


def _seconds(text: str) -> float:
    time = datetime.fromisoformat(text)
    return (time if time.tzinfo else time.replace(tzinfo=UTC)).timestamp()
