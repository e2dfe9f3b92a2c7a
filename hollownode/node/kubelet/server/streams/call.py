"""One request for a stream: its pod, and the things whose end also ends it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from aiohttp import web

from hollownode.client.limits import Pacer
from hollownode.node.kubelet.pods import PodDriver
from hollownode.node.kubelet.server.streams.limits import FramingError
from hollownode.node.kubelet.server.streams.multiplexer import Multiplexer
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.state import ContainerRun, Pod, PodContainer
from hollownode.tasks import first_of

POLL_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class StreamCall:
    request: web.BaseRequest
    pods: PodDriver
    pod: Pod
    pacer: Pacer
    is_up: Callable[[], bool]
    """Whether the kubelet that took the request still runs, and can be reached."""

    @property
    def host(self) -> Host:
        return self.pods.manager.host

    @property
    def full_name(self) -> str:
        return f"{self.pod.spec.name}_{self.pod.spec.namespace}"

    def running(self, uid: str, name: str) -> tuple[PodContainer, ContainerRun] | None:
        """A kubelet asks its runtime, to which a container that does not run is as unknown as one of another pod."""
        container = self.pod.containers.get(name) if uid in ("", self.pod.spec.uid, self.pod.spec.api_uid) else None
        run = container.running(time.time()) if container else None
        return (container, run) if container and run else None

    def end_run(self, run: ContainerRun, exit_code: int) -> None:
        if self.is_up():
            with self.pods.acting() as manager:
                if worker := manager.workers.get(self.pod.spec.uid):
                    worker.runtime.end_run(run, manager.host.now, exit_code)

    async def until_kubelet_stops(self) -> None:
        await until(lambda: not self.is_up())
        if self.request.transport:
            self.request.transport.abort()
        raise ConnectionAbortedError

    async def serve(self, connection: Multiplexer, work: Callable[[], Awaitable[None]]) -> None:
        transport, parted = self.request.transport, False
        try:
            await first_of(connection.serve(work), self.until_kubelet_stops())
            parted = True
        except (OSError, FramingError):  # which includes the timeouts
            pass
        finally:
            if transport and not parted:
                transport.abort()


async def until(happened: Callable[[], bool]) -> None:
    """Polling costs only an open stream something. Notifications would have to be kept ready by every pod."""
    while not happened():
        await asyncio.sleep(POLL_SECONDS)


async def until_exit(run: ContainerRun) -> None:
    await until(lambda: run.finished_at <= time.time())
