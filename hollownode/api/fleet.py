"""`hollownode.Fleet`"""

import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import TracebackType
from typing import Self, TypeVar

from hollownode.api.arguments import Count, Positive, Seconds, checked
from hollownode.api.calls import call
from hollownode.api.process import FleetDiedError, FleetProcess
from hollownode.client.client import Client
from hollownode.client.kubeconfig import PinnedCluster
from hollownode.defaults import WAIT_SECONDS
from hollownode.errors import HollownodeError, InputError
from hollownode.fleet.faults import CLEAR, Targets, end_fault, request_fault
from hollownode.fleet.leftovers import remove_leftovers
from hollownode.fleet.resizing import fleet_nodes, resize_fleet

log = logging.getLogger(__name__)
T = TypeVar("T")


class Fleet:
    """Running hollow nodes. Only `Cluster.fleet` makes one. Leaving its `with` block removes the nodes."""

    def __init__(self, name: str, cluster: PinnedCluster, process: FleetProcess | None = None) -> None:
        self._name, self._cluster, self._process, self._closed = name, cluster, process, False

    @property
    def name(self) -> str:
        """The value of the label `hollownode.io/fleet` on its nodes."""
        return self._name

    @property
    def nodes(self) -> list[str]:
        """The names of its Nodes, sorted, as the cluster has them now."""

        async def names(client: Client) -> list[str]:
            return sorted([node["metadata"]["name"] async for node in fleet_nodes(client, self._name)])

        return self._call(names)

    @checked
    def scale(self, nodes: Count, *, wait: bool = True, drain: bool = False, timeout: Seconds = WAIT_SECONDS) -> None:
        """Return once the removed nodes are gone and, with `wait`, the new ones are Ready.

        With `drain`, pods are first evicted from the nodes that go. If that takes over `timeout` seconds, all stay.
        """
        before, ready = self._call(
            lambda client: resize_fleet(client, self._name, nodes, drain=drain, wait=wait, seconds=timeout)
        )
        readiness = "" if ready is None else f" Of those, {ready:,} are Ready."
        log.info("Scaled fleet %s from %s to %s nodes.%s", self._name, f"{before:,}", f"{nodes:,}", readiness)

    @checked
    def fault(
        self,
        kind: str,
        *,
        nodes: str | Iterable[str] = (),
        count: Positive | None = None,
        percent: float | None = None,
        zone: str | None = None,
        selector: str | None = None,
        seed: int | None = None,
    ) -> AbstractContextManager[list[str]]:
        """Give nodes a fault, such as "unreachable". A `with` block gets their names, and ends the fault."""
        if kind == CLEAR:
            raise InputError(f"{CLEAR!r} is not a fault; a fault ends with its `with` block")
        names = (nodes,) if isinstance(nodes, str) else tuple(nodes)
        targets = Targets(names, selector, zone, self._name, count, percent, seed)
        targets.check(kind)
        return self._lasting(kind, self._call(lambda client: request_fault(client, kind, targets, None)))

    def close(self) -> None:
        """Remove the nodes. Calling this again does nothing."""
        process, self._process, self._closed = self._process, None, True
        try:
            if process:
                process.stop()
        except FleetDiedError:
            with _logged(f"Cannot remove the nodes of fleet {self._name}"):
                call(self._cluster, lambda client: remove_leftovers(client, self._name))
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: TracebackType | None) -> None:
        if not error:
            return self.close()
        with _logged(f"Fleet {self._name} did not end well", unless=error):
            return self.close()

    def __repr__(self) -> str:
        return f"<hollownode.Fleet {self._name}>"

    @contextmanager
    def _lasting(self, kind: str, names: list[str]) -> Iterator[list[str]]:
        def end() -> None:
            if not self._closed:
                self._call(lambda client: end_fault(client, kind, names))

        try:
            yield list(names)
        except BaseException:
            with _logged(f"Cannot end the {kind} fault"):
                end()
            raise
        end()

    def _call(self, work: Callable[[Client], Awaitable[T]]) -> T:
        if self._closed:
            raise HollownodeError(f"fleet {self._name} has been closed")
        check = self._process.check if self._process else lambda: None
        check()
        try:
            return call(self._cluster, work)
        except HollownodeError:
            check()  # if the process has ended meanwhile, it knows the cause
            raise


@contextmanager
def _logged(what: str, unless: BaseException | None = None) -> Iterator[None]:
    """For a clean-up, whose failure must not hide the error that led to it."""
    try:
        yield
    except HollownodeError as error:
        if error is not unless:
            log.warning("%s: %s.", what, error)
