"""One run of a fleet: check the cluster, start the nodes, and remove them at the end."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack

from hollownode.api.client import Client
from hollownode.api.errors import ApiError
from hollownode.api.kubeconfig import load_config
from hollownode.errors import HollownodeError
from hollownode.fleet import cleanup
from hollownode.fleet.adoption import check_selector
from hollownode.fleet.claims import Claim, ClaimedError
from hollownode.fleet.endpoints import serve_endpoints
from hollownode.fleet.identity import choose_identities
from hollownode.fleet.options import RunOptions
from hollownode.fleet.plan import Plan, make_plan
from hollownode.fleet.replica import Replica
from hollownode.fleet.report import Report
from hollownode.fleet.shard import Shard
from hollownode.fleet.shared_objects import apply_daemon_sets
from hollownode.fleet.supervisor import Supervisor
from hollownode.node.tasks import first_of

log = logging.getLogger(__name__)


class Run:
    def __init__(self, options: RunOptions, replica: Replica | None, show: Callable[[Report], None]) -> None:
        self._options, self._replica, self._show = options, replica, show
        self._config = load_config(options.kubeconfig, options.context)
        self._client = Client(self._config)
        self._claim = Claim(self._client, options)
        self._owned: Plan | None = None  # once its nodes are ours
        self._latest: Report | None = None

    async def live(self) -> None:
        """Until the duration is over, or this is cancelled. Call `end` afterwards in any case."""
        options, client = self._options, self._client
        async with AsyncExitStack() as stack:
            if options.listen:
                await stack.enter_async_context(serve_endpoints(*options.listen, lambda: self._latest))
            plan = await make_plan(options, self._config, client)
            if options.adopt:
                await check_selector(client, options.adopt)
            await self._claim.take()
            try:
                await first_of(self._claim.hold(), self._run_nodes(plan))
            except ClaimedError:
                self._owned = None
                raise

    async def _run_nodes(self, plan: Plan) -> None:
        options = self._options
        await choose_identities(plan, self._config)
        self._owned = plan
        await apply_daemon_sets(self._client, options.fleet, plan.blueprint.daemon_sets())
        nodes = Supervisor(plan) if options.workers > 1 else Shard(plan, self._config)
        deadline = [] if options.duration is None else [asyncio.sleep(options.duration)]
        await first_of(nodes.run(self._publish), *deadline)

    def _publish(self, report: Report) -> None:
        self._latest = report
        self._show(report)

    async def end(self) -> None:
        options, plan = self._options, self._owned
        async with self._client as client:
            await self._claim.release()
            if not plan or options.keep or (self._replica and not await self._replica.scaled_away()):
                return
            try:
                count = await cleanup.remove(client, options.fleet, plan.names, adopted=bool(options.adopt))
            except ApiError as error:
                raise HollownodeError(
                    f"nodes are left, as {error}; remove them with `hollownode cleanup --fleet {options.fleet}`"
                ) from None
            log.info("%s %s nodes.", "Removed or let go" if options.adopt else "Removed", f"{count:,}")
