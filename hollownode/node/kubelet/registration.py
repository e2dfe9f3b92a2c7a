"""A kubelet's first requests: its Node and its CSINode."""

import contextlib
import time

from hollownode.client import protobuf
from hollownode.client.client import Client, decode
from hollownode.client.protobuf import Encoded
from hollownode.client.retry import Backoff
from hollownode.kube.errors import ApiError, ConflictError, ForbiddenError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.paths import field_is
from hollownode.kube.resources import CSI_NODES, NODES, RESOURCE_SLICES
from hollownode.machine.machine import Condition, Machine
from hollownode.machine.marks import FLEET_LABEL, PUBLISHER_LABEL
from hollownode.machine.node_object import owner_reference, registration
from hollownode.node.refusals import NameTakenError, Refusals

AWAITING_CSI_NODE = Condition("Ready", "False", "KubeletNotReady", "CSINode is not yet initialized")
_MIGRATED = ("aws-ebs", "azure-disk", "azure-file", "cinder", "gce-pd", "portworx-volume", "vsphere-volume")


async def register(client: Client, machine: Machine, status: Json, refusals: Refusals) -> Encoded | None:
    """Create the Node, or find the one that we made before.

    Returns None if an adopted Node is gone, or no longer has this fleet's label.
    """

    async def attempt() -> Encoded | None:
        refusal = None
        if not machine.adopted:
            try:
                node = {**registration(machine, time.time()), "status": status}
                return protobuf.unwrap(await client.send("POST", NODES.collection(), node))
            except (ConflictError, ForbiddenError) as error:
                refusal = error
        try:
            existing = protobuf.unwrap(await client.request("GET", NODES.named(machine.name)))
        except (ForbiddenError, NotFoundError) as error:
            raise refusal or error from None
        if existing.decode()["metadata"].get("labels", {}).get(FLEET_LABEL) == machine.labels[FLEET_LABEL]:
            return existing
        if machine.adopted:
            return None
        raise NameTakenError("a Node of that name exists and is not this fleet's")

    return await refusals.until_done("the registration", attempt)


async def ensure_csi_node(client: Client, machine: Machine, refusals: Refusals) -> bool:
    """Returns False if an earlier Node's CSINode is in the way, and this kubelet leaves it to the garbage collector."""
    path = CSI_NODES.named(machine.name)

    async def attempt() -> bool:
        with contextlib.suppress(NotFoundError):
            await client.request("GET", CSI_NODES.named(machine.name, resourceVersion=0))
        try:
            stored = decode(await client.request("GET", path))["metadata"]
        except NotFoundError:
            stored = None
        uid = protobuf.unwrap(await client.request("GET", NODES.named(machine.name))).metadata.uid
        if stored:
            owners = stored.get("ownerReferences", ())
            if not owners or any(
                (one["kind"], one["name"]) != ("Node", machine.name) or one["uid"] == uid for one in owners
            ):
                return True
            if not machine.kubelet.replaces_stale_csi_node:
                return False
            with contextlib.suppress(NotFoundError):
                await client.request("DELETE", path)
        await client.send("POST", CSI_NODES.collection(), _csi_node(machine, owner_reference(machine.name, uid)))
        return True

    return await refusals.until_done("the CSINode", attempt) is not False


async def outwait_stale_csi_node(client: Client, machine: Machine, refusals: Refusals) -> None:
    """Create the CSINode once the stale one is gone, as a real node does when its CSI drivers register."""
    backoff = Backoff(2, 60)
    await backoff.wait()
    while not await ensure_csi_node(client, machine, refusals):
        await backoff.wait()


async def wipe_resource_slices(client: Client, machine: Machine, *, takeover: bool) -> None:
    """Delete the node's ResourceSlices, as a starting kubelet does so that their drivers publish them again.

    Only slices labelled as the fleet's are deleted, because no driver would publish the others again. In a
    `takeover` only hollownode has restarted, so the slices of the drivers that the node still has stay too.
    """
    spared = [f"spec.driver!={driver.name}" for driver in machine.dra_drivers if takeover]
    path = RESOURCE_SLICES.collection(
        fieldSelector=",".join([field_is("spec.nodeName", machine.name), *spared]),
        labelSelector=f"{PUBLISHER_LABEL}={machine.labels[FLEET_LABEL]}",
    )
    with contextlib.suppress(ApiError):
        await client.send("DELETE", path, {"apiVersion": RESOURCE_SLICES.api_version, "kind": "DeleteOptions"})


def _csi_node(machine: Machine, owner: Json) -> Json:
    plugins = ",".join(f"kubernetes.io/{plugin}" for plugin in _MIGRATED)
    metadata = {
        "name": machine.name,
        "annotations": {"storage.alpha.kubernetes.io/migrated-plugins": plugins},
        "ownerReferences": [owner],
    }
    drivers = [
        {"name": driver.name, "nodeID": driver.node_id, "topologyKeys": list(driver.topology_keys)}
        | ({"allocatable": {"count": driver.max_volumes}} if driver.max_volumes else {})
        for driver in machine.csi_drivers
    ]
    return {"apiVersion": "storage.k8s.io/v1", "kind": "CSINode", "metadata": metadata, "spec": {"drivers": drivers}}
