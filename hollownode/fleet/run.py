"""One run of a fleet: check the cluster, start the nodes, and remove them at the end."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from dataclasses import replace
from typing import Any

from hollownode.client.client import Client
from hollownode.client.kubeconfig import load_config
from hollownode.errors import HollownodeError
from hollownode.fleet import cleanup
from hollownode.fleet.agents.setup import AgentSetup
from hollownode.fleet.controllers import Controllers
from hollownode.fleet.identity.choice import choose_identities
from hollownode.fleet.options import RunOptions
from hollownode.fleet.own_claim import Claim, ClaimedError
from hollownode.fleet.preflight.plan import Plan, make_plan
from hollownode.fleet.processes.report import Report, combine
from hollownode.fleet.processes.shard import Shard
from hollownode.fleet.processes.supervisor import Supervisor
from hollownode.fleet.replica import Replica
from hollownode.fleet.scaling import Scaler
from hollownode.fleet.size import SizeStatus
from hollownode.kube.errors import ApiError
from hollownode.kube.objects import Json
from hollownode.machine.marks import CORDON_ANNOTATION
from hollownode.machine.ownership import is_adopted
from hollownode.tasks import first_of

log = logging.getLogger(__name__)
MAX_REFUSED_AT_START = 32
"""A run fails if this many nodes, or all of them, are refused before any has started."""


class ClusterDiedError(HollownodeError):
    """There is nothing to clean up, and requests would only wait for their timeouts."""


async def _patiently(failure: Exception | None) -> None:
    await asyncio.Future()


class FleetRun:
    def __init__(self, options: RunOptions, replica: Replica | None, show: Callable[[Report], None]) -> None:
        self._options, self._replica, self._show = options, replica, show
        self._config = load_config(options.kubeconfig, options.context)
        self._client = Client(self._config)
        self._claim = Claim(self._client, options, f"{replica.namespace}/{replica.stateful_set}" if replica else "")
        self._claimed = self._running = False
        self._owned: Plan | None = None  # set once this run may have nodes to remove
        self._taken_back: set[str] = set()  # the UIDs of the Nodes that an earlier run left
        self._controllers: Controllers | None = None
        self._scaler: Scaler | None = None
        self._latest: Report | None = None

    @property
    def size(self) -> SizeStatus:
        return self._claim.size

    async def run_until(
        self,
        stop: Coroutine[Any, Any, object],
        while_ending: Callable[[Exception | None], Coroutine[Any, Any, object]] = _patiently,
    ) -> None:
        """Run until `stop` or the duration ends, and clean up. `while_ending` may raise, to give up on the clean-up."""
        try:
            await first_of(self._live(), stop)
        except ClusterDiedError:
            await self._client.close()
            raise
        except Exception as failure:
            try:
                await first_of(self._end(failed=True), while_ending(failure))
            except HollownodeError as error:  # the first error is the one to end with
                log.warning("The clean-up failed too: %s.", error)
            raise
        await first_of(self._end(failed=False), while_ending(None))

    async def _live(self) -> None:
        options, client = self._options, self._client
        async with AsyncExitStack() as stack:
            if options.listen:
                from hollownode.fleet.processes.endpoints import serve_endpoints  # aiohttp is large

                await stack.enter_async_context(serve_endpoints(*options.listen, lambda: self._latest))
            if not self._replica:
                await self._claim.recall_size()
            plan = await make_plan(replace(options, indexes=self.size.indexes), self._config, client)
            await self._claim.take()
            self._claimed = True
            self._claim.tell_of_earlier_size()
            try:
                await first_of(self._claim.hold(), self._run_nodes(plan))
            except ClaimedError:
                self._claimed = False
                raise

    async def _run_nodes(self, plan: Plan) -> None:
        options = self._options
        await choose_identities(plan, self._config)
        was_draining = await self._note_what_is_left()
        self._owned = plan
        await AgentSetup(self._client, plan).bring()
        nodes = Supervisor(plan, self._config.pinned) if options.workers > 1 else Shard(plan, self._config)
        self._controllers = Controllers(plan, self._config, self._client)
        deadline = [] if options.duration is None else [asyncio.sleep(options.duration)]
        self._scaler = Scaler(plan, self._config, self._client, self._claim, nodes.resize)
        async with Client(self._config, use_protobuf=True) as watcher:
            scaling = self._scaler.run(was_draining=was_draining), self._claim.watch(watcher)
            await first_of(nodes.run(self._publish), self._controllers.run(), *scaling, *deadline)

    async def _note_what_is_left(self) -> bool:
        """Note the Nodes of an earlier run. Returns whether it ended during a drain."""
        left = await cleanup.labelled_nodes(self._client, self._options.fleet)
        self._taken_back = {node["uid"] for node in left}
        return any(CORDON_ANNOTATION in node.get("annotations", {}) for node in left)

    def _publish(self, report: Report) -> None:
        self._running |= report.started > 0 or bool(self._options.adopt) or not self._options.indexes
        if not self._running and report.refused and report.refused >= min(report.nodes, MAX_REFUSED_AT_START):
            raise HollownodeError(report.refusal)
        if self._controllers and self._controllers.meter.crashes:
            report = combine([report, Report(meter=self._controllers.meter)])
        if self._scaler:
            self._scaler.see(report)
        self._latest = report
        self._show(report)

    async def _end(self, *, failed: bool) -> None:
        """Remove the run's objects and release its claim. A run that failed removes only the nodes that it added."""
        options, plan, removed = self._options, self._owned, set[str]()

        def chosen(node: Json) -> bool:
            ours = options.adopt if is_adopted(node) else plan and node["name"] in plan.names
            return bool(ours) and not (failed and node["uid"] in self._taken_back)

        async with self._client as client:
            leave = not self._claimed or options.keep or (self._replica and not await self._replica.scaled_away())
            try:
                try:
                    if self._controllers:
                        await self._controllers.release()
                    if plan and not leave:  # keep the claim meanwhile, or we could delete a new process's nodes
                        removal = cleanup.remove_chosen_nodes(client, options.fleet, chosen, removed)
                        await first_of(removal, self._claim.hold())
                finally:
                    await self._claim.release(nodes_stay=self._claimed and bool(leave or failed))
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
