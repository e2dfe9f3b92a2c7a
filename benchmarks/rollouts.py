"""A workload for one node: Deployments come, roll and go, and Jobs run among them.

It keeps a timetable, so that a fast node and a slow one are watched for equally long.
"""

import asyncio
import time
from collections.abc import Callable

from hollownode.client.client import Client
from hollownode.errors import HollownodeError
from hollownode.kube.objects import Json
from hollownode.kube.resources import NODES

APPLICATIONS, REPLICAS = 12, 4
JOBS, COMPLETIONS = 6, 4
PODS = 2 * APPLICATIONS * REPLICAS + JOBS * COMPLETIONS

# Seconds into the run at which each phase begins.
CREATE, RUN_JOBS, UPDATE, DELETE, SETTLE, END = 0, 60, 96, 168, 216, 240
_PATIENCE = 180

_CORE, _APPS, _BATCH = (f"/{api}/namespaces/default" for api in ("api/v1", "apis/apps/v1", "apis/batch/v1"))


async def wait_for_node(client: Client) -> None:
    await _until(client, NODES.collection(), lambda nodes: any(map(_ready, nodes["items"])))
    await asyncio.sleep(2)  # for the rest of its start-up


class Timetable:
    def __init__(self, client: Client) -> None:
        self._client, self._began = client, time.monotonic()

    async def run(self) -> None:
        await asyncio.gather(*map(self._application, range(APPLICATIONS)), *map(self._job, range(JOBS)))
        await _until(self._client, f"{_CORE}/pods", lambda pods: not pods["items"])
        if (late := time.monotonic() - self._began - END) > 10:
            raise HollownodeError(f"the workload ended {late:.0f} s behind its timetable; use a quieter machine")
        await self._turn(END, END)

    async def _application(self, number: int) -> None:
        name, share, send = f"app-{number}", number / APPLICATIONS, self._client.send
        path = f"{_APPS}/deployments/{name}"
        await self._turn(CREATE, RUN_JOBS, share)
        await send("POST", f"{_CORE}/configmaps", {"metadata": {"name": name}, "data": {"LOG_LEVEL": "info"}})
        await send("POST", f"{_CORE}/secrets", {"metadata": {"name": name}, "stringData": {"password": "made up"}})
        await send("POST", f"{_APPS}/deployments", _deployment(name, probed=number % 2 == 0))
        await self._turn(UPDATE, DELETE, share)
        await _until(self._client, path, _rolled_out)
        containers = [{"name": "main", "image": _image(name, 2)}]
        await self._client.patch(path, {"spec": {"template": {"spec": {"containers": containers}}}})
        await self._turn(DELETE, SETTLE, share)
        await _until(self._client, path, _rolled_out)
        await send("DELETE", path, {"propagationPolicy": "Background"})

    async def _job(self, number: int) -> None:
        name, share = f"job-{number}", number / JOBS
        path = f"{_BATCH}/jobs/{name}"
        container = {"name": "main", "image": _image(name, 1), "command": ["sleep", "3"]}
        pod = {"restartPolicy": "Never", "containers": [container]}
        spec = {"completions": COMPLETIONS, "parallelism": 2, "template": {"spec": pod}}
        await self._turn(RUN_JOBS, UPDATE, share)
        await self._client.send("POST", f"{_BATCH}/jobs", {"metadata": {"name": name}, "spec": spec})
        await self._turn(DELETE, SETTLE, share)
        await _until(self._client, path, lambda job: job["status"].get("succeeded") == COMPLETIONS)
        await self._client.send("DELETE", path, {"propagationPolicy": "Background"})

    async def _turn(self, begin: float, end: float, share: float = 0) -> None:
        await asyncio.sleep(self._began + begin + share * (end - begin) - time.monotonic())


async def _until(client: Client, path: str, done: Callable[[Json], bool]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not done(await client.get(path)):
        if time.monotonic() > deadline:
            raise HollownodeError(f"the workload is stuck at {path}")
        await asyncio.sleep(1)


def _ready(node: Json) -> bool:
    return any((each["type"], each["status"]) == ("Ready", "True") for each in node["status"].get("conditions", ()))


def _image(name: str, version: int) -> str:
    return f"registry.example.com/shop/{name}:v{version}"


def _deployment(name: str, *, probed: bool) -> Json:
    container: Json = {
        "name": "main",
        "image": _image(name, 1),
        "envFrom": [{"configMapRef": {"name": name}}],
        "resources": {"requests": {"cpu": "10m", "memory": "16Mi"}},
        "volumeMounts": [{"name": "credentials", "mountPath": "/etc/credentials"}],
    }
    if probed:
        container["readinessProbe"] = {"exec": {"command": ["true"]}, "timeoutSeconds": 5}
    pod = {"containers": [container], "volumes": [{"name": "credentials", "secret": {"secretName": name}}]}
    template = {"metadata": {"labels": {"app": name}}, "spec": pod}
    spec = {"replicas": REPLICAS, "selector": {"matchLabels": {"app": name}}, "template": template}
    return {"metadata": {"name": name}, "spec": spec}


def _rolled_out(deployment: Json) -> bool:
    status = deployment["status"]
    counts = {status.get(key) for key in ("replicas", "updatedReplicas", "availableReplicas")}
    return status.get("observedGeneration") == deployment["metadata"]["generation"] and counts == {REPLICAS}
