"""What a node needs to know of a pod's Job. A node may not read Jobs, so the fleet does."""

import asyncio
import logging
from functools import partial

from hollownode.client.client import Client, accepting, decode
from hollownode.client.retry import retry
from hollownode.kube.errors import ApiError, ForbiddenError, NotFoundError
from hollownode.kube.resources import JOBS
from hollownode.simulation.pod.planning import is_pause
from hollownode.simulation.pod.spec import HELM_HOOK, ContainerSpec, PodSpec
from hollownode.tasks import Tasks

log = logging.getLogger(__name__)
KEPT_JOBS, JOBS_TOLD = 4096, 5
RETRY_DELAYS = 1, 2, 4, 8, 16, 32, 64


class Jobs:
    def __init__(self, client: Client, tasks: Tasks) -> None:
        self._client, self._tasks = client, tasks
        self._hooks: dict[str, asyncio.Task[bool]] = {}
        self._told: set[str] = set()

    async def is_hook(self, pod: PodSpec) -> bool:
        """Whether the pod's Job is a Helm hook. Each Job is read once."""
        if not (reading := self._hooks.get(pod.owner_uid)):
            if len(self._hooks) >= KEPT_JOBS:
                del self._hooks[next(iter(self._hooks))]
            reading = self._hooks[pod.owner_uid] = self._tasks.start("Job reader", self._read(pod))
        return await asyncio.shield(reading)

    def tell_endless(self, pod: PodSpec, container: ContainerSpec) -> None:
        kind, name = pod.owner if pod.owner[0] == "Job" else ("pod", pod.name)
        if (job := f"{kind} {pod.namespace}/{name}") in self._told or len(self._told) >= JOBS_TOLD:
            return
        self._told.add(job)
        why, remedy = "has no command", "--set pods.jobRunTime=30s, or the pod annotation hollownode.io/run-time: 30s"
        if is_pause(container):
            why = "is a pause image"
        elif container.argv:
            why, remedy = "has a command that never ends", "the pod annotation hollownode.io/run-time: 30s"
        last = " No more such Jobs will be named." * (len(self._told) == JOBS_TOLD)
        log.warning(
            "The %s will never end, as its container %s %s. To end it, use %s.%s",
            job,
            container.name,
            why,
            remedy,
            last,
        )

    async def _read(self, pod: PodSpec) -> bool:
        def give_up(error: ApiError) -> None:
            if isinstance(error, ForbiddenError | NotFoundError):
                raise error

        path, accept = JOBS.within(pod.namespace).named(pod.owner[1]), accepting(False, metadata_only=True)
        try:
            job = await retry(partial(self._client.request, "GET", path, accept=accept), RETRY_DELAYS, give_up)
        except ApiError:
            return False
        return HELM_HOOK in decode(job)["metadata"].get("annotations", {})
