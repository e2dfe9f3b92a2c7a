"""The node's heartbeat: its Lease."""

import asyncio
import contextlib
import math
import time
from functools import partial
from typing import NoReturn

from hollownode.client import protobuf
from hollownode.client.client import Client
from hollownode.client.retry import jittered, kubelet_backoff, retry
from hollownode.kube.errors import ApiError, ConflictError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.resources import NODE_LEASES, NODES
from hollownode.kube.timestamps import micro_time
from hollownode.machine.node_object import owner_reference
from hollownode.node.refusals import Refusals

TIMEOUT, TRIES, JITTER = 10, 5, 0.04
PATIENCE = 30
"""How many seconds late a renewal may be. The node controller uses its own grace period, not the Lease's duration."""
WHAT = "the Lease"


class Lease:
    __slots__ = (
        "_client",
        "_duration",
        "_is_ours",
        "_latest",
        "_name",
        "_path",
        "_refusals",
        "due_at",
        "expires_at",
        "lapsed_at",
    )

    def __init__(self, client: Client, name: str, duration: int, refusals: Refusals) -> None:
        self._client, self._name, self._duration, self._refusals = client, name, duration, refusals
        self._path = NODE_LEASES.named(name, timeout="10s")
        self._latest, self._is_ours = b"", False  # the stored Lease in its envelope, and whether we last wrote it
        self.due_at = math.inf
        """When the next renewal is due, on the monotonic clock."""
        self.expires_at = self.lapsed_at = 0.0
        """When the Lease will expire, and when it last expired."""

    async def run(self) -> NoReturn:
        self.due_at = time.monotonic()
        while True:
            if not (self._latest and await self._renew()) and not await self._ensure():
                await self._renew()
            due = time.monotonic() + (pause := jittered(self._duration / 4, JITTER))
            await asyncio.sleep(pause)
            self._client.meter.held(time.monotonic() - due)

    async def _renew(self) -> bool:
        for attempt in range(TRIES):
            try:
                await self._put()
                return True
            except ConflictError:
                await self._ensure()
            except ApiError as error:
                self._refusals.failed(WHAT, error)
                if attempt:
                    self._client.close_idle()
        return False

    async def _put(self) -> None:
        if not self._latest:
            return
        lease, self._is_ours = self._latest if self._is_ours else await self._claimed(), False
        body = protobuf.renewed(lease, time.time())
        self._keep(await self._client.request("PUT", self._path, body, protobuf.CONTENT_TYPE, timeout=TIMEOUT))

    async def _claimed(self) -> bytes:
        """The stored message with our changes, so that fields missing from messages.yaml survive."""
        lease = protobuf.unwrap(self._latest).message()
        lease.spec.holderIdentity, lease.spec.leaseDurationSeconds = self._name, self._duration
        if not lease.metadata.ownerReferences:
            lease.metadata.ownerReferences.add(**await self._owner())
        return protobuf.wrap("coordination.k8s.io/v1", "Lease", lease.SerializeToString())

    async def _ensure(self) -> bool:
        """Read the Lease, or create it. Returns False if it already existed, and so still needs renewing."""
        return await retry(self._read_or_create, kubelet_backoff(), partial(self._refusals.failed, WHAT))

    async def _read_or_create(self) -> bool:
        with contextlib.suppress(NotFoundError):
            found = await self._client.request("GET", self._path, timeout=TIMEOUT)
            self._latest, self._is_ours = protobuf.checked(found), False
            return False
        self._latest = b""
        with contextlib.suppress(NotFoundError):  # the Node is gone, and nothing would remove a Lease with no owner
            await self._create()
        return True

    async def _create(self) -> None:
        metadata = {"name": self._name, "namespace": "kube-node-lease", "ownerReferences": [await self._owner()]}
        renewed = micro_time(time.time())
        spec = {"holderIdentity": self._name, "leaseDurationSeconds": self._duration, "renewTime": renewed}
        lease = {"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": metadata, "spec": spec}
        self._keep(await self._client.send("POST", NODE_LEASES.collection(timeout="10s"), lease, timeout=TIMEOUT))

    async def _owner(self) -> Json:
        path = NODES.named(self._name, timeout="10s")
        body = await self._client.request("GET", path, timeout=TIMEOUT)
        return owner_reference(self._name, protobuf.unwrap(body).metadata.uid)

    def _keep(self, body: bytes) -> None:
        self._latest, self._is_ours, now = protobuf.checked(body), True, time.monotonic()
        if now > self.expires_at:
            self.lapsed_at = self.expires_at
        self.due_at = now + self._duration / 4 * (1 + JITTER)
        self.expires_at = min(now + self._duration, self.due_at + PATIENCE)
        self._refusals.passed(WHAT)
