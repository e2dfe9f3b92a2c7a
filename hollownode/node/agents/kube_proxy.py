"""kube-proxy as the apiserver sees it: a few watches, and one event."""

import contextlib
import time
from collections.abc import Collection

from hollownode.client.client import Client
from hollownode.client.reflector import Reflector
from hollownode.kube.errors import ApiError
from hollownode.kube.objects import Json
from hollownode.kube.paths import field_is
from hollownode.kube.resources import ENDPOINT_SLICES, EVENTS_V1, NODES, SERVICE_CIDRS, SERVICES
from hollownode.kube.timestamps import micro_time
from hollownode.kube.versions import KubeletTraits
from hollownode.machine.machine import Machine
from hollownode.machine.node_object import node_reference
from hollownode.node.agents.agent import AgentHost
from hollownode.node.shared.context import KUBE_PROXY_USER
from hollownode.simulation.events import event_name
from hollownode.tasks import Flag, wait

WATCHABLE = {resource.plural: resource for resource in (SERVICES, ENDPOINT_SLICES, SERVICE_CIDRS)}


class KubeProxy:
    def __init__(self, host: AgentHost) -> None:
        self._host = host

    async def start(self, node: Json) -> None:
        host, machine = self._host, self._host.node.machine
        client = host.connect(KUBE_PROXY_USER, "kube-proxy").limited(5, 10)
        if machine.kubelet.proxy_gets_node:
            with contextlib.suppress(ApiError):
                await client.request("GET", NODES.named(machine.name))
        synced = Flag()
        for reflector in _reflectors(client, machine, host.node.fleet.served_traits(machine)):
            host.tasks.start(f"kube-proxy {reflector.job}", reflector.run(synced.set))
        if await wait(synced, 10) and host.sends_events:
            with contextlib.suppress(ApiError):
                await client.send("POST", EVENTS_V1.within("default").collection(), _starting_event(machine))

    def apply_faults(self, faults: Collection[str]) -> None:
        """No fault changes what it does. A partition cuts its connection as it does any other."""


def _reflectors(client: Client, machine: Machine, served: KubeletTraits) -> list[Reflector]:
    selected = {NODES: {"fields": field_is("metadata.name", machine.name)}}
    selected |= {WATCHABLE[plural]: dict(selectors) for plural, selectors in served.proxy_watches.items()}
    streaming = machine.kubelet.streaming_lists
    return [
        Reflector(client, resource, fields=by.get("fields", ""), labels=by.get("labels", ""), streaming=streaming)
        for resource, by in selected.items()
    ]


def _starting_event(machine: Machine) -> Json:
    node = machine.name
    return {
        "apiVersion": "events.k8s.io/v1",
        "kind": "Event",
        "metadata": {"name": event_name(node, time.time_ns()), "namespace": "default"},
        "eventTime": micro_time(time.time()),
        "reportingController": "kube-proxy",
        "reportingInstance": f"kube-proxy-{node}"[:128],
        "action": "StartKubeProxy",
        "reason": "Starting",
        "regarding": node_reference(node, machine.kubelet.proxy_event_uid),
        "type": "Normal",
    }
