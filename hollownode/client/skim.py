"""Reads only what a client needs to carry on from a list or a watch whose objects it does not use.

Every node may receive every event, so no object is decoded or kept here. Both JSON and protobuf are understood, since
a server answers in JSON for custom resources whatever was asked for.
"""

from typing import NamedTuple, TypeVar

import msgspec

from hollownode.client import protobuf
from hollownode.client.errors import TransportError
from hollownode.kube.errors import status_error

INITIAL_EVENTS_END = "k8s.io/initial-events-end"
T = TypeVar("T")


class _Position(msgspec.Struct, rename={"version": "resourceVersion", "token": protobuf.CONTINUE}):
    version: str = ""
    token: str = ""


class _Positioned(msgspec.Struct):
    metadata: _Position = msgspec.field(default_factory=_Position)


class _Change(msgspec.Struct):
    type: str
    object: _Positioned


class _Notes(msgspec.Struct):
    annotations: dict[str, str] = {}


class _Remark(msgspec.Struct):
    """What a bookmark or an error says."""

    metadata: _Notes = msgspec.field(default_factory=_Notes)
    code: int = 500
    message: str = "the watch failed"


class _Remarked(msgspec.Struct):
    object: _Remark


_POSITIONED = msgspec.json.Decoder(_Positioned)
_CHANGE = msgspec.json.Decoder(_Change)
_REMARKED = msgspec.json.Decoder(_Remarked)


class Skimmed(NamedTuple):
    version: str
    ends_list: bool = False
    """Whether the bookmark that closes a streaming list has come."""


def skim_list(body: bytes) -> tuple[list[protobuf.Encoded], str, str]:
    """No items, then the list's resourceVersion and its continue token."""
    if body.startswith(protobuf.MAGIC):
        metadata = protobuf.unwrap(body).message("ListHead").metadata
        return [], metadata.resourceVersion, getattr(metadata, protobuf.CONTINUE)
    position = _read(_POSITIONED, body).metadata
    return [], position.version, position.token


class WatchSkimmer:
    """Follows a watch stream that arrives in any pieces. Of each piece, it looks at the last whole event alone."""

    __slots__ = ("_is_json", "_rest")

    def __init__(self) -> None:
        self._is_json: bool | None = None
        self._rest = bytearray()

    @property
    def between_events(self) -> bool:
        return not self._rest

    def feed(self, data: bytes, listing: bool) -> Skimmed | None:
        """Returns None if no event is complete. An ERROR event is raised. While `listing`, every event is looked at."""
        if self._is_json is None and data:
            self._is_json = data.startswith(b"{")  # a protobuf frame starts with its length, whose first byte is small
        events, skim = (self._lines(data), _skim_json) if self._is_json else (self._frames(data), _skim_protobuf)
        if len(self._rest) > 4 + protobuf.MAX_WATCH_FRAME:
            raise TransportError(f"the server sent a watch event of over {protobuf.MAX_WATCH_FRAME >> 20} MiB")
        if not events:
            return None
        last = skim(events[-1])
        return Skimmed(last.version, True) if listing and any(skim(one).ends_list for one in events[:-1]) else last

    def _lines(self, data: bytes) -> list[bytes]:
        *lines, rest = data.split(b"\n")
        if lines and self._rest:
            lines[0], self._rest = bytes(self._rest) + lines[0], bytearray()
        self._rest += rest
        return lines

    def _frames(self, data: bytes) -> list[bytes]:
        self._rest += data
        return protobuf.take_frames(self._rest)


def _skim_json(event: bytes) -> Skimmed:
    change = _read(_CHANGE, event)
    if change.type not in ("BOOKMARK", "ERROR"):
        return Skimmed(change.object.metadata.version)
    remark = _read(_REMARKED, event).object
    if change.type == "ERROR":
        raise status_error(remark.code, remark.message)
    return Skimmed(change.object.metadata.version, remark.metadata.annotations.get(INITIAL_EVENTS_END) == "true")


def _skim_protobuf(event: bytes) -> Skimmed:
    change, item = protobuf.read_event(event)
    if change == "ERROR":
        raise protobuf.watch_error(item)
    return Skimmed(item.metadata.resourceVersion, change == "BOOKMARK" and ends_list(item))


def ends_list(bookmark: protobuf.Encoded) -> bool:
    return bool(bookmark.decode("Bookmark")["metadata"].get("annotations", {}).get(INITIAL_EVENTS_END) == "true")


def _read(decoder: "msgspec.json.Decoder[T]", text: bytes) -> T:
    try:
        return decoder.decode(text)
    except (msgspec.DecodeError, RecursionError):
        raise TransportError("the server's answer is not a Kubernetes object; check the kubeconfig's server") from None
