"""Makes a PersistentVolume for each claim that waits for one of our drivers, and deletes it when it is released."""

import random
from collections import Counter
from contextlib import suppress

from hollownode.client.client import decode
from hollownode.cloud.controller import SIMULATED_FAILURE, Program, TryAgainError, WorkQueue, call_succeeds
from hollownode.cloud.volumes.scheduling import SELECTED_NODE, hand_to_scheduler, is_unbound
from hollownode.cloud.volumes.storage import Storage, volume_of
from hollownode.kube.errors import ConflictError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.resources import NODES, PERSISTENT_VOLUMES
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.volumes import volume_handle
from hollownode.profile.cloud import OWN_DRIVER

PROVISIONER = "volume.kubernetes.io/storage-provisioner"
_BETA_CLASS = "volume.beta.kubernetes.io/storage-class"
_COPIED_SOURCES = {("", "PersistentVolumeClaim"), ("snapshot.storage.k8s.io", "VolumeSnapshot")}


def class_of(claim: Json) -> str | None:
    """Or of a volume."""
    name: str | None = claim["metadata"].get("annotations", {}).get(_BETA_CLASS, claim["spec"].get("storageClassName"))
    return name


class Provisioner:
    def __init__(self, program: Program, storage: Storage) -> None:
        self._program, self._storage = program, storage
        self._claims = WorkQueue(program, "provisioning worker", self._provision)
        self._volumes = WorkQueue(program, "deletion worker", self._delete)
        self._attachments = Counter(map(volume_of, storage.attachments.items.values()))

    def start(self) -> None:
        storage = self._storage
        self._claims.follow(storage.claims, self._is_asked_for)
        self._volumes.follow(storage.volumes, self._is_released)
        storage.attachments.listeners.append(self._count_attachment)

    def _is_asked_for(self, claim: Json) -> bool:
        return is_unbound(claim) and PROVISIONER in claim["metadata"].get("annotations", {})

    def _is_released(self, volume: Json) -> bool:
        due = (
            volume["status"].get("phase") == "Released" and volume["spec"]["persistentVolumeReclaimPolicy"] == "Delete"
        )
        return due and "deletionTimestamp" not in volume["metadata"] and self._storage.is_our_volume(volume)

    def _count_attachment(self, key: str, old: Json | None, new: Json | None) -> None:
        name = volume_of(new or old or {})
        self._attachments[name] += bool(new) - bool(old)
        if self._attachments[name] <= 0:
            del self._attachments[name]
            self._volumes.add(name)

    def _order(self, key: str) -> tuple[Json, Json, str, dict[str, str]] | None:
        """The claim, its class, the driver and the topology, if the claim is ours to serve."""
        storage = self._storage
        if not (claim := storage.claims.items.get(key)) or not self._is_asked_for(claim):
            return None
        annotations, source = claim["metadata"]["annotations"], claim["spec"].get("dataSourceRef")
        if source and (source.get("apiGroup", ""), source["kind"]) not in _COPIED_SOURCES:
            return None  # a volume populator's
        driver, node = annotations[PROVISIONER], annotations.get(SELECTED_NODE)
        storage_class = storage.classes.items.get(class_of(claim) or "")
        if _volume_name(claim) in storage.volumes.items:
            return None
        if not storage_class or (node and node not in storage.csi_nodes.items):
            raise TryAgainError  # our caches are behind
        if node and FLEET_LABEL in storage_class["metadata"].get("labels", {}):
            driver = storage.disk_driver_on(node, driver)
        if driver not in storage.drivers:
            return None
        if node:
            return (claim, storage_class, driver, storage.topology(node, driver)) if storage.is_our_node(node) else None
        if storage_class.get("volumeBindingMode") == "WaitForFirstConsumer" or storage.runs_on_real_nodes(driver):
            return None
        return claim, storage_class, driver, self._any_topology(claim, storage_class, driver)

    def _any_topology(self, claim: Json, storage_class: Json, driver: str) -> dict[str, str]:
        storage, terms = self._storage, storage_class.get("allowedTopologies", [{}])
        nodes = list(storage.nodes.items)
        first = random.randrange(len(nodes) or 1)
        for node in (*nodes[first:], *nodes[:first]):
            labels = storage.nodes.items[node]
            allowed = any(
                all(labels.get(one["key"]) in one["values"] for one in term.get("matchLabelExpressions", ()))
                for term in terms
            )
            if allowed and storage.is_our_node(node) and (storage.driver_on(node, driver) or driver == OWN_DRIVER):
                return storage.topology(node, driver)
        raise self._failed(claim, driver, "error generating accessibility requirements: no available topology found")

    async def _reschedule_if_node_is_gone(self, claim: Json) -> bool:
        storage, metadata = self._storage, claim["metadata"]
        node, driver = metadata["annotations"].get(SELECTED_NODE), metadata["annotations"][PROVISIONER]
        if not node or node in storage.nodes.items or _volume_name(claim) in storage.volumes.items:
            return False
        if driver not in storage.drivers or storage.runs_on_real_nodes(driver):
            return True
        try:
            await self._program.client.request("GET", NODES.named(node))
        except NotFoundError as error:
            self._tell(claim, driver, "ProvisioningFailed", f"failed to get target node: {error}")
            change = {"metadata": {"annotations": {SELECTED_NODE: None}}}
            await hand_to_scheduler(self._program, storage.claims, claim, change)
            return True
        raise TryAgainError  # our cache is behind

    async def _provision(self, key: str) -> None:
        waiting = self._storage.claims.items.get(key)
        if waiting and self._is_asked_for(waiting) and await self._reschedule_if_node_is_gone(waiting):
            return
        if not (order := self._order(key)):
            return
        claim, storage_class, driver, topology = order
        self._tell(claim, driver, "Provisioning", f'External provisioner is provisioning volume for claim "{key}"')
        if "selector" in claim["spec"]:
            raise self._failed(claim, driver, "claim Selector is not supported")
        if not await call_succeeds(self._storage.settings.provision):
            raise self._failed(claim, driver, SIMULATED_FAILURE)
        if not (order := self._order(key)) or order[0]["metadata"]["uid"] != claim["metadata"]["uid"]:
            return  # it went, or someone else served it
        volume = _volume(self._storage.fleet, claim, storage_class, driver, topology)
        with suppress(ConflictError):
            made = decode(await self._program.client.send("POST", PERSISTENT_VOLUMES.collection(), volume))
            name = made["metadata"]["name"]
            self._storage.volumes.items.setdefault(name, made)
            self._tell(claim, driver, "ProvisioningSucceeded", f"Successfully provisioned volume {name}")

    async def _delete(self, name: str) -> None:
        volume = self._storage.volumes.items.get(name)
        if not volume or not self._is_released(volume) or self._attachments[name]:
            return
        if not await call_succeeds(self._storage.settings.delete):
            component = _component(volume["spec"]["csi"]["driver"])
            self._program.event(
                component, "PersistentVolume", volume, "VolumeFailedDelete", SIMULATED_FAILURE, warns=True
            )
            raise TryAgainError
        if (volume := self._storage.volumes.items.get(name)) and self._is_released(volume):
            await self._program.client.delete(PERSISTENT_VOLUMES.named(name), volume["metadata"]["uid"])

    def _failed(self, claim: Json, driver: str, cause: str) -> TryAgainError:
        message = f'failed to provision volume with StorageClass "{class_of(claim)}": {cause}'
        self._tell(claim, driver, "ProvisioningFailed", message)
        return TryAgainError()

    def _tell(self, claim: Json, driver: str, reason: str, message: str) -> None:
        self._program.event(
            _component(driver), "PersistentVolumeClaim", claim, reason, message, warns="Failed" in reason
        )


