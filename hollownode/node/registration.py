"""A kubelet's first requests: its Node and its CSINode."""

import contextlib
import time

from hollownode.api import protobuf
from hollownode.api.client import Client, decode
from hollownode.api.errors import ApiError, ConflictError, ForbiddenError, NotFoundError, StatusError
from hollownode.api.limits import Backoff
from hollownode.api.protobuf import Encoded
from hollownode.errors import HollownodeError
from hollownode.model.machine import Condition, Machine
from hollownode.model.marks import FLEET_LABEL
from hollownode.model.node_object import owner_reference, registration
from hollownode.node.retry import FORBIDDEN_TRIES, INVALID, until_done
from hollownode.objects import Json

CSI_NODES = "/apis/storage.k8s.io/v1/csinodes"
AWAITING_CSI_NODE = Condition("Ready", "False", "KubeletNotReady", "CSINode is not yet initialized")
_MIGRATED = ("aws-ebs", "azure-disk", "azure-file", "cinder", "gce-pd", "portworx-volume", "vsphere-volume")


async def register(client: Client, machine: Machine, status: Json, *, create: bool) -> Encoded | None:
    """Create the Node, or find the one that we made before. None if it is not ours to create, and is gone or taken."""
    backoff, path, forbidden = Backoff(0.2, 7), f"/api/v1/nodes/{machine.name}", 0
    while True:
        refusal = None
        try:
            if create:
                try:
                    node = {**registration(machine, time.time()), "status": status}
                    return protobuf.unwrap(await client.send("POST", "/api/v1/nodes", node))
                except (ConflictError, ForbiddenError) as error:
                    refusal = error
            existing = protobuf.unwrap(await client.request("GET", path))
        except ApiError as error:
            code = error.code if isinstance(error, StatusError) else 0
            forbidden += code in (403, 404) and isinstance(refusal, ForbiddenError)
            if code in INVALID or forbidden == FORBIDDEN_TRIES:
                raise HollownodeError(f"the apiserver refused node {machine.name}: {refusal or error}") from None
            if code == 404 and not create:
                return None
            await backoff.wait()
            continue
        if existing.decode()["metadata"].get("labels", {}).get(FLEET_LABEL) != machine.labels[FLEET_LABEL]:
            if not create:
                return None
            raise HollownodeError(f"a node named {machine.name} exists and is not this fleet's; choose another --fleet")
        return existing


async def ensure_csi_node(client: Client, machine: Machine) -> None:
    path = f"{CSI_NODES}/{machine.name}"

    async def attempt() -> None:
        with contextlib.suppress(NotFoundError):
            await client.request("GET", f"{path}?resourceVersion=0")
        try:
            stored = decode(await client.request("GET", path))
        except NotFoundError:
            stored = None
        node = protobuf.unwrap(await client.request("GET", f"/api/v1/nodes/{machine.name}"))
        owner = owner_reference(machine.name, node.metadata.uid)
        if stored and owner in stored["metadata"].get("ownerReferences", [owner]):
            return
        if stored:  # it is left from an earlier Node of this name, and about to be collected
            with contextlib.suppress(NotFoundError):
                await client.request("DELETE", path)
        await client.send("POST", CSI_NODES, _csi_node(machine, owner))

    await until_done(f"CSINode {machine.name}", attempt)


async def wipe_resource_slices(client: Client, name: str) -> None:
    """A starting kubelet removes what its DRA drivers published before."""
    path = f"/apis/resource.k8s.io/v1/resourceslices?fieldSelector=spec.nodeName%3D{name}"
    with contextlib.suppress(ApiError):
        await client.send("DELETE", path, {"apiVersion": "resource.k8s.io/v1", "kind": "DeleteOptions"})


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
