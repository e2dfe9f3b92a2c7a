"""Runs the volume and load balancer controllers that a fleet is to have, and removes what they leave."""

import asyncio
import logging
from collections.abc import Callable, Collection, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

from hollownode.client.bulk import for_each
from hollownode.client.client import Client
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.client.meter import ProcessMeter
from hollownode.client.retry import Backoff, retry
from hollownode.cloud.controller import Program
from hollownode.cloud.hints import hint_at_load_balancers, hint_at_volumes
from hollownode.cloud.load_balancers import LoadBalancers, take_back_addresses
from hollownode.cloud.volumes.classless import storage_class
from hollownode.cloud.volumes.sidecars import run_sidecars
from hollownode.cloud.volumes.storage import Storage
from hollownode.fleet.claims import CLAIMS
from hollownode.fleet.deletion import created, delete, raise_unless_outage
from hollownode.fleet.leadership import Leadership, lease_name
from hollownode.fleet.options import Controller, Traffic
from hollownode.fleet.preflight.plan import Plan
from hollownode.fleet.shared_objects import NotOursError, apply_ours
from hollownode.kube.errors import ConflictError, ForbiddenError, StatusError
from hollownode.kube.objects import Json
from hollownode.kube.resources import PERSISTENT_VOLUMES, STORAGE_CLASSES
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.volumes import provisioned_by_us
from hollownode.node.shared.crashes import Crashes
from hollownode.tasks import all_of, first_of

log = logging.getLogger(__name__)
NewProgram = Callable[[str, float, int], Program]
SERVICE_QPS, SERVICE_WORKERS = 20, 1000


class Controllers:
    def __init__(self, plan: Plan, config: ClusterConfig, client: Client) -> None:
        self._plan, self._config, self._client, asked = plan, config, client, plan.options.controllers
        chosen: Collection[Controller] = asked if asked is not None else list(Controller) if config.sandbox else []
        self._leaderships = {one: Leadership(client, plan.options.fleet, one) for one in chosen}
        self.meter = ProcessMeter()
        """Counts the controllers' crashes."""
        self._crashes = Crashes(self.meter)

    async def run(self) -> NoReturn:
        works = {Controller.VOLUMES: self._volumes, Controller.LOAD_BALANCERS: self._load_balancers}
        async with Client(self._config, use_protobuf=True) as watcher:
            hints = {
                Controller.VOLUMES: lambda: hint_at_volumes(watcher, self._plan.names),
                Controller.LOAD_BALANCERS: lambda: hint_at_load_balancers(watcher),
            }
            await all_of(
                {
                    f"the {name} controller": self._leaderships[name].run(partial(self._supervise, name, works[name]))
                    if name in self._leaderships
                    else hints[name]()
                    for name in Controller
                }
            )
        await asyncio.Future()
        raise AssertionError

    async def release(self) -> None:
        for leadership in self._leaderships.values():
            await leadership.release()

    async def _supervise(self, name: str, work: Callable[[NewProgram], Coroutine[Any, Any, object]]) -> None:
        async def live() -> None:
            crashes: asyncio.Queue[BaseException] = asyncio.Queue()

            async def until_a_crash() -> NoReturn:
                raise await crashes.get()

            await first_of(work(partial(Program, self._config, on_crash=crashes.put_nowait)), until_a_crash())

        await self._crashes.restart_on_crash("controller", name, live)

    async def _volumes(self, new_program: NewProgram) -> None:
        options = self._plan.options
        storage = Storage(options.fleet, self._plan.samples, options.traffic is not Traffic.LIGHT)
        await all_of(
            {"the class": self._bring_class(storage_class(storage)), "the sidecars": run_sidecars(storage, new_program)}
        )

    async def _bring_class(self, wanted: Json) -> None:
        try:
            await retry(partial(apply_ours, self._client, STORAGE_CLASSES, wanted), Backoff(1, 30), raise_unless_outage)
        except (NotOursError, StatusError) as error:
            # If an earlier run's class has another driver, it stays. The provisioner goes by each node's own.
            if "provisioner: " not in str(error):
                log.warning("Claims that name no class cannot be served: %s.", error)

    async def _load_balancers(self, new_program: NewProgram) -> None:
        settings = self._plan.samples[0].profile.load_balancers
        async with new_program("cloud-controller-manager", SERVICE_QPS, SERVICE_WORKERS) as program:
            await LoadBalancers(program, self._plan.options.fleet, settings).start()
            await asyncio.Future()


async def remove_controllers(client: Client, fleet: str) -> None:
    """Call it when no process of the fleet runs any more."""
    selector = f"{FLEET_LABEL}={fleet}"
    leases = {lease["name"]: lease for lease in await created(client, CLAIMS, selector)}
    if lease := leases.get(lease_name(fleet, Controller.VOLUMES)):
        with suppress(ForbiddenError):  # without the right, we cannot have made any
            listed = client.items(PERSISTENT_VOLUMES, labelSelector=selector)
            volumes = [one["metadata"] async for one in listed if provisioned_by_us(one, fleet)]
            # Kubernetes keeps a bound one until its claim goes.
            await for_each(volumes, partial(delete, client, PERSISTENT_VOLUMES))
        await delete(client, CLAIMS, lease)
        await _remove_classes(client)
    if lease := leases.get(lease_name(fleet, Controller.LOAD_BALANCERS)):
        with suppress(ForbiddenError):
            await retry(partial(take_back_addresses, client, fleet), (0, 0, 0), errors=ConflictError)
        await delete(client, CLAIMS, lease)


async def _remove_classes(client: Client) -> None:
    """A claim may have got one fleet's class and another's volume, so a class stays while any fleet needs it."""
    leases = {lease["name"] for lease in await created(client, CLAIMS, FLEET_LABEL)}
    needed = set()
    with suppress(ForbiddenError):
        async for volume in client.items(PERSISTENT_VOLUMES, labelSelector=FLEET_LABEL):
            if lease_name(volume["metadata"]["labels"][FLEET_LABEL], Controller.VOLUMES) in leases:
                needed.add(volume["spec"].get("storageClassName"))
    for one in await created(client, STORAGE_CLASSES, FLEET_LABEL):
        if one["name"] not in needed and lease_name(one["labels"][FLEET_LABEL], Controller.VOLUMES) not in leases:
            await delete(client, STORAGE_CLASSES, one)
