"""How a fleet's size is asked for and reported: in two annotations on the claim of each of its processes."""

import contextlib
from typing import ClassVar, Self

import msgspec

from hollownode.kube.objects import Json
from hollownode.machine.marks import PREFIX


class _Annotation(msgspec.Struct, frozen=True, omit_defaults=True, rename="camel"):
    KEY: ClassVar[str]

    @classmethod
    def of(cls, claim: Json) -> Self | None:
        with contextlib.suppress(msgspec.DecodeError):
            return msgspec.json.decode(claim["metadata"].get("annotations", {}).get(cls.KEY, ""), type=cls)
        return None

    def annotation(self) -> dict[str, str]:
        return {self.KEY: msgspec.json.encode(self).decode()}


class SizeRequest(_Annotation, frozen=True):
    """Written by `hollownode scale`."""

    KEY = PREFIX + "size-request"
    id: str
    nodes: int
    drain_seconds: float | None = None
    """How long the nodes that go may take to drain. None removes them as they are."""


class SizeStatus(_Annotation, frozen=True):
    """Written by the process. It covers the nodes that the process creates, and not those that it adopts."""

    KEY = PREFIX + "size"
    first: int
    initial: int
    """What its command asked for."""
    nodes: int
    stateful_set: str = ""
    """NAMESPACE/NAME, if the process is a pod of one."""
    answered: str = ""
    """The id of the last request that it has carried out or refused."""
    booting: bool = True
    failure: str = ""
    """Why it refused that request, or why its nodes cannot boot."""

    @property
    def indexes(self) -> range:
        return range(self.first, self.first + self.nodes)
