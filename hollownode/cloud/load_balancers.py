"""Gives each Service of type LoadBalancer an address, as a cloud's service controller does. Nothing answers there."""

import zlib
from ipaddress import ip_network

from hollownode.client.bulk import for_each
from hollownode.client.client import MERGE, Client
from hollownode.client.protobuf import Encoded
from hollownode.cloud.controller import Cache, Program, TryAgainError, WorkQueue, pause
from hollownode.kube.objects import Json
from hollownode.kube.resources import SERVICES
from hollownode.profile.cloud import LoadBalancerSettings

RANGES = {"IPv4": ip_network("198.19.128.0/17"), "IPv6": ip_network("100::/96")}
"""These are set aside, for benchmarks and for discarded traffic, and are never routed."""
_COMPONENT = "service-controller"


def read_load_balancer(item: Encoded) -> Json | None:
    return item.decode() if item.message().spec.type == "LoadBalancer" else None


def awaits_address(service: Json) -> bool:
    """A class, a finalizer or an address shows that another controller has the Service."""
    metadata = service["metadata"]
    theirs = "loadBalancerClass" in service["spec"] or any(map(_is_of_a_load_balancer, metadata.get("finalizers", ())))
    return not theirs and not _addresses(service) and "deletionTimestamp" not in metadata


def _is_of_a_load_balancer(finalizer: str) -> bool:
    return any(word in finalizer.replace("-", "").lower() for word in ("loadbalancer", "service.k8s.aws", "gke.net"))


def _addresses(service: Json) -> list[str]:
    return [one.get("ip", "") for one in service["status"].get("loadBalancer", {}).get("ingress", ())]


def _manager(fleet: str) -> str:
    return f"hollownode-{fleet}"


async def _set_ingress(client: Client, fleet: str, service: Json, ingress: list[Json] | None) -> None:
    """It fails if anyone has changed the Service since we read it."""
    metadata = service["metadata"]
    path = SERVICES.within(metadata["namespace"]).named(metadata["name"], "status", fieldManager=_manager(fleet))
    version = {"resourceVersion": metadata["resourceVersion"]}
    await client.patch(path, {"metadata": version, "status": {"loadBalancer": {"ingress": ingress}}}, MERGE)


class LoadBalancers:
    def __init__(self, program: Program, fleet: str, settings: LoadBalancerSettings) -> None:
        self._program, self._fleet, self._settings = program, fleet, settings
        self._services, self._taken = Cache(read_load_balancer), set[str]()
        self._services.listeners.append(self._see)

    async def start(self) -> None:
        await self._program.watch(SERVICES, self._services).wait()
        WorkQueue(self._program, "load balancer worker", self._sync).follow(self._services, awaits_address)

    def _see(self, key: str, old: Json | None, new: Json | None) -> None:
        self._taken.difference_update(_addresses(old) if old else ())
        self._taken.update(_addresses(new) if new else ())

    def _due(self, key: str) -> Json | None:
        service = self._services.items.get(key)
        return service if service and awaits_address(service) else None

    async def _sync(self, key: str) -> None:
        if not (service := self._due(key)):
            return
        self._program.event(_COMPONENT, "Service", service, "EnsuringLoadBalancer", "Ensuring load balancer")
        await pause(self._settings.delay)
        if not (service := self._due(key)):
            return
        addresses = [self._free_address(key, family) for family in service["spec"].get("ipFamilies", ["IPv4"])]
        self._taken.update(addresses)
        try:
            await _set_ingress(self._program.client, self._fleet, service, [{"ip": one} for one in addresses])
        except Exception:
            self._taken.difference_update(addresses)
            raise
        self._program.event(_COMPONENT, "Service", service, "EnsuredLoadBalancer", "Ensured load balancer")

    def _free_address(self, key: str, family: str) -> str:
        """A Service that is made again gets the same one."""
        network, first = RANGES[family], zlib.crc32(key.encode())
        for step in range(min(len(self._taken) + 1, network.num_addresses)):
            if (address := str(network[(first + step) % network.num_addresses])) not in self._taken:
                return address
        raise TryAgainError


async def take_back_addresses(client: Client, fleet: str) -> None:
    def is_ours(service: Json) -> bool:
        entries = service["metadata"].get("managedFields", ())
        statuses = ((one.get("manager"), one.get("fieldsV1", {}).get("f:status", {})) for one in entries)
        return [manager for manager, status in statuses if status.get("f:loadBalancer")] == [_manager(fleet)]

    served = [service async for service in client.items(SERVICES) if _addresses(service) and is_ours(service)]
    await for_each(served, lambda service: _set_ingress(client, fleet, service, None))
