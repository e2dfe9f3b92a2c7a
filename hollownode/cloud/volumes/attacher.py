"""Marks the VolumeAttachments of our nodes as attached."""

import time
from collections import defaultdict

from hollownode.client.client import MERGE
from hollownode.client.retry import Backoff
from hollownode.cloud.controller import SIMULATED_FAILURE, Program, TryAgainError, WorkQueue, call_succeeds
from hollownode.cloud.volumes.storage import Storage, volume_of
from hollownode.kube.objects import Json
from hollownode.kube.resources import VOLUME_ATTACHMENTS
from hollownode.kube.timestamps import timestamp

LIMIT_REACHED = "rpc error: code = ResourceExhausted desc = the node's limit of attached volumes is reached"


def awaits_attacher(attachment: Json) -> bool:
    """A real attacher begins by adding its finalizer."""
    metadata, status = attachment["metadata"], attachment["status"]
    theirs = status.get("attachError", {}).get("message", LIMIT_REACHED) not in (LIMIT_REACHED, SIMULATED_FAILURE)
    return not (theirs or status.get("attached") or "finalizers" in metadata or "deletionTimestamp" in metadata)


class Attacher:
    def __init__(self, program: Program, storage: Storage) -> None:
        self._program, self._storage = program, storage
        self._attached: defaultdict[tuple[str, str], set[str]] = defaultdict(set)  # by node and driver
        self._detaching: dict[str, set[str]] = {}  # by volume: the attachments that wait for that
        self._queue = WorkQueue(program, "attachment worker", self._attach)

    def start(self) -> None:
        attachments = self._storage.attachments
        attachments.listeners.append(self._see)
        for name, attachment in attachments.items.items():
            self._see(name, None, attachment)
        self._queue.follow(attachments, self._is_due)

    def _is_due(self, attachment: Json) -> bool:
        return attachment["spec"]["attacher"] in self._storage.drivers and awaits_attacher(attachment)

    def _see(self, name: str, old: Json | None, new: Json | None) -> None:
        if new and new["status"].get("attached"):
            self._attached[_place(new)].add(name)
        elif old and not new and name in self._attached.get(place := _place(old), ()):
            self._attached[place].remove(name)
            if not self._attached[place]:
                del self._attached[place]
            if self._storage.is_our_node(place[0]) and (volume := volume_of(old)) not in self._detaching:
                self._detaching[volume] = set()
                self._program.tasks.start("detachment", self._detach(volume))

    async def _detach(self, volume: str) -> None:
        """With no finalizer, an attachment goes at once. So it is the volume's next attachment that has to wait."""
        backoff = Backoff(1, 300)
        while not await call_succeeds(self._storage.settings.detach):
            await backoff.wait()
        for name in self._detaching.pop(volume):
            self._queue.add(name)

    def _due(self, name: str) -> Json | None:
        attachment = self._storage.attachments.items.get(name)
        return attachment if attachment and self._is_due(attachment) else None

    async def _attach(self, name: str) -> None:
        storage = self._storage
        if not (attachment := self._due(name)):
            return
        node, driver = place = _place(attachment)
        if (waiting := self._detaching.get(volume_of(attachment))) is not None:
            waiting.add(name)
            return
        if node not in storage.nodes.items:
            raise TryAgainError
        if not storage.is_our_node(node):
            return
        problem = "" if await call_succeeds(storage.settings.attach) else SIMULATED_FAILURE
        if not (attachment := self._due(name)):
            return
        others = len(self._attached[place] - {name})
        if others >= (storage.driver_on(node, driver) or {}).get("allocatable", {}).get("count", others + 1):
            problem = LIMIT_REACHED
        if problem:
            await self._write(attachment, {"attachError": {"time": timestamp(time.time()), "message": problem}})
            raise TryAgainError
        self._attached[place].add(name)
        device = {"devicePath": f"/dev/xvd{chr(97 + others // 26 % 26)}{chr(97 + others % 26)}"}
        await self._write(attachment, {"attached": True, "attachError": None, "attachmentMetadata": device})

    async def _write(self, attachment: Json, status: Json) -> None:
        """It fails if anyone has changed the attachment since we read it."""
        metadata = attachment["metadata"]
        change = {"metadata": {"resourceVersion": metadata["resourceVersion"]}, "status": status}
        await self._program.client.patch(VOLUME_ATTACHMENTS.named(metadata["name"], "status"), change, MERGE)


def _place(attachment: Json) -> tuple[str, str]:
    return attachment["spec"]["nodeName"], attachment["spec"]["attacher"]
