"""The node's heartbeat: its Lease."""

import asyncio
import math
import time
from typing import NoReturn

from hollownode.api import protobuf
from hollownode.api.client import Client
from hollownode.api.errors import ApiError, ConflictError, NotFoundError
from hollownode.api.limits import Backoff, jittered
from hollownode.api.paths import api_path
from hollownode.api.protobuf import Encoded
from hollownode.model.clock import micro_time
from hollownode.model.node_object import owner_reference
from hollownode.objects import Json

LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"
TIMEOUT, TRIES, JITTER = 10, 5, 0.04


class Lease:
    __slots__ = ("_client", "_duration", "_latest", "_name", "_path", "due_at")

    def __init__(self, client: Client, name: str, duration: int) -> None:
        self._client, self._name, self._duration = client, name, duration
        self._path = api_path(LEASES + "/{}", name, timeout="10s")
        self._latest: Encoded | None = None
        self.due_at = math.inf
        """When it should have been renewed again, on the monotonic clock."""

    async def run(self) -> NoReturn:
        while True:
            if not (self._latest and await self._renew()) and not await self._ensure():
                await self._renew()
            await asyncio.sleep(jittered(self._duration / 4, JITTER))

    async def _renew(self) -> bool:
        for attempt in range(TRIES):
            try:
                await self._put()
                return True
            except ConflictError:
                await self._ensure()
            except ApiError:
                if attempt:
                    self._client.close_idle()
        return False

    async def _put(self) -> None:
        if not self._latest:
            return
        # The stored bytes go back with one field changed, so fields that we do not declare survive.
        lease, now = self._latest.message(), time.time()
        lease.spec.holderIdentity, lease.spec.leaseDurationSeconds = self._name, self._duration
        lease.spec.renewTime.seconds, lease.spec.renewTime.nanos = int(now), int(now % 1 * 1e6) * 1000
        if not lease.metadata.ownerReferences:
            lease.metadata.ownerReferences.add(**await self._owner())
        body = protobuf.wrap("coordination.k8s.io/v1", "Lease", lease.SerializeToString())
        self._keep(await self._client.request("PUT", self._path, body, protobuf.CONTENT_TYPE, timeout=TIMEOUT))

    async def _ensure(self) -> bool:
        """Read the Lease, or create it. Returns whether that leaves nothing more to do in this round."""
        backoff = Backoff(0.2, 7)
        while True:
            try:
                try:
                    self._latest = protobuf.unwrap(await self._client.request("GET", self._path, timeout=TIMEOUT))
                    return False
                except NotFoundError:
                    self._latest = None
                    await self._create()
                    return True
            except NotFoundError:
                return True  # the Node is gone, and a Lease without an owner would never be collected
            except ApiError:
                await backoff.wait()

    async def _create(self) -> None:
        metadata = {"name": self._name, "namespace": "kube-node-lease", "ownerReferences": [await self._owner()]}
        renewed = micro_time(time.time())
        spec = {"holderIdentity": self._name, "leaseDurationSeconds": self._duration, "renewTime": renewed}
        lease = {"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": metadata, "spec": spec}
        self._keep(await self._client.send("POST", f"{LEASES}?timeout=10s", lease, timeout=TIMEOUT))

    async def _owner(self) -> Json:
        path = api_path("/api/v1/nodes/{}", self._name, timeout="10s")
        body = await self._client.request("GET", path, timeout=TIMEOUT)
        return owner_reference(self._name, protobuf.unwrap(body).metadata.uid)

    def _keep(self, body: bytes) -> None:
        self._latest, self.due_at = protobuf.unwrap(body), time.monotonic() + self._duration / 4 * (1 + JITTER)
