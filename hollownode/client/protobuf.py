"""Kubernetes' protobuf framing: the envelope around an object, lists, and watch streams."""

from dataclasses import dataclass
from functools import lru_cache
from sys import intern
from typing import Any

from google.protobuf.message import DecodeError

from hollownode.client.errors import TransportError
from hollownode.client.messages import CLASSES, reader, writer
from hollownode.kube.errors import StatusError, status_error
from hollownode.kube.objects import Json

CONTENT_TYPE = "application/vnd.kubernetes.protobuf"
MAGIC = b"k8s\0"
CONTINUE = "continue"  # the field of ListMeta, which Python cannot spell as an attribute
_BOOKMARK = b"\n\x08BOOKMARK"  # the first field of such a WatchEvent
MAX_WATCH_FRAME = 16 << 20  # client-go's limit


@dataclass(frozen=True, slots=True)
class Encoded:
    """An object as it came off the wire. It takes a tenth of the decoded object's memory, and no time until read."""

    kind: str
    raw: bytes

    def message(self, kind: str | None = None) -> Any:
        return _parse(kind or self.kind, self.raw)

    def decode(self, kind: str | None = None) -> Json:
        """The fields that messages.yaml declares, shaped as in JSON. `kind` reads the bytes as another message type."""
        message = self.message(kind)
        try:
            result: Json = reader(kind or self.kind)(message)
        except (ValueError, OverflowError, OSError):  # a timestamp is out of range
            raise TransportError(f"the server sent a malformed {self.kind}") from None
        return result

    @property
    def metadata(self) -> Any:
        """Its `name`, `uid` and `resourceVersion`, with nothing else decoded."""
        return self.message("Versioned").metadata

    def without_managed_fields(self) -> "Encoded":
        """They are half of a small object, and `decode` never reads them."""
        message = self.message("Stamped")
        message.metadata.ClearField("managedFields")
        return Encoded(self.kind, message.SerializeToString())


def _parse(kind: str, raw: bytes) -> Any:
    try:
        return CLASSES[kind].FromString(raw)
    except DecodeError:
        raise TransportError(f"the server sent a malformed {kind}") from None
    except KeyError:
        raise TransportError(f"the server sent an unexpected {kind!r}") from None


def wrap(api_version: str, kind: str, raw: bytes) -> bytes:
    """The fields of a message may be encoded apart and joined, and only one of the envelope's varies."""
    before, after = _envelope(api_version, kind)
    return b"".join((before, CLASSES["Unknown"](raw=raw).SerializeToString(), after))


@lru_cache(maxsize=64)
def _envelope(api_version: str, kind: str) -> tuple[bytes, bytes]:
    before = CLASSES["Unknown"](typeMeta={"apiVersion": api_version, "kind": kind}).SerializeToString()
    return MAGIC + before, CLASSES["Unknown"](contentEncoding="", contentType="").SerializeToString()


def checked(body: bytes) -> bytes:
    if not body.startswith(MAGIC):
        raise TransportError("the server did not answer in protobuf")
    return body


def unwrap(body: bytes) -> Encoded:
    envelope = _parse("Unknown", checked(body)[4:])
    return Encoded(intern(str(envelope.typeMeta.kind)), envelope.raw)


def renewed(lease: bytes, now: float) -> bytes:
    """An enveloped Lease with another renewTime. It is an idle node's only work, so nothing else is decoded."""
    envelope = _parse("Renewal", lease[4:])
    moment = envelope.raw.spec.renewTime
    moment.seconds, moment.nanos = int(now), int(now % 1 * 1e6) * 1000
    return MAGIC + bytes(envelope.SerializeToString())


def node_gist(node: Encoded) -> int:
    """A hash of all that a heartbeat does not change."""
    message = node.message("Beating")
    for field in "resourceVersion", "managedFields":
        message.metadata.ClearField(field)
    for condition in message.status.conditions:
        condition.ClearField("lastHeartbeatTime")
    return hash(message.SerializeToString())


def encode(value: Json) -> bytes:
    """A request body from an object that has `apiVersion` and `kind`."""
    api_version, kind = value["apiVersion"], value["kind"]
    qualified = f"{api_version.partition('/')[0]}/{kind}"
    name = qualified if qualified in CLASSES else kind
    return wrap(api_version, kind, CLASSES[name](**writer(name)(value)).SerializeToString())


def split_list(body: bytes) -> tuple[list[Encoded], str, str]:
    """A list's items, its resourceVersion and its continue token."""
    encoded = unwrap(body)
    message, kind = encoded.message("List"), encoded.kind.removesuffix("List")
    items = [Encoded(kind, raw) for raw in message.items]
    return items, message.metadata.resourceVersion, getattr(message.metadata, CONTINUE)


class WatchDecoder:
    """Cuts a watch stream, arriving in any pieces, into events."""

    __slots__ = ("_buffer",)

    def __init__(self) -> None:
        self._buffer = bytearray()

    @property
    def between_events(self) -> bool:
        return not self._buffer

    def feed(self, data: bytes) -> list[tuple[str, Encoded]]:
        self._buffer += data
        return [read_event(frame) for frame in take_frames(self._buffer)]


def take_frames(buffer: bytearray) -> list[bytes]:
    """Remove the whole frames from the start of a watch stream."""
    frames = []
    while len(buffer) >= 4:
        end = 4 + int.from_bytes(buffer[:4])
        if end > 4 + MAX_WATCH_FRAME:
            raise TransportError(f"the server sent a watch event of over {MAX_WATCH_FRAME >> 20} MiB")
        if len(buffer) < end:
            break
        frames.append(bytes(buffer[4:end]))
        del buffer[:end]
    return frames


def read_event(frame: bytes) -> tuple[str, Encoded]:
    """The kind of change, and its object."""
    event = _parse("WatchEvent", frame)
    return event.type, unwrap(event.object.raw)


def lone_bookmark(data: bytes) -> str:
    """Its resourceVersion, if these bytes are exactly one bookmark's frame. That is all that an idle watch gets."""
    if not data.startswith(_BOOKMARK, 4) or int.from_bytes(data[:4]) != len(data) - 4:
        return ""
    envelope = checked(_parse("WatchEvent", data[4:]).object.raw)
    return str(_parse("VersionedEnvelope", envelope[4:]).raw.metadata.resourceVersion)


def watch_error(status: Encoded) -> StatusError:
    """What the object of an ERROR event says."""
    fields = status.decode()
    return status_error(fields.get("code", 500), fields.get("message", "the watch failed"))
