"""Trying again after a failure, with client-go's back-off."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Self, TypeVar

from hollownode.kube.errors import ApiError

T = TypeVar("T")


class Backoff:
    """Delays that double from `first` to `limit`, and start over after `reset` quiet seconds."""

    __slots__ = ("_delay", "_first", "_jitter", "_last", "_limit", "_reset")

    def __init__(self, first: float, limit: float, *, jitter: float = 0, reset: float = float("inf")) -> None:
        self._first, self._limit, self._jitter, self._reset = first, limit, jitter, reset
        self._delay = self._last = 0.0

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> float:
        now = time.monotonic()
        if now - self._last > self._reset:
            self._delay = 0
        self._delay, self._last = min(self._limit, 2 * self._delay or self._first), now
        return jittered(self._delay, self._jitter)

    async def wait(self) -> None:
        await asyncio.sleep(next(self))


def jittered(seconds: float, factor: float) -> float:
    return seconds * (1 + factor * random.random())


def kubelet_backoff() -> Backoff:
    """What a kubelet waits between tries to register its Node or to get its Lease."""
    return Backoff(0.2, 7)


def informer_backoff() -> Backoff:
    """What client-go's reflector waits after a failed list or watch."""
    return Backoff(0.8, 30, jitter=1, reset=120)


async def retry(
    attempt: Callable[[], Awaitable[T]],
    delays: Iterable[float],
    on_failure: Callable[[Any], object] | None = None,
    errors: type[Exception] = ApiError,
) -> T:
    """Call `attempt` until it returns, and wait the next of the delays after each failure.

    When the delays run out, the last error is raised. `on_failure` is given each error, and may raise to give up.
    """
    pauses = iter(delays)
    while True:
        try:
            return await attempt()
        except errors as error:
            if on_failure:
                on_failure(error)
            if (pause := next(pauses, None)) is None:
                raise
        await asyncio.sleep(pause)
