"""Every task has a name and an owner, which stops it."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, ClassVar, Self

OnCrash = Callable[[BaseException], None]
_RAISED_IN = "Raised in "


class Tasks:
    """Unlike in a TaskGroup, one task's crash does not end the others. The owner is told, and decides.

    A task is named after its job and its owner, as in "the Lease loop of node a", and so is what it raises.
    """

    __slots__ = ("_on_crash", "_owner", "_running", "_stopped")
    alive: ClassVar[int] = 0
    """In the whole process. asyncio can count its tasks only by copying them all."""

    def __init__(self, owner: str, on_crash: OnCrash) -> None:
        self._owner, self._on_crash = owner, on_crash
        self._running: dict[asyncio.Task[Any], None] = {}  # a set takes three times the memory
        self._stopped = False

    def start(self, job: str, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work, name=self._name(job))
        self._running[task] = None
        Tasks.alive += 1
        task.add_done_callback(self._ended)
        if self._stopped:
            task.cancel()
        return task

    def call_later(self, job: str, seconds: float, callback: Callable[[], None]) -> asyncio.TimerHandle:
        """A timer whose crash counts as a task's. The caller cancels it."""
        return asyncio.get_running_loop().call_later(seconds, self.call, job, callback)

    def _name(self, job: str) -> str:
        return f"the {job} of {self._owner}"

    def call(self, job: str, callback: Callable[..., None], *arguments: object) -> None:
        """A call whose crash counts as a task's."""
        try:
            callback(*arguments)
        except Exception as error:
            self._crashed(self._name(job), error)

    def _ended(self, task: asyncio.Task[Any]) -> None:
        del self._running[task]
        Tasks.alive -= 1
        if not task.cancelled() and (error := task.exception()):
            self._crashed(task.get_name(), error)

    def _crashed(self, name: str, error: BaseException) -> None:
        error.add_note(_RAISED_IN + name)
        self._on_crash(error)

    def open(self) -> None:
        """After `stop`, new tasks are cancelled at once until this is called."""
        self._stopped = False

    async def stop(self) -> None:
        self._stopped = True
        for task in self._running:
            task.cancel()
        if self._running:
            await asyncio.wait(list(self._running))

    async def __aenter__(self) -> Self:
        self.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()


def task_that_raised(error: BaseException) -> str | None:
    notes: list[str] = getattr(error, "__notes__", [])
    return next((note.removeprefix(_RAISED_IN) for note in notes if note.startswith(_RAISED_IN)), None)


class Flag:
    """An asyncio.Event in a tenth of the memory. Every node has several."""

    __slots__ = ("_is_set", "_waiters")

    def __init__(self) -> None:
        self._is_set = False
        self._waiters: tuple[asyncio.Future[None], ...] = ()

    def set(self) -> None:
        self._is_set = True
        for waiter in self._waiters:
            if not waiter.done():
                waiter.set_result(None)

    def clear(self) -> None:
        self._is_set = False

    async def wait(self) -> bool:
        if not self._is_set:
            waiter = asyncio.get_running_loop().create_future()
            self._waiters += (waiter,)
            try:
                await waiter
            finally:
                self._waiters = tuple(one for one in self._waiters if one is not waiter)
        return True


async def wait(event: asyncio.Event | Flag, seconds: float) -> bool:
    """Whether the event was set in time."""
    try:
        async with asyncio.timeout(max(seconds, 0) if seconds < 1e9 else None):
            return await event.wait()
    except TimeoutError:
        return False


async def all_of(works: Mapping[str, Coroutine[Any, Any, object]]) -> None:
    """Run them side by side, as tasks of these names. When one raises, the others are cancelled."""
    tasks = [asyncio.create_task(work, name=name) for name, work in works.items()]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


async def first_of(*works: Coroutine[Any, Any, object]) -> None:
    """Run them until one ends, and stop the others. What that one raised is raised here."""
    tasks = [asyncio.create_task(work, name=getattr(work, "__qualname__", None)) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()
