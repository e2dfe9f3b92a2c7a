"""Tells the user, once, that something waits for a controller that the fleet does not run."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container
from contextlib import suppress

from hollownode.client.client import Client
from hollownode.client.protobuf import Encoded, split_list
from hollownode.client.reflector import Reflector, WatchStyle
from hollownode.cloud.controller import Cache
from hollownode.cloud.load_balancers import awaits_address, read_load_balancer
from hollownode.cloud.volumes.attacher import awaits_attacher
from hollownode.cloud.volumes.classless import claims_of
from hollownode.kube.errors import ApiError, ForbiddenError
from hollownode.kube.objects import Json
from hollownode.kube.paths import Resource
from hollownode.kube.resources import PERSISTENT_VOLUME_CLAIMS, PODS, SERVICES, VOLUME_ATTACHMENTS
from hollownode.tasks import first_of

log = logging.getLogger(__name__)
PATIENCE, LONGEST_PAUSE = 8, 300


async def hint_at_volumes(client: Client, our_nodes: Container[str]) -> None:
    remedy = "To have the fleet make up volumes, for any claim in the cluster, pass --controllers volumes."

    def pending(item: Encoded) -> Json | None:
        return {} if item.message().status.phase == "Pending" else None

    def unattached(item: Encoded) -> Json | None:
        attachment = item.decode()
        return {} if awaits_attacher(attachment) and attachment["spec"]["nodeName"] in our_nodes else None

    async def pod_of(claims: set[str]) -> str:
        query = {"fieldSelector": "status.phase=Pending", "resourceVersion": "0"}
        async for pods, _ in client.pages(PODS.within(min(claims).partition("/")[0]), query, split_list):
            for pod in pods:
                if used := claims & claims_of(pod):
                    return f"Pod {pod.metadata.name} waits for a volume for the claim {min(used)}. {remedy}"
        return ""

    async def attachment_of(names: set[str]) -> str:
        return f"A pod waits for its volume to be attached. {remedy}"

    await first_of(
        _hint(client, PERSISTENT_VOLUME_CLAIMS, pending, pod_of),
        _hint(client, VOLUME_ATTACHMENTS, unattached, attachment_of),
    )


async def hint_at_load_balancers(client: Client) -> None:
    def pending(item: Encoded) -> Json | None:
        return {} if (service := read_load_balancer(item)) and awaits_address(service) else None

    async def sentence(services: set[str]) -> str:
        return f"Service {min(services)} waits for an address. --controllers load-balancers gives it a made-up one."

    await _hint(client, SERVICES, pending, sentence)


async def _hint(
    client: Client,
    resource: Resource,
    waiting: Callable[[Encoded], Json | None],
    sentence: Callable[[set[str]], Awaitable[str]],
) -> None:
    """Returns when it has given its hint, or finds that it may not look."""
    cache, changed, refused = Cache(waiting), asyncio.Event(), asyncio.Event()
    cache.listeners.append(lambda key, old, new: changed.set())

    def on_outcome(verb: str, error: ApiError | None) -> None:
        if isinstance(error, ForbiddenError):
            refused.set()

    async def look() -> None:
        asked: set[str] = set()
        pause = PATIENCE
        while True:
            while not (before := set(cache.items)):
                changed.clear()
                await changed.wait()
            await asyncio.sleep(pause)
            stuck = before & cache.items.keys()
            pause = PATIENCE if stuck != asked else min(2 * pause, LONGEST_PAUSE)
            asked = stuck
            for namespace in sorted({key.partition("/")[0] for key in stuck})[:20]:
                with suppress(ApiError):
                    if text := await sentence({key for key in stuck if key.partition("/")[0] == namespace}):
                        log.warning("%s", text)
                        return

    reflector = Reflector(client, resource, cache, style=WatchStyle(on_outcome=on_outcome))
    await first_of(reflector.run(), look(), refused.wait())
