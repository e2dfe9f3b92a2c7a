"""Serves the claims that name no class.

A default StorageClass would be written into each such claim as it is created, and the claim could then no longer bind
to a user's own PersistentVolume. So a claim gets the fleet's class only once a pod waits for it and no volume fits.
"""

import asyncio

from hollownode.client.protobuf import Encoded
from hollownode.cloud.controller import Cache, Program, TryAgainError, WorkQueue
from hollownode.cloud.volumes.provisioner import class_of
from hollownode.cloud.volumes.scheduling import hand_to_scheduler, is_unbound
from hollownode.cloud.volumes.storage import Storage
from hollownode.kube.objects import Json
from hollownode.kube.quantity import parse_quantity
from hollownode.kube.resources import PODS
from hollownode.machine.marks import FLEET_LABEL

GRACE_SECONDS = 2  # for a volume that comes later in the same manifest
_PLACEMENT = "nodeSelector", "affinity", "tolerations"


def class_name(fleet: str) -> str:
    return f"hollownode-{fleet}"


def storage_class(storage: Storage) -> Json:
    return {
        "apiVersion": "storage.k8s.io/v1",
        "kind": "StorageClass",
        "metadata": {"name": class_name(storage.fleet), "labels": {FLEET_LABEL: storage.fleet}},
        "provisioner": storage.default_driver,
        "volumeBindingMode": "WaitForFirstConsumer",
        "allowVolumeExpansion": True,
    }


def claims_of(pod: Encoded) -> set[str]:
    """The keys of the claims that a pod uses."""
    message = pod.message()
    names = [
        volume.source.persistentVolumeClaim.claimName or f"{message.metadata.name}-{volume.name}"
        for volume in message.spec.volumes
        if volume.source.HasField("persistentVolumeClaim") or volume.source.HasField("ephemeral")
    ]
    return {f"{message.metadata.namespace}/{name}" for name in names}


def _read_pod(pod: Encoded) -> Json | None:
    if not (claims := claims_of(pod)):
        return None
    spec = pod.decode()["spec"]
    return {"claims": claims, "spec": {key: spec[key] for key in _PLACEMENT if key in spec}}


def _is_classless(claim: Json) -> bool:
    return is_unbound(claim) and class_of(claim) is None and "selector" not in claim["spec"]


def _fits(volume: Json, claim: Json) -> bool:
    has, wanted = volume["spec"], claim["spec"]
    if owner := has.get("claimRef"):
        return all(
            owner.get(key, claim["metadata"][key]) == claim["metadata"][key] for key in ("namespace", "name", "uid")
        )
    return (
        not class_of(volume)
        and has.get("volumeAttributesClassName", "") == wanted.get("volumeAttributesClassName", "")
        and "deletionTimestamp" not in volume["metadata"]
        and has.get("volumeMode") == wanted.get("volumeMode")
        and set(has["accessModes"]) >= set(wanted["accessModes"])
        and parse_quantity(has["capacity"]["storage"]) >= parse_quantity(wanted["resources"]["requests"]["storage"])
    )


class ClassGiver:
    def __init__(self, program: Program, storage: Storage) -> None:
        self._program, self._storage = program, storage
        self._queue = WorkQueue(program, "class worker", self._give_class)
        self._pods: Cache | None = None
        self._waiting_for: dict[str, dict[str, Json]] = {}  # by claim and pod: where the pod may run
        self._not_ours: set[str] = set()  # volumes

    def start(self) -> None:
        volumes = self._storage.volumes
        volumes.listeners.append(self._see_volume)
        for name, volume in volumes.items.items():
            self._see_volume(name, None, volume)
        self._queue.follow(self._storage.claims, _is_classless)

    def _see_volume(self, name: str, old: Json | None, new: Json | None) -> None:
        if new and new["status"].get("phase") in ("Pending", "Available") and not self._storage.is_our_volume(new):
            self._not_ours.add(name)
        else:
            self._not_ours.discard(name)

    def _see_pod(self, key: str, old: Json | None, new: Json | None) -> None:
        for claim in old["claims"] if old else ():
            del self._waiting_for[claim][key]
            if not self._waiting_for[claim]:
                del self._waiting_for[claim]
        if new:
            for claim in new["claims"]:
                self._waiting_for.setdefault(claim, {})[key] = new["spec"]
                self._queue.add(claim)

    def _due(self, key: str) -> Json | None:
        claim = self._storage.claims.items.get(key)
        return claim if claim and _is_classless(claim) and key in self._waiting_for else None

    async def _give_class(self, key: str) -> None:
        storage = self._storage
        if self._pods is None:
            self._pods = Cache(_read_pod)
            self._pods.listeners.append(self._see_pod)
            self._program.watch(PODS, self._pods, "spec.nodeName=")
        if not self._due(key):
            return
        await asyncio.sleep(GRACE_SECONDS)
        if not (claim := self._due(key)):
            return
        annotations = (one["metadata"].get("annotations", {}) for one in storage.classes.items.values())
        has_default = any(one.get("storageclass.kubernetes.io/is-default-class") == "true" for one in annotations)
        if has_default or any(_fits(storage.volumes.items[name], claim) for name in self._not_ours):
            raise TryAgainError  # the controller manager has work to do, and may give the volume to another claim
        ours = storage.classes.items.get(class_name(storage.fleet), {}).get("metadata", {}).get("labels", {})
        if FLEET_LABEL not in ours or all(map(storage.is_for_others, self._waiting_for[key].values())):
            raise TryAgainError  # a claim's class can never be changed
        change = {"spec": {"storageClassName": class_name(storage.fleet)}}
        await hand_to_scheduler(self._program, storage.claims, claim, change)
