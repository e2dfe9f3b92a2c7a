"""Grows our volumes when their claims ask for more. The kubelet then grows the file system."""

import time

from hollownode.client.client import decode
from hollownode.cloud.controller import SIMULATED_FAILURE, Program, TryAgainError, WorkQueue, call_succeeds
from hollownode.cloud.volumes.storage import Storage
from hollownode.kube.objects import Json
from hollownode.kube.quantity import parse_quantity
from hollownode.kube.resources import PERSISTENT_VOLUME_CLAIMS, PERSISTENT_VOLUMES
from hollownode.kube.timestamps import timestamp
from hollownode.machine.volumes import RESIZE_OVER

_WAITING = "Waiting for user to (re-)start a pod to finish file system resize of volume on node."
_NOT_PENDING = {"type": "FileSystemResizePending", "$patch": "delete"}


def _wanted(claim: Json) -> str:
    return str(claim["spec"]["resources"]["requests"]["storage"])


def _is_short(claim: Json) -> bool:
    has = claim["status"].get("capacity", {}).get("storage")
    return bool(has) and parse_quantity(has) < parse_quantity(_wanted(claim))


class Resizer:
    def __init__(self, program: Program, storage: Storage) -> None:
        self._program, self._storage = program, storage

    def start(self) -> None:
        WorkQueue(self._program, "resize worker", self._resize).follow(self._storage.claims, _is_short)

    async def _resize(self, key: str) -> None:
        storage, claim = self._storage, self._storage.claims.items.get(key)
        if not claim or not _is_short(claim):
            return
        name, size = claim["spec"].get("volumeName", ""), _wanted(claim)
        if not (volume := storage.volumes.items.get(name)) or not storage.is_our_volume(volume):
            return
        is_grown = parse_quantity(volume["spec"]["capacity"]["storage"]) >= parse_quantity(size)
        if is_grown and any(one["type"] == "FileSystemResizePending" for one in claim["status"].get("conditions", ())):
            return
        component = f"external-resizer {volume['spec']['csi']['driver']}"

        def tell(reason: str, message: str) -> None:
            self._program.event(component, "PersistentVolumeClaim", claim, reason, message, warns="Failed" in reason)

        await self._mark(
            key,
            "ControllerResizeInProgress",
            [_condition("Resizing"), _NOT_PENDING],
            allocatedResources={"storage": size},
        )
        tell("Resizing", f"External resizer is resizing volume {name}")
        if not await call_succeeds(storage.settings.expand):
            driver = volume["spec"]["csi"]["driver"]
            tell("VolumeResizeFailed", f'resize volume "{name}" by resizer "{driver}" failed: {SIMULATED_FAILURE}')
            raise TryAgainError
        if not is_grown:
            growth = {"metadata": {"uid": volume["metadata"]["uid"]}, "spec": {"capacity": {"storage": size}}}
            storage.volumes.see(name, decode(await self._program.client.patch(PERSISTENT_VOLUMES.named(name), growth)))
        if storage.kubelets_expand and volume["spec"].get("volumeMode") != "Block":
            conditions = [_condition("Resizing"), _condition("FileSystemResizePending") | {"message": _WAITING}]
            await self._mark(key, "NodeResizePending", conditions)
            tell("FileSystemResizeRequired", "Require file system resize of volume on node")
        else:
            await self._mark(key, None, RESIZE_OVER, capacity={"storage": size})
            tell("VolumeResizeSuccessful", "Resize volume succeeded")

    async def _mark(self, key: str, stage: str | None, conditions: list[Json], **more: Json) -> None:
        namespace, name = key.split("/")
        status = {"conditions": conditions, "allocatedResourceStatuses": {"storage": stage}, **more}
        path = PERSISTENT_VOLUME_CLAIMS.within(namespace).named(name, "status")
        self._storage.claims.see(key, decode(await self._program.client.patch(path, {"status": status})))


def _condition(kind: str) -> Json:
    return {"type": kind, "status": "True", "lastTransitionTime": timestamp(time.time())}
