"""kube-proxy as the apiserver sees it: a few watches, and one event."""

import asyncio
import contextlib
import time

from hollownode.client.client import Client
from hollownode.client.reflector import Reflector
from hollownode.kube.errors import ApiError
from hollownode.kube.paths import field_is
from hollownode.kube.resources import ENDPOINT_SLICES, EVENTS_V1, NODES, SERVICE_CIDRS, SERVICES
from hollownode.kube.timestamps import micro_time
from hollownode.machine.node_object import node_reference
from hollownode.simulation.events import event_name
from hollownode.tasks import Tasks, wait

PROXIED = "!service.kubernetes.io/headless,!service.kubernetes.io/service-proxy-name"


async def start_kube_proxy(client: Client, tasks: Tasks, node: str, server_minor: int, send_events: bool) -> None:
    client = client.limited(5, 10)
    headless = "spec.clusterIP!=None" if server_minor >= 31 else ""
    reflectors = [
        Reflector(client, NODES, fields=field_is("metadata.name", node)),
        Reflector(client, SERVICES, fields=headless, labels=PROXIED),
        Reflector(client, ENDPOINT_SLICES, labels=PROXIED),
        *([Reflector(client, SERVICE_CIDRS)] if server_minor >= 33 else []),
    ]
    synced = asyncio.Event()
    for reflector in reflectors:
        tasks.start(reflector.job, reflector.run(synced.set))
    if not await wait(synced, 10) or not send_events:
        return
    event = {
        "apiVersion": "events.k8s.io/v1",
        "kind": "Event",
        "metadata": {"name": event_name(node, time.time_ns()), "namespace": "default"},
        "eventTime": micro_time(time.time()),
        "reportingController": "kube-proxy",
        "reportingInstance": f"kube-proxy-{node}"[:128],
        "action": "StartKubeProxy",
        "reason": "Starting",
        "regarding": node_reference(node),
        "type": "Normal",
    }
    with contextlib.suppress(ApiError):
        await client.send("POST", EVENTS_V1.within("default").collection(), event)
