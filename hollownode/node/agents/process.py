"""One run of an agent: the watches and requests that it makes between its container's start and stop."""

import asyncio
import contextlib
import random
import re
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import NoReturn

from hollownode.client.credentials import Credential, Credentials
from hollownode.client.reflector import Reflector, WatchStyle
from hollownode.client.retry import informer_backoff
from hollownode.kube.errors import ApiError
from hollownode.kube.quantity import parse_quantity
from hollownode.machine.agent_values import LackingFactError, RequestValues
from hollownode.node.agents.calls import Caller, Held
from hollownode.node.agents.occasions import Occasion, fact
from hollownode.node.context import NodeContext
from hollownode.node.shared.agents import Asker
from hollownode.profile.agents import AgentRequest, AgentWatch

TOKEN_SECONDS = 60  # client-go reads its token file again this often
AFTER_A_STOP = 2, 120  # retries, and seconds
THE_NODE, _ONCE = "node", ("node", "pod")
_random = random.Random()


class AgentProcess:
    """The agent `name`, in the container `own`. It has that pod's `token`, or one that is `lent` of another account.

    `handled` outlives it, and holds the occasions for which the agent has made its `oncePer` requests.
    """

    def __init__(self, node: NodeContext, name: str, own: Occasion, lent: str, handled: set[str]) -> None:
        assert node.fleet.agents
        self._node, self._name, self._own, self._lent, self._handled = node, name, own, lent, handled
        self._shared, self._spec, self._tasks = node.fleet.agents, node.machine.profile.agents[name], node.new_tasks()
        self._caller: Caller | None = None
        self._busy: dict[str, list[asyncio.Task[None]]] = {}  # by occasion
        self.token = ""

    async def run(self, present: Callable[[], Iterable[Occasion]]) -> None:
        """Run until cancelled."""
        spec, shared, pod = self._spec, self._shared, self._own.pod
        credentials = shared.lend(self._lent) if self._lent else Credentials(self._read_token)
        read_rate = float(parse_quantity(spec.read_rate)) if spec.read_rate else None
        connection = shared.connect(credentials, self._user_agent(), read_rate)
        async with self._node.network.plugged_in(connection, self._name) as client, self._tasks:
            if spec.qps:
                client = client.limited(spec.qps, spec.burst or max(1, round(2 * spec.qps)))
            asker = Asker(self._name, f"{pod.namespace}/{self._lent or pod.service_account}")
            self._caller = caller = Caller(asker, spec, client, shared, self._node.fleet.fleet)
            self._act("start", None)
            for watch in spec.watches:
                self._tasks.start(f"{self._name} {watch.resource} watch", self._watch(caller, watch))
            for occasion in present():
                self.begin(occasion)
            await asyncio.Future()

    def begin(self, occasion: Occasion) -> None:
        if self._caller and (tasks := self._act(occasion.trigger, occasion)):
            self._busy[occasion.id] = tasks
            for task in tasks:
                task.add_done_callback(partial(self._release, occasion.id))

    def end(self, occasion: Occasion) -> None:
        for task in self._busy.pop(occasion.id, ()):
            task.cancel()
        if self._caller and occasion.trigger == "podStart":
            self._act("podStop", occasion)

    def _release(self, key: str, _: object) -> None:
        if all(task.done() for task in self._busy.get(key, ())):
            self._busy.pop(key, None)

    async def _read_token(self) -> Credential:
        return self._shared.credential(self.token, time.time() + TOKEN_SECONDS)

    def _user_agent(self) -> str:
        with contextlib.suppress(LackingFactError):
            text = self._values(None).text(self._spec.user_agent or "").strip()
            if text:
                return re.sub(r"[^ -~]", "?", text)  # a profile's text must not break the header
        return self._name

    def _values(self, occasion: Occasion | None) -> RequestValues:
        node = self._node
        assert node.machine.values and node.running
        key = f"agents/{self._name}/{occasion.pod.uid if occasion else ''}"
        return RequestValues(node.machine.values, key, partial(fact, node.running, self._own, occasion))

    def _act(self, trigger: str, occasion: Occasion | None) -> list[asyncio.Task[None]]:
        due = [
            one
            for one in self._spec.requests
            if one.when == trigger
            and not (occasion and occasion.pod.host_network and not one.host_network_pods)
            and not (one.once_per in _ONCE and (occasion.id if occasion else THE_NODE) in self._handled)
        ]
        in_order = [one for one in due if not one.every and not one.delay]
        sequences = filter(None, (in_order, *([one] for one in due if one.every or one.delay)))
        return [self._tasks.start(f"{self._name} requests", self._make(one, occasion)) for one in sequences]

    async def _make(self, requests: Sequence[AgentRequest], occasion: Occasion | None) -> None:
        assert self._caller
        values, held = self._values(occasion), Held(requests)
        for request in requests:
            if request.delay:
                await asyncio.sleep(request.delay.sample(_random))
            if request.every:
                await _repeat(self._caller, request, request.every, values)
            # Nothing else ends the requests for a pod that has stopped.
            retries, seconds = AFTER_A_STOP if request.when == "podStop" else (None, None)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._caller.make(request, values, islice(informer_backoff(), retries), held)
        if any(request.once_per in _ONCE for request in requests):
            self._handled.add(occasion.id if occasion else THE_NODE)

    async def _watch(self, caller: Caller, watch: AgentWatch) -> None:
        def on_outcome(verb: str, error: ApiError | None) -> None:
            if error:
                self._shared.failed(caller.asker, f"{verb} {watch.resource}", error)
            else:
                self._shared.passed(caller.asker, f"{verb} {watch.resource}")

        values = self._values(None)
        style = WatchStyle(
            lists=watch.lists,
            cached=watch.cached,
            page_size=watch.page_size,
            list_accept=caller.accept(watch, is_list=True),
            watch_accept=caller.accept(watch),
            timeout=partial(watch.timeout.sample, _random),
            on_outcome=on_outcome,
        )
        with contextlib.suppress(LackingFactError, ApiError, TimeoutError):
            resource = (await caller.locate(watch, values)).resource
            fields, labels = values.text(watch.field_selector), values.text(watch.label_selector)
            reflector = Reflector(
                caller.client, resource, fields=fields, labels=labels, streaming=watch.streaming, style=style
            )
            async with asyncio.timeout(watch.duration):
                await reflector.run()


async def _repeat(caller: Caller, request: AgentRequest, every: float, values: RequestValues) -> NoReturn:
    """As on a ticker: the period runs from one start to the next, and a slow answer delays only the next one."""
    due, held = time.monotonic(), Held([request])
    while True:
        await caller.make(request, values, (), held)
        due = max(due + every * (1 + random.uniform(-request.jitter, request.jitter)), time.monotonic())
        await asyncio.sleep(due - time.monotonic())
