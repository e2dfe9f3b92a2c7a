"""Runs the volume and load balancer controllers that a fleet is to have, and removes what they leave."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import NoReturn

from hollownode.client.bulk import for_each
from hollownode.client.client import Client
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.client.meter import ProcessMeter
from hollownode.client.retry import retry
from hollownode.cloud.controller import Program
from hollownode.cloud.hints import hint_at_load_balancers, hint_at_volumes
from hollownode.cloud.load_balancers import LoadBalancers, take_back_addresses
from hollownode.cloud.volumes.classless import storage_class
from hollownode.cloud.volumes.sidecars import run_sidecars
from hollownode.cloud.volumes.storage import Storage
from hollownode.fleet.claims import CLAIMS
from hollownode.fleet.deletion import created, delete, delete_created
from hollownode.fleet.leadership import Leadership, lease_name
from hollownode.fleet.options import Controller, Traffic
from hollownode.fleet.preflight.plan import Plan
from hollownode.fleet.shared_objects import NotOursError, apply_ours
from hollownode.kube.errors import ConflictError, ForbiddenError, StatusError
from hollownode.kube.resources import PERSISTENT_VOLUMES, STORAGE_CLASSES
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.volumes import provisioned_by_us
from hollownode.node.shared.crashes import Crashes
from hollownode.tasks import all_of

log = logging.getLogger(__name__)
SERVICE_QPS, SERVICE_WORKERS = 20, 1000


class Controllers:
    def __init__(self, plan: Plan, config: ClusterConfig, client: Client) -> None:
        self._plan, self._config, self._client, asked = plan, config, client, plan.options.controllers
        chosen: Collection[Controller] = asked if asked is not None else list(Controller) if config.sandbox else []
        self._leaderships = {one: Leadership(client, plan.options.fleet, one) for one in chosen}
        self._crashes = Crashes(ProcessMeter())

    async def run(self) -> NoReturn:
        works = {Controller.VOLUMES: self._volumes, Controller.LOAD_BALANCERS: self._load_balancers}
        async with Client(self._config, use_protobuf=True) as watcher:
            hints = {
                Controller.VOLUMES: lambda: hint_at_volumes(watcher, self._plan.names),
                Controller.LOAD_BALANCERS: lambda: hint_at_load_balancers(watcher),
            }
            await all_of(
                {
                    f"the {name} controller": self._leaderships[name].run(works[name])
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

    def _program(self, name: str, qps: float, workers: int) -> Program:
        return Program(self._config, name, qps, workers, partial(self._crashes.report, name))

    async def _volumes(self) -> None:
        options = self._plan.options
        storage = Storage(options.fleet, self._plan.samples, options.traffic is not Traffic.LIGHT)
        try:
            await apply_ours(self._client, STORAGE_CLASSES, storage_class(storage))
        except NotOursError as error:
            log.warning("Claims that name no class will get a class of someone else's, as %s.", error)
        except StatusError as error:
            if error.code != 422:
                raise
            # An earlier run had another default driver. The provisioner goes by each node's own.
        await run_sidecars(storage, self._program)

    async def _load_balancers(self) -> None:
        settings = self._plan.samples[0].profile.load_balancers
        async with self._program("cloud-controller-manager", SERVICE_QPS, SERVICE_WORKERS) as program:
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
        await delete_created(client, STORAGE_CLASSES, selector)
        await delete(client, CLAIMS, lease)
    if lease := leases.get(lease_name(fleet, Controller.LOAD_BALANCERS)):
        with suppress(ForbiddenError):
            await retry(partial(take_back_addresses, client, fleet), (0, 0, 0), errors=ConflictError)
        await delete(client, CLAIMS, lease)
