"""Counts objects through a watch, so that every simulator is judged by what the apiserver stores."""

import asyncio
from collections.abc import Callable
from typing import Any

from hollownode.client.client import Client
from hollownode.client.protobuf import Encoded
from hollownode.client.reflector import Reflector
from hollownode.kube.paths import Resource
from hollownode.tasks import first_of

PATIENCE = 1200


def is_ready(message: Any) -> bool:
    """Of a Node or a Pod."""
    return any(one.type == "Ready" and one.status == "True" for one in message.status.conditions)


class Tally:
    """A reflector's store with the names of the objects that pass a test, and of those that have ever failed it."""

    def __init__(self, test: Callable[[Any], bool]) -> None:
        self._test = test
        self.passing: set[str] = set()
        self.failed: set[str] = set()

    def replace(self, items: list[Encoded]) -> None:
        self.passing.clear()
        for item in items:
            self.update(item, False)

    def update(self, item: Encoded, deleted: bool) -> None:
        message = item.message()
        if not deleted and self._test(message):
            self.passing.add(message.metadata.name)
        else:
            self.passing.discard(message.metadata.name)
            self.failed.add(message.metadata.name)


async def until_counted(client: Client, resource: Resource, count: int, test: Callable[[Any], bool] = is_ready) -> None:
    """The client must speak protobuf."""
    tally = Tally(test)

    async def enough() -> None:
        for _ in range(20 * PATIENCE):
            if len(tally.passing) >= count:
                return
            await asyncio.sleep(0.05)
        raise SystemExit(f"gave up with {len(tally.passing):,} of {count:,} {resource.plural}")

    await first_of(Reflector(client, resource, tally).run(), enough())
