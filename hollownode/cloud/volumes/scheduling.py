"""Changes a claim so that the scheduler tries its pod again."""

import asyncio
import time
from contextlib import suppress

from hollownode.client.client import MERGE
from hollownode.cloud.controller import Cache, Program
from hollownode.kube.errors import ApiError
from hollownode.kube.objects import Json
from hollownode.kube.resources import PERSISTENT_VOLUME_CLAIMS
from hollownode.kube.timestamps import timestamp
from hollownode.machine.marks import PREFIX

SELECTED_NODE = "volume.kubernetes.io/selected-node"
PROMPT_DELAYS = 4, 30


def is_unbound(claim: Json) -> bool:
    return not claim["spec"].get("volumeName") and "deletionTimestamp" not in claim["metadata"]


async def hand_to_scheduler(program: Program, claims: Cache, claim: Json, change: Json) -> None:
    """The scheduler can retry the pod before its cache has the change, and would then wait for five minutes."""
    namespace, name, version = (claim["metadata"][key] for key in ("namespace", "name", "resourceVersion"))
    path = PERSISTENT_VOLUME_CLAIMS.within(namespace).named(name)

    async def prompt() -> None:
        for seconds in PROMPT_DELAYS:
            await asyncio.sleep(seconds)
            now = claims.items.get(f"{namespace}/{name}")
            if not now or now["metadata"]["uid"] != claim["metadata"]["uid"]:
                return
            if not is_unbound(now) or SELECTED_NODE in now["metadata"].get("annotations", {}):
                return
            with suppress(ApiError):
                note = {"annotations": {PREFIX + "waiting-at": timestamp(time.time())}}
                await program.client.patch(path, {"metadata": note}, MERGE)

    await program.client.patch(
        path, change | {"metadata": change.get("metadata", {}) | {"resourceVersion": version}}, MERGE
    )
    program.tasks.start("scheduler prompt", prompt())
