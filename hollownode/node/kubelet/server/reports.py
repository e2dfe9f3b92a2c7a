"""The routes that report on a node: its metrics, stats and pods."""

from collections.abc import Callable

from aiohttp import web

from hollownode.node.kubelet.kubelet import Kubelet
from hollownode.node.kubelet.server.metrics import cadvisor, health, resource
from hollownode.node.kubelet.server.metrics import kubelet as own
from hollownode.node.kubelet.server.metrics.view import KubeletView
from hollownode.node.kubelet.server.pods import pod_list
from hollownode.node.kubelet.server.summary import summary

PROMETHEUS = "text/plain; version=0.0.4; charset=utf-8"
METRICS: dict[str, Callable[[KubeletView], str]] = {
    "/metrics": own.kubelet,
    "/metrics/cadvisor": cadvisor.cadvisor,
    "/metrics/probes": health.probes,
    "/metrics/resource": resource.resource,
    "/metrics/slis": health.slis,
}


def report(request: web.BaseRequest, path: str, kubelet: Kubelet, now: float) -> web.Response:
    if path in METRICS:
        return web.Response(body=METRICS[path](_view(kubelet, now)).encode(), headers={"Content-Type": PROMETHEUS})
    if path == "/stats/summary":
        brief = request.query.get("only_cpu_and_memory") == "true"
        return web.Response(body=summary(_view(kubelet, now), brief), content_type="application/json")
    if path == "/pods":
        return web.Response(body=pod_list(kubelet.pods.manager), content_type="application/json")
    raise web.HTTPNotFound(text="404 page not found\n")


def _view(kubelet: Kubelet, now: float) -> KubeletView:
    with kubelet.pods.acting():  # the pods' clock stands still between their timers, and the counts go by it
        usage, volumes = kubelet.usage, kubelet.pods.volumes
    sizes = volumes.claim_sizes if volumes else {}
    now = max(now, kubelet.pods.manager.host.now)
    return KubeletView(
        now, usage.node, usage.activity, kubelet.status.machine.node_info, kubelet.client.own_meter, sizes
    )
