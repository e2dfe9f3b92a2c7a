"""Reads a pod's ResourceClaims before its sandbox is made, as the kubelet's DRA manager does."""

from hollownode.client.client import Client
from hollownode.kube.errors import ApiError
from hollownode.kube.objects import Json
from hollownode.kube.paths import field_is
from hollownode.kube.resources import RESOURCE_CLAIMS, RESOURCE_SLICES
from hollownode.machine.machine import Machine
from hollownode.simulation.pod.spec import ClaimUse, PodSpec


class ResourceClaims:
    __slots__ = ("_client", "_fleet_client", "_node", "_registered")

    def __init__(self, client: Client, fleet_client: Client, machine: Machine) -> None:
        self._client, self._fleet_client, self._node = client, fleet_client, machine.name
        self._registered = tuple(driver.name for driver in machine.dra_drivers)

    async def prepare(self, pod: PodSpec) -> str:
        """Returns what keeps the pod from starting, or "" if nothing does."""
        for use in pod.resource_claims:
            if problem := await self._problem(pod, use):
                return problem
        return ""

    async def _problem(self, pod: PodSpec, use: ClaimUse) -> str:
        if use.name is None:
            return f'pod "{pod.namespace}/{pod.name}": ResourceClaim not created yet'
        if not use.name:
            return ""
        try:
            claim = await self._client.get(RESOURCE_CLAIMS.within(pod.namespace).named(use.name))
        except ApiError as error:
            return f"fetch ResourceClaim {use.name}: {error}"
        if problem := _refusal(pod, use, claim):
            return problem
        for result in claim["status"]["allocation"].get("devices", {}).get("results", ()):
            try:
                if not await self._is_registered(result["driver"]):
                    return f"DRA driver {result['driver']} is not registered"
            except ApiError as error:
                return f"hollownode cannot tell whether DRA driver {result['driver']} is registered: {error}"
        return ""

    async def _is_registered(self, driver: str) -> bool:
        """A driver that is not the profile's is known by its slices: the node's own, or those of no one node."""
        for node in (self._node, "") if driver not in self._registered else ():
            selector = f"{field_is('spec.driver', driver)},{field_is('spec.nodeName', node)}"
            if await self._fleet_client.metadata(RESOURCE_SLICES, fieldSelector=selector):
                self._registered += (driver,)
                break
        return driver in self._registered


def _refusal(pod: PodSpec, use: ClaimUse, claim: Json) -> str:
    metadata, status = claim["metadata"], claim.get("status", {})
    owners = (owner["uid"] for owner in metadata.get("ownerReferences", ()) if owner.get("controller"))
    if use.must_own and pod.uid not in owners:
        names = f"{pod.namespace}/{use.name} was not created for pod {pod.namespace}/{pod.name}"
        return f"ResourceClaim {names} (pod is not owner)"
    if all(consumer["uid"] != pod.uid for consumer in status.get("reservedFor", ())):
        return f"pod {pod.name} ({pod.uid}) is not allowed to use ResourceClaim {use.name} ({metadata['uid']})"
    return "" if "allocation" in status else f"ResourceClaim {use.name}: not allocated"
