"""Creates pods at a steady rate, and deletes each when it has run for a while."""

import asyncio
import contextlib
import itertools
import time
from collections.abc import Sequence

from hollownode.client.client import Client, decode, delete_options
from hollownode.errors import HollownodeError
from hollownode.fleet.deletion import outlast_outage, raise_unless_outage
from hollownode.fleet.options import RunOptions
from hollownode.kube.errors import ApiError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.resources import PODS, SERVICE_ACCOUNTS
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.marks import CHURN_LABEL, PLAY_LABEL
from hollownode.scenario.format import ChurnStep
from hollownode.scenario.player.objects import PlayObjects
from hollownode.scenario.player.readiness import PodView
from hollownode.tasks import Tasks
from hollownode.workloads.confining import keep_to_fleets
from hollownode.workloads.generated import PAUSE, room

_ACCOUNT_SECONDS = 60


class Churn:
    def __init__(self, client: Client, objects: PlayObjects, view: PodView, tasks: Tasks, play: str) -> None:
        self._client, self._objects, self._view, self._tasks, self._play = client, objects, view, tasks, play
        self._namespace, self._numbers = f"churn-{play}", itertools.count(1)
        self.failures = 0
        """Pods that an outage kept from being created."""

    async def prepare(self) -> None:
        await self._objects.apply([{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": self._namespace}}])
        for _ in range(_ACCOUNT_SECONDS * 5):
            with contextlib.suppress(ApiError):
                await self._client.get(SERVICE_ACCOUNTS.within(self._namespace).named("default"))
                return
            await asyncio.sleep(0.2)
        raise HollownodeError(f"the churn's namespace had no ServiceAccount after {_ACCOUNT_SECONDS} s")

    async def run(self, step: ChurnStep, fleets: Sequence[RunOptions]) -> None:
        """The rate holds however slowly the cluster answers, as it would with many clients."""
        taints = {key for each in fleets for key in room(Blueprint(each.profile, each.fleet, each.seed)).taints}
        spec: Json = {
            "containers": [{"name": "pause", "image": PAUSE}],
            "tolerations": [{"key": key, "operator": "Exists"} for key in sorted(taints)],
        }
        keep_to_fleets(spec, [each.fleet for each in fleets])
        began = time.monotonic()
        for number in itertools.count():
            due = number / step.pods_per_second
            await asyncio.sleep(began + min(due, step.seconds) - time.monotonic())
            if due >= step.seconds:
                return
            name = f"churn-{next(self._numbers)}"
            self._tasks.start(f"life of pod {name}", self._live(name, spec, step.lifetime))

    async def _live(self, name: str, spec: Json, lifetime: float) -> None:
        pods, started = PODS.within(self._namespace), self._view.churned
        metadata = {"name": name, "labels": {CHURN_LABEL: "true", PLAY_LABEL: self._play}}
        pod, started[name] = {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}, False
        try:
            uid = decode(await self._client.send("POST", pods.collection(), pod))["metadata"]["uid"]
        except ApiError as error:
            raise_unless_outage(error)
            self.failures += 1
        else:
            while not started[name]:
                await asyncio.sleep(1)
            await asyncio.sleep(lifetime)
            with contextlib.suppress(NotFoundError):
                await outlast_outage(lambda: self._client.send("DELETE", pods.named(name), delete_options(uid)))
        del started[name]
