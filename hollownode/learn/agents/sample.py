"""Loads the requests of some of a ServiceAccount's pods: enough to learn from, and few enough to hold."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice, zip_longest
from sys import intern
from typing import Any, NamedTuple

from hollownode.kube.paths import field_is
from hollownode.kube.request_paths import parse_request
from hollownode.learn.agents.events import MAX_URI
from hollownode.learn.agents.spool import Account, Spool

MAX_CALLERS = 100
MAX_CALLS = 80_000
MAX_CALLS_EACH = 20_000
_JUST_BEFORE = "SELECT 1 FROM pods WHERE name = ? AND namespace = ? AND time - ? BETWEEN -30 AND 2 AND change != 'stop'"
_OWN_NODE = re.compile(r"spec\.nodeName==?([^,]+)")


class RequestShape(NamedTuple):
    """What makes two requests the same kind."""

    verb: str
    resource: str
    """Or a path such as /healthz."""
    subresource: str = ""
    namespace: str = ""
    name: str = ""
    field_selector: str = ""
    label_selector: str = ""
    cached: bool = False
    page_size: int = 0

    @property
    def selection(self) -> tuple[str, ...]:
        return self.resource, self.namespace, self.field_selector, self.label_selector

    @property
    def full_resource(self) -> str:
        return f"{self.resource}/{self.subresource}" if self.subresource else self.resource

    def __str__(self) -> str:
        """This leaves out all that could be private."""
        return f"{self.verb} {self.full_resource}"


@dataclass(slots=True, eq=False)
class LoggedCall:
    shape: RequestShape
    time: float
    ended: float | None
    code: int
    version: str
    user_agent: str
    timeout: int
    streaming: bool
    resumed: bool
    """Whether it gives a resourceVersion to go on from."""
    target: tuple[str, str, str]
    """The resource, namespace and name, which stay as they were logged when `shape` gets placeholders."""
    pod: tuple[str, str] | None = None
    """The namespace and name of the pod that it is about."""
    adopted: bool = False
    """Whether only its time says so."""


@dataclass(eq=False)
class CallingPod:
    """One pod of an agent."""

    node: str
    pod: str
    address: str
    log_end: float
    """It is earlier than the log's if the pod made more requests than we load."""
    calls: list[LoggedCall] = field(default_factory=list)
    is_new: bool = False
    """Whether its kubelet was busy with it just before its first request."""


def load_sample(spool: Spool, account: Account) -> list[CallingPod]:
    """Take the newest pods, whose start is likely to be in the log, in turn with any others."""
    query = f"SELECT caller, node, pod, address FROM callers WHERE account = ? ORDER BY {{}} LIMIT {MAX_CALLERS}"
    orders = [list(spool.rows(query.format(order), account.key)) for order in ("first DESC, caller", "caller")]
    chosen = dict.fromkeys(row for pair in zip_longest(*orders) for row in pair)
    callers, room = [], MAX_CALLS
    for key, node, pod, address in islice(chosen, MAX_CALLERS):
        caller, own_room = CallingPod(node, pod, address, spool.end), MAX_CALLS_EACH
        for call, weight in _calls(spool, account, key):
            caller.calls.append(call)
            room, own_room = room - weight, own_room - weight
            if own_room <= 0:
                caller.log_end = call.time
                break
        caller.node = node or _guess_node(spool, account, caller)
        caller.is_new = bool(spool.one(_JUST_BEFORE, pod, account.namespace, caller.calls[0].time))
        callers.append(caller)
        if room <= 0:
            break
    return callers


def _calls(spool: Spool, account: Account, caller: str) -> Iterator[tuple[LoggedCall, int]]:
    """Each request once, however many stages or files have it, with its share of the memory."""
    query = """SELECT time, id, verb, uri, name, code, user_agent, ended FROM calls
        WHERE account = ? AND caller = ? ORDER BY time, id"""
    for _, stages in groupby(spool.rows(query, account.key, caller), lambda row: row[:4]):
        time, _, verb, uri, name, code, user_agent, ended = max(stages, key=lambda row: row[7] or 0)
        size = sum(len(text) * (1 if text.isascii() else 4) for text in (uri, name, user_agent))
        yield _call(time, verb, uri, name, code, user_agent, ended), 1 + size // 300


def _call(time: float, verb: str, uri: str, created: str, code: int, user_agent: str, ended: Any) -> LoggedCall:
    target = parse_request(uri)
    query, name = target.query, target.name or created
    version = query.get("resourceVersion", "")
    shape = RequestShape(intern(verb), intern(target.resource or target.path), target.subresource, target.namespace)
    if not target.resource:
        shape = shape._replace(resource="/" + target.path.strip("/"))
    elif verb in ("list", "watch"):
        shape = shape._replace(
            field_selector=query.get("fieldSelector", name and field_is("metadata.name", name)),
            label_selector=query.get("labelSelector", ""),
            cached=verb == "list" and version == "0",
            page_size=_number(query.get("limit")) if verb == "list" else 0,
        )
    else:
        shape = shape._replace(name=name, cached=verb == "get" and version == "0")
    timeout, streaming = _number(query.get("timeoutSeconds")), query.get("sendInitialEvents") == "true"
    code = 414 if len(uri) >= MAX_URI else code
    about, resumed = (shape.resource, shape.namespace, shape.name), version not in ("", "0")
    return LoggedCall(
        shape, time, ended, code, intern(target.version), intern(user_agent), timeout, streaming, resumed, about
    )


def _number(text: str | None) -> int:
    return int(text) if text and re.fullmatch("[0-9]{1,9}", text) else 0


def _guess_node(spool: Spool, account: Account, caller: CallingPod) -> str:
    """Before Kubernetes 1.30, a token does not name the node."""
    query = "SELECT node FROM pods WHERE name = ? AND namespace = ? AND node != '' LIMIT 1"
    if node := spool.one(query, caller.pod, account.namespace):
        return str(node)
    hosts = list(spool.rows("SELECT name FROM nodes WHERE address = ? AND address != '' LIMIT 2", caller.address))
    if len(hosts) == 1:
        return str(hosts[0][0])
    named = set()
    for shape in (call.shape for call in caller.calls):
        named.update(_OWN_NODE.findall(shape.field_selector))
        if shape.resource == "nodes":
            named.update([shape.name], re.findall(r"metadata\.name==?([^,]+)", shape.field_selector))
    named.discard("")
    return named.pop() if len(named) == 1 else ""