def _volume_name(claim: Json) -> str:
    return f"pvc-{claim['metadata']['uid']}"


def _component(driver: str) -> str:
    return f"{driver}_hollownode"


def _volume(fleet: str, claim: Json, storage_class: Json, driver: str, topology: dict[str, str]) -> Json:
    wanted, owner = (
        claim["spec"],
        {key: claim["metadata"][key] for key in ("namespace", "name", "uid", "resourceVersion")},
    )
    name, mode = _volume_name(claim), wanted.get("volumeMode", "Filesystem")
    csi = {
        "driver": driver,
        "volumeHandle": volume_handle(name),
        "volumeAttributes": {"storage.kubernetes.io/csiProvisionerIdentity": f"hollownode-{fleet}-{driver}"},
    }
    if mode == "Filesystem":
        csi["fsType"] = storage_class.get("parameters", {}).get("csi.storage.k8s.io/fstype", "ext4")
    spec = {
        "capacity": {"storage": wanted["resources"]["requests"]["storage"]},
        "csi": csi,
        "accessModes": wanted["accessModes"],
        "claimRef": {"kind": "PersistentVolumeClaim", "apiVersion": "v1", **owner},
        "persistentVolumeReclaimPolicy": storage_class.get("reclaimPolicy", "Delete"),
        "storageClassName": storage_class["metadata"]["name"],
        "mountOptions": storage_class.get("mountOptions"),
        "volumeMode": mode,
        "volumeAttributesClassName": wanted.get("volumeAttributesClassName") or None,
    }
    # A volume for many nodes at once is a file system on the network, and is in no zone.
    if topology and not {"ReadWriteMany", "ReadOnlyMany"} & set(wanted["accessModes"]):
        terms = [{"key": key, "operator": "In", "values": [value]} for key, value in topology.items()]
        spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": [{"matchExpressions": terms}]}}
    annotations = {
        "pv.kubernetes.io/provisioned-by": driver,
        "volume.kubernetes.io/provisioner-deletion-secret-name": "",
        "volume.kubernetes.io/provisioner-deletion-secret-namespace": "",
    }
    metadata = {"name": name, "labels": {FLEET_LABEL: fleet}, "annotations": annotations}
    return {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": metadata, "spec": spec}
