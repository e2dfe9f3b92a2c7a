"""One request for each of many objects, a few at a time."""

import contextlib
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

from hollownode.kube.errors import NotFoundError
from hollownode.tasks import all_of

T = TypeVar("T")


async def for_each(items: Iterable[T], act: Callable[[T], Awaitable[object]], at_once: int = 32) -> None:
    """Call `act` on each item. NotFoundError is ignored, and any other error cancels the rest."""
    queue = iter(items)

    async def work() -> None:
        for item in queue:
            with contextlib.suppress(NotFoundError):
                await act(item)

    await all_of({f"bulk requester {number}": work() for number in range(at_once)})
