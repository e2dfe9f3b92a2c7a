"""StatefulSets whose every pod needs a volume provisioned and attached."""

import asyncio
import time
from collections.abc import Iterator

from benchmarks import pods
from benchmarks.rig import fleet
from benchmarks.scale import SETTLE_SECONDS, Setup, TableRow, against_the_server
from benchmarks.window import watch
from hollownode.client.client import Client
from hollownode.kube.objects import Json
from hollownode.kube.resources import PERSISTENT_VOLUME_CLAIMS, PERSISTENT_VOLUMES, STATEFUL_SETS
from hollownode.sandbox import LocalControlPlane

SETS = STATEFUL_SETS.within("default")
PODS_IN_A_SET = 10


def stateful_set(name: str) -> Json:
    """Its claims name no class, as those of most charts do not."""
    container = {"name": "db", "image": pods.PAUSE, "volumeMounts": [{"name": "data", "mountPath": "/data"}]}
    claim = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "8Gi"}}}
    spec = {
        "replicas": PODS_IN_A_SET,
        "podManagementPolicy": "Parallel",
        "selector": {"matchLabels": {"app": name}},
        "template": {"metadata": {"labels": {"app": name}}, "spec": {"containers": [container]}},
        "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": claim}],
    }
    return {"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": {"name": name}, "spec": spec}


def volumes(setup: Setup) -> Iterator[TableRow]:
    """1,000 StatefulSet pods with a volume each are created, run and deleted on 100 `eks` nodes."""
    nodes, rows = setup.count(100), []
    with LocalControlPlane(setup.sandbox) as sandbox, fleet(sandbox, nodes, "eks") as running:
        time.sleep(SETTLE_SECONDS)

        async def load(client: Client) -> None:
            began = time.monotonic()
            for number in range(nodes):
                await client.send("POST", SETS.collection(), stateful_set(f"db-{number}"))
            async with asyncio.timeout(pods.PATIENCE):
                while await _ready(client) < nodes * PODS_IN_A_SET:
                    await asyncio.sleep(5)
            rows.append(("time until all pods are Ready", f"{time.monotonic() - began:.0f} s"))
            await client.request("DELETE", SETS.collection())
            await pods.until_all_are_gone(client)
            await client.request("DELETE", PERSISTENT_VOLUME_CLAIMS.within("default").collection())
            await pods.until_none(client, PERSISTENT_VOLUMES.collection(limit=1))

        window = watch(sandbox, running.pid, load)
    yield "load", f"{nodes * PODS_IN_A_SET:,} pods and volumes on {nodes:,} nodes, in {window.seconds:.0f} s"
    yield from against_the_server(window)
    yield from rows


async def _ready(client: Client) -> int:
    return sum([one["status"].get("readyReplicas", 0) async for one in client.items(SETS, resourceVersion="0")])
