"""Grows and shrinks the nodes of a running process, when `hollownode scale` asks for that on its claim."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NoReturn

from msgspec.structs import replace

from hollownode.client.client import Client
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.errors import HollownodeError
from hollownode.fleet import cleanup
from hollownode.fleet.deletion import outlast_outage
from hollownode.fleet.drain import call_off_drain, drain
from hollownode.fleet.own_claim import Claim
from hollownode.fleet.preflight.growth import check_growth, names_of
from hollownode.fleet.preflight.plan import Plan
from hollownode.fleet.processes.report import Report
from hollownode.fleet.size import SizeRequest
from hollownode.kube.errors import ApiError
from hollownode.kube.objects import Json
from hollownode.machine.ownership import is_adopted
from hollownode.tasks import first_of

log = logging.getLogger(__name__)
REFUSED_REPORTS = 10
"""Nodes that the apiserver refuses for this many reports in a row are not waited for."""


class Scaler:
    """`resize` makes the process run these indexes, and returns once the others have stopped."""

    def __init__(
        self,
        plan: Plan,
        config: ClusterConfig,
        client: Client,
        claim: Claim,
        resize: Callable[[range], Awaitable[None]],
    ) -> None:
        self._plan, self._config, self._client, self._claim, self._resize = plan, config, client, claim, resize
        self._refused_for = 0
        self._names = plan.names  # worked out now, for the size that the plan has now
        self._stopped: set[str] = set()  # the names of nodes that no longer run, until their Nodes are deleted

    async def run(self, *, was_draining: bool) -> NoReturn:
        """`was_draining` says that an earlier process ended during a drain."""
        if was_draining:
            await self._call_off_drain()
        while True:
            request = await self._claim.next_request(self._claim.size.answered)
            failure = ""
            try:
                await self._carry_out(request)
            except HollownodeError as error:
                log.warning("Cannot scale the fleet to %s: %s.", f"{request.nodes:,}", failure := str(error))
            self._refused_for = 0
            outcome = {"answered": request.id, "booting": not failure, "failure": failure}
            self._claim.report(replace(self._claim.size, nodes=len(self._plan.options.indexes), **outcome))

    def see(self, report: Report) -> None:
        """Say on the claim when the nodes have booted."""
        size, own = self._claim.size, report.own
        if not size.booting or report.silent_workers or own.wanted != size.nodes or own.starting:
            return
        self._refused_for = self._refused_for + 1 if own.refused else 0
        if not own.refused or self._refused_for >= REFUSED_REPORTS:
            self._claim.report(replace(size, booting=False, failure=report.refusal if own.refused else ""))

    async def _carry_out(self, request: SizeRequest) -> None:
        now = self._plan.options.indexes
        wanted = range(now.start, now.start + max(request.nodes, 0))
        if wanted.stop != now.stop:
            log.info("Scaling from %s to %s.", f"{len(now):,}", f"{request.nodes:,}")
        if wanted.stop > now.stop:
            await self._grow(wanted)
        elif wanted.stop < now.stop:
            await self._shrink(wanted, set(await names_of(self._plan, range(wanted.stop, now.stop))), request)
        if self._stopped:
            await self._remove_stopped()

    async def _grow(self, wanted: range) -> None:
        names = await outlast_outage(partial(check_growth, self._plan, self._config, self._client, wanted))
        await outlast_outage(partial(self._claim.extend, wanted))
        self._names.update(names)
        self._stopped.difference_update(names)
        await self._set(wanted)

    async def _shrink(self, wanted: range, going: set[str], request: SizeRequest) -> None:
        async def until_superseded() -> NoReturn:
            await self._claim.next_request(request.id)
            raise HollownodeError("another size was asked for during the drain")

        if request.drain_seconds is not None:
            nodes = await self._own_nodes(going)
            try:
                await first_of(drain(self._client, nodes, request.drain_seconds), until_superseded())
            except HollownodeError:
                await self._call_off_drain()
                raise
        self._stopped |= going
        await self._set(wanted)

    async def _remove_stopped(self) -> None:
        client, fleet, removed = self._client, self._plan.options.fleet, set[str]()
        chosen = partial(_is_among, self._stopped)
        await outlast_outage(partial(cleanup.remove_chosen_nodes, client, fleet, chosen, removed))
        await outlast_outage(partial(cleanup.remove_what_ran_on, client, fleet, self._stopped))
        self._names -= self._stopped
        self._stopped.clear()

    async def _call_off_drain(self) -> None:
        try:
            await outlast_outage(partial(call_off_drain, self._client, await self._own_nodes(self._names)))
        except ApiError as error:
            log.warning("Nodes stay cordoned after a drain: %s.", error)

    async def _own_nodes(self, names: set[str]) -> list[Json]:
        listed = await outlast_outage(partial(cleanup.labelled_nodes, self._client, self._plan.options.fleet))
        return list(filter(partial(_is_among, names), listed))

    async def _set(self, indexes: range) -> None:
        self._plan.resize(indexes)
        await self._resize(indexes)


def _is_among(names: set[str], node: Json) -> bool:
    return node["name"] in names and not is_adopted(node)
