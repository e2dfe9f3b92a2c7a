"""Our own /healthz, /readyz and /metrics."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from itertools import accumulate

from aiohttp import web
from prometheus_client import CollectorRegistry, Metric, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from hollownode.client.meter import BUCKETS, Histogram
from hollownode.errors import InputError
from hollownode.fleet.processes.report import Report

Latest = Callable[[], Report | None]


class _Metrics(Collector):
    def __init__(self, latest: Latest) -> None:
        self._latest = latest

    def collect(self) -> Iterator[Metric]:
        report = self._latest() or Report()
        for name, meaning, value in (
            ("nodes", "Nodes that this process is to run.", report.nodes),
            ("nodes_ready", "Those that are known to be Ready.", report.ready),
            ("nodes_refused", "Those whose writes the apiserver refuses.", report.refused),
            ("pods", "Pods on them.", report.pods),
            ("tasks", "Their asyncio tasks.", report.tasks),
            ("lease_lag_seconds", "How long the most overdue Lease has been due.", report.lease_lag),
            ("event_loop_lag_seconds", "The longest wait of a timer in the last second.", report.loop_lag),
            ("event_loop_lag_max_seconds", "The longest wait of a timer since the start.", report.meter.longest_hold),
        ):
            yield GaugeMetricFamily(f"hollownode_{name}", meaning, value)
        meaning = "Requests to the apiserver. The code is 0 when no answer came."
        requests = CounterMetricFamily("hollownode_requests", meaning, labels=["method", "code"])
        for (method, code), count in sorted(report.meter.requests.items()):
            requests.add_metric([method, str(code)], count)
        yield requests
        yield CounterMetricFamily("hollownode_internal_errors", "Errors in our own code.", report.meter.crashes)
        restarts = CounterMetricFamily("hollownode_restarts", "Starts after a crash or a hang.", labels=["of"])
        for kind in ("kubelet", "watch", "worker"):
            restarts.add_metric([kind], report.meter.restarts[kind])
        yield restarts
        yield _histogram("request_duration_seconds", "Of requests other than watches.", report.meter.latency)
        yield _histogram("pod_start_duration_seconds", "From seeing a bound pod to Running.", report.meter.pod_start)


def _histogram(name: str, meaning: str, histogram: Histogram) -> Metric:
    buckets = list(zip(map(floatToGoString, BUCKETS), accumulate(histogram.counts), strict=True))
    return HistogramMetricFamily(f"hollownode_{name}", meaning, buckets, histogram.total)


def _why_not_ready(report: Report | None) -> str | None:
    if report is None or report.starting:
        return "nodes are starting"
    if report.silent_workers:
        return "a worker does not report"
    return "some nodes cannot start" if report.started + report.failed_launches < report.nodes else None


@asynccontextmanager
async def serve_endpoints(host: str, port: int, latest: Latest) -> AsyncIterator[None]:
    async def healthz(_: web.Request) -> web.Response:
        return web.Response(text="ok")

    async def readyz(_: web.Request) -> web.Response:
        problem = _why_not_ready(latest())
        return web.Response(status=503 if problem else 200, text=problem or "ok")

    registry = CollectorRegistry()
    registry.register(_Metrics(latest))
    ProcessCollector(registry=registry)
    app = web.Application()
    app.add_routes([web.get("/healthz", healthz), web.get("/readyz", readyz)])
    app.router.add_get("/metrics", make_aiohttp_handler(registry))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise InputError(f"cannot listen on {host}:{port} ({error.strerror}); give another --listen") from None
        yield
    finally:
        await runner.cleanup()
