"""A machine's network link to the apiserver, which a partition cuts."""

import asyncio


class Link:
    """While the link is cut, requests hang as if packets were dropped, until it is restored or they time out."""

    __slots__ = ("_restored",)

    def __init__(self) -> None:
        self._restored: asyncio.Event | None = None

    @property
    def is_cut(self) -> bool:
        return self._restored is not None

    def cut(self) -> None:
        self._restored = self._restored or asyncio.Event()

    def restore(self) -> None:
        if self._restored:
            self._restored.set()
            self._restored = None

    async def until_restored(self) -> None:
        while self._restored:
            await self._restored.wait()
