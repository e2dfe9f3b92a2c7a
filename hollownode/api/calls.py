"""Makes requests from code that is not asynchronous."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from hollownode.client.client import Client
from hollownode.client.kubeconfig import PinnedCluster
from hollownode.tasks import first_of

T = TypeVar("T")


def call(cluster: PinnedCluster, work: Callable[[Client], Awaitable[T]]) -> T:
    """The work gets a thread of its own, since an event loop may be running in this one. Ctrl-C cancels it."""
    results: list[T] = []
    abandoned: Future[None] = Future()

    async def connected() -> None:
        async with Client(cluster.load()) as client:
            results.append(await work(client))

    async def until_abandoned() -> None:
        await asyncio.wrap_future(abandoned)

    with ThreadPoolExecutor(1, "hollownode") as thread:
        try:
            thread.submit(lambda: asyncio.run(first_of(connected(), until_abandoned()))).result()
        finally:
            abandoned.cancel()
    return results[0]
