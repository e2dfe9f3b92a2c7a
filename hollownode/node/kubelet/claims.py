"""The kubelet's part in a claim's volume: it waits for the attachment, and grows the file system."""

import asyncio
import contextlib
import hashlib
from collections import Counter

from hollownode.client.client import Client
from hollownode.client.protobuf import Encoded
from hollownode.kube.errors import ApiError
from hollownode.kube.objects import Json
from hollownode.kube.quantity import amount
from hollownode.kube.resources import NODES, PERSISTENT_VOLUME_CLAIMS, PERSISTENT_VOLUMES, VOLUME_ATTACHMENTS
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.volumes import RESIZE_OVER, provisioned_by_us
from hollownode.node.events import Events
from hollownode.node.kubelet.status import NodeStatus
from hollownode.simulation.events import Event
from hollownode.simulation.pod.spec import PodSpec

ATTACHMENT_READS = 3  # to wait for it, to stage the volume, and to publish it


class CsiDrivers:
    """The store behind the kubelet's CSIDriver watch."""

    __slots__ = ("attach_free",)

    def __init__(self) -> None:
        self.attach_free: frozenset[str] = frozenset()

    def replace(self, items: list[Encoded]) -> None:
        self.attach_free = frozenset()
        for item in items:
            self.update(item, False)

    def update(self, item: Encoded, deleted: bool) -> None:
        driver = item.decode()
        name, needs_attach = {driver["metadata"]["name"]}, deleted or driver["spec"].get("attachRequired", True)
        self.attach_free = self.attach_free - name if needs_attach else self.attach_free | name


class VolumeClaims:
    __slots__ = ("_client", "_events", "_mounted", "_status", "drivers", "sizes")

    def __init__(self, client: Client, status: NodeStatus, events: Events) -> None:
        self._client, self._status, self._events, self.drivers = client, status, events, CsiDrivers()
        self._mounted: dict[str, dict[str, str]] = {}  # by pod UID and claim: the name in volumesInUse, if any
        self.sizes: dict[tuple[str, str], int] = {}
        """The bytes of each mounted claim, by its namespace and name."""

    async def mount(self, pod: PodSpec, name: str) -> None:
        claim, volume = await self._read(pod, name)
        csi, status = volume["spec"].get("csi"), self._status
        mounted = self._mounted.setdefault(pod.uid, {})
        if csi and csi["driver"] not in self.drivers.attach_free and name not in mounted:
            mounted[name] = in_use = f"kubernetes.io/csi/{csi['driver']}^{csi['volumeHandle']}"
            status.volumes_in_use[in_use] += 1
            status.touch()
            while not _attached(status.stored, in_use):
                await asyncio.sleep(0.5)
            digest = hashlib.sha256(f"{csi['volumeHandle']}{csi['driver']}{status.machine.name}".encode()).hexdigest()
            with contextlib.suppress(ApiError):
                claim = await self._client.get(PERSISTENT_VOLUME_CLAIMS.within(pod.namespace).named(name))
                await self._client.request("GET", NODES.named(status.machine.name))
                for _ in range(ATTACHMENT_READS):
                    await self._client.request("GET", VOLUME_ATTACHMENTS.named(f"csi-{digest}"))
        mounted.setdefault(name, "")
        self.sizes[pod.namespace, name] = _bytes(claim["status"])
        with contextlib.suppress(ApiError):
            await self._expand(pod, claim, volume)

    async def read_again(self, pod: PodSpec, name: str) -> None:
        with contextlib.suppress(ApiError):
            claim, volume = await self._read(pod, name)
            if (pod.namespace, name) in self.sizes:
                await self._expand(pod, claim, volume)

    def unmount(self, pod: PodSpec) -> None:
        mounted = self._mounted.pop(pod.uid, {})
        for name in mounted:
            if not any(name in others for others in self._mounted.values()):
                self.sizes.pop((pod.namespace, name), None)
        if in_use := Counter(filter(None, mounted.values())):
            self._status.volumes_in_use -= in_use
            self._status.touch()

    async def _read(self, pod: PodSpec, name: str) -> tuple[Json, Json]:
        try:
            claim = await self._client.get(PERSISTENT_VOLUME_CLAIMS.within(pod.namespace).named(name))
        except ApiError as error:
            raise ApiError(f"failed to fetch PVC from API server: {error}") from None
        if claim["status"].get("phase") != "Bound":
            raise ApiError("PVC is not bound")
        return claim, await self._client.get(PERSISTENT_VOLUMES.named(claim["spec"].get("volumeName", "")))

    async def _expand(self, pod: PodSpec, claim: Json, volume: Json) -> None:
        """Only a made-up volume is reported as grown. A real one's file system is not."""
        machine, metadata = self._status.machine, claim["metadata"]
        is_due = any(one["type"] == "FileSystemResizePending" for one in claim["status"].get("conditions", ()))
        if not is_due or not provisioned_by_us(volume, volume["metadata"].get("labels", {}).get(FLEET_LABEL, "")):
            return
        status = {"capacity": volume["spec"]["capacity"], "conditions": RESIZE_OVER, "allocatedResourceStatuses": None}
        change = {"metadata": {"resourceVersion": metadata["resourceVersion"]}, "status": status}
        path = PERSISTENT_VOLUME_CLAIMS.within(pod.namespace).named(metadata["name"], "status")
        await self._client.patch(path, change)
        if (key := (pod.namespace, metadata["name"])) in self.sizes:
            self.sizes[key] = _bytes(volume["spec"])
        message = f'MountVolume.NodeExpandVolume succeeded for volume "{volume["metadata"]["name"]}" {machine.name}'
        names = {key: metadata[key] for key in ("namespace", "name", "uid", "resourceVersion")}
        for subject in (pod.reference(), {"kind": "PersistentVolumeClaim", "apiVersion": "v1", **names}):
            self._events.record(Event(subject, "Normal", "FileSystemResizeSuccessful", message))


def _bytes(holder: Json) -> int:
    return amount("storage", holder.get("capacity", {}).get("storage", "0"))


def _attached(node: Encoded | None, name: str) -> bool:
    """The node has reported the volume in use, and the controller has reported it attached."""
    status = node.message().status if node else None
    return bool(status and name in status.volumesInUse and any(one.name == name for one in status.volumesAttached))
