"""Every task has an owner, which stops it."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, ClassVar, Self

OnCrash = Callable[[BaseException], None]


class Tasks:
    """Unlike in a TaskGroup, one task's crash does not end the others. The owner is told, and decides."""

    __slots__ = ("_on_crash", "_running", "_stopped")
    alive: ClassVar[int] = 0
    """In the whole process. asyncio can count its tasks only by copying them all."""

    def __init__(self, on_crash: OnCrash) -> None:
        self._on_crash = on_crash
        self._running: set[asyncio.Task[Any]] = set()
        self._stopped = False

    def start(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        Tasks.alive += 1
        task.add_done_callback(self._ended)
        if self._stopped:
            task.cancel()
        return task

    def call_later(self, seconds: float, callback: Callable[[], None]) -> asyncio.TimerHandle:
        """A timer whose crash counts as a task's. The caller cancels it."""
        return asyncio.get_running_loop().call_later(seconds, self._call, callback)

    def _call(self, callback: Callable[[], None]) -> None:
        try:
            callback()
        except Exception as error:
            self._on_crash(error)

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        Tasks.alive -= 1
        if not task.cancelled() and (error := task.exception()):
            self._on_crash(error)

    async def __aenter__(self) -> Self:
        self._stopped = False
        return self

    async def __aexit__(self, *_: object) -> None:
        self._stopped = True
        for task in self._running:
            task.cancel()
        if self._running:
            await asyncio.wait(self._running)


async def wait(event: asyncio.Event, seconds: float) -> bool:
    """Whether the event was set in time."""
    try:
        async with asyncio.timeout(max(seconds, 0) if seconds < 1e9 else None):
            return await event.wait()
    except TimeoutError:
        return False


async def first_of(*works: Coroutine[Any, Any, object]) -> None:
    """Run them until one ends, and stop the others. What that one raised is raised here."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()
