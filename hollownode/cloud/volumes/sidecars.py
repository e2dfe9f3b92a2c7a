"""Starts the sidecars, each with the watches that the real one has."""

import asyncio
from collections.abc import Callable
from typing import NoReturn

from hollownode.cloud.controller import Program
from hollownode.cloud.volumes.attacher import Attacher
from hollownode.cloud.volumes.classless import ClassGiver
from hollownode.cloud.volumes.provisioner import Provisioner
from hollownode.cloud.volumes.resizer import Resizer
from hollownode.cloud.volumes.storage import Storage
from hollownode.kube.resources import (
    CSI_NODES,
    NODES,
    PERSISTENT_VOLUME_CLAIMS,
    PERSISTENT_VOLUMES,
    PODS,
    STORAGE_CLASSES,
    VOLUME_ATTACHMENTS,
)


async def run_sidecars(storage: Storage, new_program: Callable[[str, float, int], Program]) -> NoReturn:
    limits = storage.settings.qps, storage.settings.workers
    async with (
        new_program("csi-provisioner", *limits) as provisioner,
        new_program("csi-attacher", *limits) as attacher,
        new_program("csi-resizer", *limits) as resizer,
        new_program("hollownode", *limits) as giver,
    ):
        # A cluster with no storage is spared the watches of all its nodes and pods.
        has_storage = asyncio.Event()
        for cache in (storage.claims, storage.volumes):
            cache.listeners.append(lambda key, old, new: has_storage.set())
        lists = [
            provisioner.watch(PERSISTENT_VOLUME_CLAIMS, storage.claims),
            provisioner.watch(PERSISTENT_VOLUMES, storage.volumes),
        ]
        await has_storage.wait()
        lists += [
            provisioner.watch(STORAGE_CLASSES, storage.classes),
            provisioner.watch(NODES, storage.nodes),
            provisioner.watch(CSI_NODES, storage.csi_nodes),
            attacher.watch(VOLUME_ATTACHMENTS, storage.attachments),
        ]
        # The sidecars share the caches above, so what these bring is not read.
        provisioner.watch(VOLUME_ATTACHMENTS)
        for resource in (PERSISTENT_VOLUMES, CSI_NODES):
            attacher.watch(resource)
        for resource in (PERSISTENT_VOLUME_CLAIMS, PERSISTENT_VOLUMES, PODS):
            resizer.watch(resource)
        for listed in lists:
            await listed.wait()
        Provisioner(provisioner, storage).start()
        Attacher(attacher, storage).start()
        Resizer(resizer, storage).start()
        ClassGiver(giver, storage).start()
        await asyncio.Future()
    raise AssertionError
