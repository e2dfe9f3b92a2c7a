"""`/containerLogs/NAMESPACE/POD/CONTAINER`"""

import asyncio
import math
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from aiohttp import web

from hollownode.kube.timestamps import parse_timestamp, timestamp
from hollownode.simulation.pod.command import Line
from hollownode.simulation.pod.logs import ContainerLog, NoLogError, find_run
from hollownode.simulation.pod.manager import PodManager
from hollownode.simulation.pod.state import Pod

FOLLOW_POLL = 0.5
BATCH = 200


@dataclass(frozen=True, slots=True)
class Options:
    follow: bool
    previous: bool
    timestamps: bool
    since: float
    tail: int | None
    limit_bytes: int | None


def _options(query: Mapping[str, str]) -> Options:
    def number(name: str, least: int) -> int | None:
        if name in query and not least <= int(query[name]) < 2**63:
            raise web.HTTPUnprocessableEntity(text='{"message": "Invalid request."}')
        return int(query[name]) if name in query else None

    try:
        since = parse_timestamp(query["sinceTime"]) if "sinceTime" in query else -math.inf
        if seconds := number("sinceSeconds", 1):
            since = time.time() - seconds
        follow, previous, timestamps = (
            query.get(name, "false").lower() not in ("false", "0") for name in ("follow", "previous", "timestamps")
        )
        return Options(follow, previous, timestamps, since, number("tailLines", 0), number("limitBytes", 1))
    except (ValueError, OverflowError):
        raise web.HTTPBadRequest(text='{"message": "Unable to decode query."}') from None


def find_pod(manager: PodManager, namespace: str, name: str) -> Pod | None:
    """The newest of that name, since an earlier one may still be stopping."""
    pods = (worker.pod for worker in reversed(manager.workers.values()))
    return next((one for one in pods if (one.spec.namespace, one.spec.name) == (namespace, name)), None)


async def container_logs(
    request: web.BaseRequest, manager: PodManager, names: list[str], is_up: Callable[[], bool]
) -> web.StreamResponse:
    (namespace, pod_name, name), options = names, _options(request.query)
    if not (pod := find_pod(manager, namespace, pod_name)):
        raise web.HTTPNotFound(text=f'pod "{pod_name}" does not exist\n')
    if name not in pod.containers:
        raise web.HTTPNotFound(text=f'container "{name}" not found in pod "{pod_name}"\n')
    try:
        run = find_run(pod, name, options.previous)
    except NoLogError as error:
        raise web.HTTPBadRequest(text=str(error)) from None

    response, left = web.StreamResponse(headers={"Content-Type": "text/plain"}), options.limit_bytes
    await response.prepare(request)
    log = ContainerLog(manager.host, pod, pod.containers[name].spec, run)
    async for batch in log_batches(log, options, is_up):
        data = "".join(f"{_stamp(at) if options.timestamps else ''}{text}\n" for at, text in batch).encode()[:left]
        left = left and left - len(data)
        await response.write(data)
        if left == 0:
            break
    return response


async def log_batches(log: ContainerLog, options: Options, is_up: Callable[[], bool]) -> AsyncIterator[list[Line]]:
    async for printed in _printed(log, options, is_up):
        pending = iter(printed)
        while batch := list(islice(pending, BATCH)):
            yield batch
            await asyncio.sleep(0)


async def _printed(log: ContainerLog, options: Options, is_up: Callable[[], bool]) -> AsyncIterator[Iterable[Line]]:
    now, after = time.time(), math.nextafter(options.since, -math.inf)
    so_far = log.lines(after, now, options.tail)
    if options.tail is None:
        yield so_far
    else:
        last = deque[Line]((), options.tail)
        while batch := list(islice(so_far, BATCH)):
            last.extend(batch)
            await asyncio.sleep(0)
        yield last
    while options.follow and log.run.finished_at > now and is_up():
        await asyncio.sleep(FOLLOW_POLL)
        after, now = max(after, now), time.time()
        yield log.lines(after, now)


def _stamp(moment: float) -> str:
    return f"{timestamp(moment)[:-1]}.{int(moment % 1 * 1e9):09d}Z "
