"""Grows and shrinks the nodes of a running process, when `hollownode scale` asks for that on its claim."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NoReturn

from msgspec.structs import replace

from hollownode.client.client import Client
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.client.retry import Backoff, retry
from hollownode.errors import HollownodeError
from hollownode.fleet import cleanup
from hollownode.fleet.deletion import raise_unless_outage
from hollownode.fleet.drain import drain
from hollownode.fleet.own_claim import Claim
from hollownode.fleet.preflight.growth import check_growth, names_of
from hollownode.fleet.preflight.plan import Plan
from hollownode.fleet.processes.report import Report
from hollownode.fleet.size import SizeRequest
from hollownode.kube.objects import Json
from hollownode.machine.ownership import is_adopted
from hollownode.tasks import first_of

log = logging.getLogger(__name__)
REFUSED_REPORTS = 10
"""Nodes that the apiserver refuses for this many reports in a row are not waited for."""


class _SupersededError(HollownodeError):
    pass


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

    async def run(self) -> NoReturn:
        while True:
            request = await self._claim.next_request(self._claim.size.answered)
            failure = ""
            try:
                await self._carry_out(request)
            except HollownodeError as error:
                log.warning("Cannot scale to %s nodes: %s.", f"{request.nodes:,}", failure := str(error))
            self._refused_for = 0
            self._claim.report(replace(self._claim.size, answered=request.id, booting=not failure, failure=failure))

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
            log.info("Scaling from %s to %s nodes.", f"{len(now):,}", f"{request.nodes:,}")
        if wanted.stop > now.stop:
            await self._grow(wanted)
        elif wanted.stop < now.stop:
            await self._shrink(wanted, await names_of(self._plan, range(wanted.stop, now.stop)), request)

    async def _grow(self, wanted: range) -> None:
        names = await check_growth(self._plan, self._config, self._client, wanted)
        await self._claim.extend(wanted)
        self._names.update(names)
        await self._set(wanted)

    async def _shrink(self, wanted: range, names: list[str], request: SizeRequest) -> None:
        plan, client, going, removed = self._plan, self._client, set(names), set[str]()

        def chosen(node: Json) -> bool:
            return node["name"] in going and not is_adopted(node)

        async def until_superseded() -> NoReturn:
            await self._claim.next_request(request.id)
            raise _SupersededError("another size was asked for during the drain")

        if request.drain_seconds is not None:
            nodes = list(filter(chosen, await cleanup.labelled_nodes(client, plan.options.fleet)))
            await first_of(drain(client, nodes, request.drain_seconds), until_superseded())
        await self._set(wanted)
        try:
            remove = partial(cleanup.remove_chosen_nodes, client, plan.options.fleet, chosen, removed)
            await retry(remove, Backoff(1, 10), raise_unless_outage)
            self._names.difference_update(going)
            await cleanup.remove_what_ran_on(client, plan.options.fleet, removed)
        finally:
            self._claim.report(replace(self._claim.size, nodes=len(wanted)))

    async def _set(self, indexes: range) -> None:
        self._plan.resize(indexes)
        await self._resize(indexes)
