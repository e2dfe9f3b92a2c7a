"""Scrapes every apiserver process behind one address, across restarts.

Counters belong to a process, so each process is identified by its start time and compared only with its own scrapes.
"""

import contextlib
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from hollownode.client.client import Client
from hollownode.kube.errors import ApiError
from hollownode.kube.resources import LEASES
from hollownode.measure import counters
from hollownode.measure.components import Reading, process_reading
from hollownode.measure.estimates import BatchedMean
from hollownode.measure.scrape import Scrape

SCRAPE_TIMEOUT = 20
_DISCOVERY_TRIES = 6
_IDENTITY_LEASES = LEASES.within("kube-system").collection(labelSelector="apiserver.kubernetes.io/identity")


@dataclass(slots=True, eq=False)
class ApiserverProcess:
    started: float
    first: Scrape
    """The baseline scrape. It is empty if the process started during the run, since its counters began at zero."""
    last: Scrape


class Apiservers:
    def __init__(self, connect: Callable[[], Client]) -> None:
        self._connect = connect
        self._clients: list[Client] = []  # a load balancer pins each connection to one apiserver
        self._began = float("inf")
        self.expected = 1
        self.processes: list[ApiserverProcess] = []
        self.latency: defaultdict[counters.CallKey, BatchedMean] = defaultdict(BatchedMean)

    async def discover(self) -> None:
        """Raises if /metrics cannot be read."""
        self._clients.append(self._connect())
        await self._scrape(self._clients[0])
        self.expected = await self._announced()
        await self.scrape(tries=_DISCOVERY_TRIES * self.expected, exhaust=True)

    async def begin(self) -> list[ApiserverProcess]:
        reached = await self.scrape()
        for process in self.processes:
            process.first = process.last
        self.latency.clear()
        self._began = time.time()
        return reached

    async def finish(self) -> list[ApiserverProcess]:
        return await self.scrape(tries=_DISCOVERY_TRIES * (self.expected - 1))

    async def scrape(self, *, tries: int = 2, exhaust: bool = False) -> list[ApiserverProcess]:
        """Scrape over the connections we have, then over up to `tries` new ones while an apiserver is missing."""
        reached: list[ApiserverProcess] = []
        if not self.processes:
            return reached  # we are not allowed to read /metrics
        for client in list(self._clients):
            await self._visit(client, reached)
        for _ in range(tries):
            if len(reached) >= self.expected and not exhaust:
                break
            self._clients.append(self._connect())
            await self._visit(self._clients[-1], reached)
        self.expected = max(self.expected, len(reached))
        return reached

    async def close(self) -> None:
        for client in self._clients:
            await client.close()

    async def _visit(self, client: Client, reached: list[ApiserverProcess]) -> None:
        with contextlib.suppress(ApiError):
            if (process := await self._scrape(client)) not in reached:
                reached.append(process)
                return
        if len(self._clients) > 1:
            self._clients.remove(client)
            await client.close()

    async def _scrape(self, client: Client) -> ApiserverProcess:
        asked = time.monotonic()
        scrape = Scrape(await client.request("GET", "/metrics", accept="text/plain", timeout=SCRAPE_TIMEOUT), asked)
        started = scrape.value("process_start_time_seconds") or 0
        process = next((known for known in self.processes if same_start(known.started, started)), None)
        if not process:
            first = Scrape() if started >= self._began - 1 else scrape
            self.processes.append(process := ApiserverProcess(started, first, first))
        if self._began < float("inf"):
            counters.add_durations([(process.last, scrape)], self.latency)
        process.last = scrape
        return process

    async def _announced(self) -> int:
        """Count the apiservers that are renewing their identity Leases. A dead apiserver's Lease stays for an hour."""
        try:
            leases = (await self._clients[0].get(_IDENTITY_LEASES))["items"]
        except ApiError:
            return 1
        renewed = [datetime.fromisoformat(at) for lease in leases if (at := lease["spec"].get("renewTime"))]
        return max(1, sum((max(renewed) - at).total_seconds() < 30 for at in renewed))


def same_start(one: float, other: float) -> bool:
    """Whether two start times belong to one process.

    A start time is the host's boot time plus ticks, and the boot time shifts by whole seconds when the clock is set.
    """
    return round(abs(one - other), 3) in (0, 1, 2)


def readings(processes: list[ApiserverProcess]) -> dict[str, Reading]:
    found = {str(process.started): process_reading(process.last) for process in processes}
    return {name: reading for name, reading in found.items() if reading}


def coverage(processes: list[ApiserverProcess], expected: int, began: float, ended: float) -> tuple[bool, list[str]]:
    """Whether the counters cover nine tenths of the run on every apiserver, and notes on what they miss."""
    notes, covered, offset = [], 0.0, time.time() - time.monotonic()
    for process in processes:
        since = process.first.at if process.first.text else process.started - offset
        covered += max(0, process.last.at - max(began, since))
        if not process.first.text:
            notes.append(f"an apiserver restarted {max(0, since - began):.0f} s into the run; it is counted from zero")
        elif since > began:
            notes.append(f"an apiserver was first reached {since - began:.0f} s into the run; it is counted from then")
        if process.last.at < ended:
            notes.append(
                f"an apiserver last answered {max(0, process.last.at - began):.0f} s into the run; "
                "any calls that it served after that are missing"
            )
    if len(processes) < expected:
        notes.append(f"only {len(processes)} of {expected} apiservers were reached; totals leave out the others")
    elif expected > 1:
        notes.append(f"{expected} apiservers share this address; their figures are summed")
    return covered >= 0.9 * expected * (ended - began), notes
