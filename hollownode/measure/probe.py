"""Times GET and LIST of nodes at a fixed rate, since kubelets hardly make these calls."""

import asyncio
import itertools
import time
from typing import NoReturn

from hollownode.client import protobuf
from hollownode.client.client import Client
from hollownode.client.protobuf import Encoded
from hollownode.kube.errors import ApiError, NotFoundError
from hollownode.kube.resources import NODES
from hollownode.measure.census import count

GET, LIST = "GET nodes", "LIST nodes"
PAGE = 500
_INTERVAL = 0.5
_GETS_PER_LIST = 4
_TIMEOUT = 30


class Probe:
    """Holds the `turn` lock during each request, so that its timings never overlap our own scrapes and lists."""

    def __init__(self, client: Client, turn: asyncio.Lock) -> None:
        self._client, self._turn = client, turn
        self._page: list[Encoded] = []
        self.samples: dict[str, list[float]] = {GET: [], LIST: []}
        self.failures = 0
        self.nodes = self.most_nodes = 0

    async def run(self) -> NoReturn:
        ticks = itertools.count()
        while True:
            tick, due = next(ticks), time.monotonic() + _INTERVAL
            async with self._turn:
                try:
                    if tick % _GETS_PER_LIST == 0:
                        self.samples[LIST].append(await self.list_nodes())
                    if self._page:
                        name = self._page[tick % len(self._page)].decode()["metadata"]["name"]
                        self.samples[GET].append((await self._time(NODES.named(name)))[0])
                except NotFoundError:
                    pass  # deleted since the list
                except ApiError:
                    self.failures += 1
            await asyncio.sleep(due - time.monotonic())

    async def list_nodes(self) -> float:
        seconds, body = await self._time(NODES.collection(limit=PAGE))
        self._page, _, more = protobuf.split_list(body)
        self.nodes = await count(self._client, NODES) if more else len(self._page)
        self.most_nodes = max(self.most_nodes, self.nodes)
        return seconds

    async def _time(self, path: str) -> tuple[float, bytes]:
        started = time.monotonic()
        body = await self._client.request("GET", path, timeout=_TIMEOUT)
        return time.monotonic() - started, body
