"""The routes that report on a node: its metrics, stats and pods."""

from collections.abc import Callable

from aiohttp import web

from hollownode.node.kubelet.kubelet import Kubelet
from hollownode.node.kubelet.server import cadvisor, metrics
from hollownode.node.kubelet.server.pods import pod_list
from hollownode.node.kubelet.server.summary import summary
from hollownode.simulation.usage.node import NodeUsage

PROMETHEUS = "text/plain; version=0.0.4; charset=utf-8"
_METRICS: dict[str, Callable[[NodeUsage, float], str]] = {
    "/metrics": metrics.kubelet,
    "/metrics/resource": metrics.resource,
    "/metrics/cadvisor": cadvisor.cadvisor,
}


def report(request: web.BaseRequest, path: str, kubelet: Kubelet, now: float) -> web.Response:
    usage = kubelet.usage.node
    if path in _METRICS:
        return web.Response(body=_METRICS[path](usage, now).encode(), headers={"Content-Type": PROMETHEUS})
    if path == "/stats/summary":
        brief = request.query.get("only_cpu_and_memory") == "true"
        return web.Response(body=summary(usage, now, brief), content_type="application/json")
    if path == "/pods":
        return web.Response(body=pod_list(usage.manager), content_type="application/json")
    raise web.HTTPNotFound(text="404 page not found\n")
