"""Mirror pods: how static pods show in the API."""

import contextlib
import hashlib
import time

import orjson

from hollownode.client.client import Client
from hollownode.client.retry import Backoff, retry
from hollownode.kube.errors import ConflictError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.resources import PODS
from hollownode.kube.timestamps import timestamp
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.node_object import owner_reference
from hollownode.node.kubelet.status import NodeStatus
from hollownode.simulation.pod.spec import MIRROR_ANNOTATION
from hollownode.simulation.pod.state import TERMINAL
from hollownode.tasks import Flag

_NONE = frozenset[str]()


class MirrorPods:
    __slots__ = ("_changed", "_client", "_manifests", "_present", "_status", "_unwanted")

    def __init__(self, client: Client, status: NodeStatus) -> None:
        self._client, self._status = client, status
        name = status.machine.name
        self._manifests = {
            hashlib.sha256(name.encode() + orjson.dumps(manifest)).hexdigest()[:32]: manifest
            for manifest in status.machine.static_pods
        }
        self._present: frozenset[str] = _NONE
        self._unwanted: list[Json] = []
        self._changed = Flag()

    def relist(self) -> None:
        """Forget which mirror pods exist. Call this before passing a full list of pods to `see`."""
        self._present = _NONE
        self._changed.set()

    def see(self, pod: Json, deleted: bool, known: bool) -> bool:
        """Returns whether the pod mirrors a static pod that should run. `known` says that this kubelet has the pod."""
        uid = pod["metadata"]["annotations"][MIRROR_ANNOTATION]
        wanted = uid in self._manifests and not deleted and "deletionTimestamp" not in pod["metadata"]
        # A static pod that ended before this kubelet started, as in a shutdown, must run again under a new mirror pod.
        if wanted and (known or pod["status"].get("phase") not in TERMINAL):
            self._present |= {uid}
            return True
        self._present -= {uid}
        # A real kubelet deletes every mirror pod that it has no manifest for. We delete only the fleet's, because on an
        # adopted Node the others may be a user's.
        if (
            not deleted
            and pod["metadata"].get("labels", {}).get(FLEET_LABEL) == self._status.machine.labels[FLEET_LABEL]
        ):
            self._unwanted.append(pod["metadata"])
        self._changed.set()
        return False

    async def run(self) -> None:
        backoff = Backoff(1, 60, reset=120)
        while True:
            await retry(self._reconcile, backoff)
            await self._changed.wait()

    async def _reconcile(self) -> None:
        self._changed.clear()
        while self._unwanted:
            meta = self._unwanted[0]
            with contextlib.suppress(NotFoundError, ConflictError):
                await self._client.delete(PODS.within(meta["namespace"]).named(meta["name"]), meta["uid"])
            self._unwanted.pop(0)
        for uid in self._manifests.keys() - self._present:
            if pod := self._mirror(uid):
                with contextlib.suppress(ConflictError):
                    path = PODS.within(pod["metadata"]["namespace"]).collection()
                    await self._client.send("POST", path, pod)

    def _mirror(self, uid: str) -> Json | None:
        manifest, node, name = self._manifests[uid], self._status.stored, self._status.machine.name
        if not node:
            return None
        metadata = {
            "namespace": "kube-system",
            **manifest["metadata"],
            "name": f"{manifest['metadata']['name']}-{name}",
        }
        metadata["annotations"] = {
            **metadata.get("annotations", {}),
            "kubernetes.io/config.hash": uid,
            MIRROR_ANNOTATION: uid,
            "kubernetes.io/config.seen": f"{timestamp(time.time())[:-1]}.{time.time_ns() % 10**9:09d}Z",
            "kubernetes.io/config.source": "file",
        }
        metadata["ownerReferences"] = [{**owner_reference(name, node.metadata.uid), "controller": True}]
        tolerations = [*manifest["spec"].get("tolerations", ()), {"operator": "Exists", "effect": "NoExecute"}]
        spec = {**manifest["spec"], "nodeName": name, "tolerations": tolerations}
        return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}
