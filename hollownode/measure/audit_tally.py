"""Who called the apiserver, by client, verb and resource. Only an audit log says that."""

import contextlib
from datetime import datetime

import msgspec

from hollownode.measure.measurement import ClientLoad
from hollownode.measure.reader import USER_AGENT

MAX_KINDS = 2000
"""A client that made up its user agents would otherwise fill the file."""


class _Object(msgspec.Struct, rename="camel"):
    resource: str = ""
    api_group: str = ""
    subresource: str = ""


class _ResponseStatus(msgspec.Struct):
    code: int = 0


class _AuditEntry(msgspec.Struct, rename="camel"):
    stage: str
    verb: str
    request_received_timestamp: datetime
    stage_timestamp: datetime
    user_agent: str = ""
    object_ref: _Object = msgspec.field(default_factory=_Object)
    response_status: _ResponseStatus = msgspec.field(default_factory=_ResponseStatus)


class AuditTally:
    def __init__(self, since: datetime) -> None:
        self._since, self._decoder = since, msgspec.json.Decoder(_AuditEntry)
        self._loads: dict[tuple[str, str, str], ClientLoad] = {}

    def add(self, line: bytes) -> None:
        with contextlib.suppress(msgspec.DecodeError):  # an apiserver that is killed may leave half a line
            self._count(self._decoder.decode(line))

    def loads(self) -> list[ClientLoad]:
        return sorted(self._loads.values(), key=lambda load: -load.count)

    def _count(self, call: _AuditEntry) -> None:
        client, code = call.user_agent.partition("/")[0][:64] or "unnamed", call.response_status.code
        counted = "ResponseStarted" if call.verb == "watch" else "ResponseComplete"  # a watch is logged at both
        if call.stage != counted or client == USER_AGENT or call.request_received_timestamp < self._since:
            return
        target = call.object_ref
        resource = ".".join(filter(None, (target.resource, target.api_group)))
        key = client, call.verb.upper(), "/".join(filter(None, (resource, target.subresource))) or "other paths"
        if key not in self._loads and len(self._loads) >= MAX_KINDS:
            key = "others", "", "others"
        if not (load := self._loads.get(key)):
            load = self._loads[key] = ClientLoad(client=key[0], verb=key[1], resource=key[2], count=0, seconds=0)
        load.count += 1
        load.failed += code == 429 or code >= 500
        if call.verb != "watch":
            load.seconds += max(0, (call.stage_timestamp - call.request_received_timestamp).total_seconds())
