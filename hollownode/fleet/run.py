"""One run of a fleet: check the cluster, start the nodes, and remove them at the end."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack

from hollownode.client.client import Client
from hollownode.client.kubeconfig import load_config
from hollownode.errors import HollownodeError
from hollownode.fleet import cleanup
from hollownode.fleet.adoption import check_selector
from hollownode.fleet.agents.setup import AgentSetup
from hollownode.fleet.claims import Claim, ClaimedError
from hollownode.fleet.controllers import Controllers
from hollownode.fleet.identity.choice import choose_identities
from hollownode.fleet.options import RunOptions
from hollownode.fleet.preflight.plan import Plan, make_plan
from hollownode.fleet.processes.endpoints import serve_endpoints
from hollownode.fleet.processes.report import Report, combine
from hollownode.fleet.processes.shard import Shard
from hollownode.fleet.processes.supervisor import Supervisor
from hollownode.fleet.replica import Replica
from hollownode.kube.errors import ApiError
from hollownode.kube.objects import Json
from hollownode.machine.ownership import is_adopted
from hollownode.tasks import first_of

log = logging.getLogger(__name__)
MAX_REFUSED_AT_START = 32
"""A run fails if this many nodes, or all of them, are refused before any has started."""


class FleetRun:
    def __init__(self, options: RunOptions, replica: Replica | None, show: Callable[[Report], None]) -> None:
        self._options, self._replica, self._show = options, replica, show
        self._config = load_config(options.kubeconfig, options.context)
        self._client = Client(self._config)
        self._claim = Claim(self._client, options)
        self._claimed = self._running = False
        self._owned: Plan | None = None  # set once this run may have nodes to remove
        self._taken_back: set[str] = set()  # the UIDs of the Nodes that an earlier run left
        self._controllers: Controllers | None = None
        self._latest: Report | None = None

    async def live(self) -> None:
        """Run until the duration is over or this is cancelled. Always call `end` afterwards."""
        options, client = self._options, self._client
        async with AsyncExitStack() as stack:
            if options.listen:
                await stack.enter_async_context(serve_endpoints(*options.listen, lambda: self._latest))
            plan = await make_plan(options, self._config, client)
            if options.adopt:
                await check_selector(client, options.adopt)
            await self._claim.take()
            self._claimed = True
            try:
                await first_of(self._claim.hold(), self._run_nodes(plan))
            except ClaimedError:
                self._claimed = False
                raise

    async def _run_nodes(self, plan: Plan) -> None:
        options = self._options
        await choose_identities(plan, self._config)
        self._taken_back = {node["uid"] for node in await cleanup.labelled_nodes(self._client, options.fleet)}
        self._owned = plan
        await AgentSetup(self._client, plan).bring()
        nodes = Supervisor(plan, self._config.pinned) if options.workers > 1 else Shard(plan, self._config)
        self._controllers = Controllers(plan, self._config, self._client)
        deadline = [] if options.duration is None else [asyncio.sleep(options.duration)]
        await first_of(nodes.run(self._publish), self._controllers.run(), *deadline)

    def _publish(self, report: Report) -> None:
        self._running |= report.started > 0 or bool(self._options.adopt)
        if not self._running and report.refused and report.refused >= min(report.nodes, MAX_REFUSED_AT_START):
            raise HollownodeError(report.refusal)
        if self._controllers and self._controllers.meter.crashes:
            report = combine([report, Report(meter=self._controllers.meter)])
        self._latest = report
        self._show(report)

    async def end(self, *, failed: bool = False) -> None:
        """Remove the run's objects and release its claim. A run that failed removes only the nodes that it added."""
        options, plan, removed = self._options, self._owned, set[str]()

        async def remove_nodes(names: set[str]) -> None:
            def chosen(node: Json) -> bool:
                ours = bool(options.adopt) if is_adopted(node) else node["name"] in names
                return ours and node["name"] not in removed and not (failed and node["uid"] in self._taken_back)

            # A node that was being created as we stopped may show only in a second list.
            while batch := list(filter(chosen, await cleanup.labelled_nodes(client, options.fleet))):
                await cleanup.remove_nodes(client, batch)
                removed.update(node["name"] for node in batch)

        async with self._client as client:
            leave = not self._claimed or options.keep or (self._replica and not await self._replica.scaled_away())
            try:
                try:
                    if self._controllers:
                        await self._controllers.release()
                    if plan and not leave:  # keep the claim meanwhile, or we could delete a new process's nodes
                        await first_of(remove_nodes(plan.names), self._claim.hold())
                finally:
                    await self._claim.release()
                if not leave:
                    await cleanup.remove_the_rest(
                        client, options.fleet, removed, plan.safeguards.strangers if plan else ()
                    )
                if removed:
                    log.info("%s %s nodes.", "Removed or let go" if options.adopt else "Removed", f"{len(removed):,}")
                if failed and self._taken_back and not leave:
                    log.info("The nodes of the earlier run stay; `%s` removes them.", options.cleanup_command)
            except ApiError as error:
                raise HollownodeError(
                    f"objects are left, as {error}; remove them with `{options.cleanup_command}`"
                ) from None

    async def abandon(self) -> None:
        """Close without cleaning up. Call this instead of `end` when the cluster is known to be dead."""
        await self._client.close()
