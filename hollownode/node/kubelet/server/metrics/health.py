"""`/metrics/probes` and `/metrics/slis`: the health checks of containers, and of the kubelet itself."""

from hollownode.node.kubelet.server.metrics.exposition import Exposition
from hollownode.node.kubelet.server.metrics.view import KubeletView

_CHECKS = "log", "ping", "syncloop"


def probes(view: KubeletView) -> str:
    page = _page("probes", view)
    for pod, prober in view.activity.probers():
        (passed, failed), spec = prober.counts(), pod.spec
        names = f'container="{prober.container.spec.name}",namespace="{spec.namespace}",pod="{spec.name}"'
        kind = f'probe_type="{prober.kind}"'
        for result, count in ("failed", failed), ("successful", passed):
            if count:
                page.add("prober_probe_total", count, f'{names},pod_uid="{spec.uid}",{kind},result="{result}"')
        if passed:
            page.histogram("prober_probe_duration_seconds", {prober.seconds: passed}, f"{names},{kind}")
    return page.text()


def slis(view: KubeletView) -> str:
    """As if `/healthz` had been called once, at the start. A hollow kubelet that answers at all passes it."""
    page = _page("slis", view)
    for check in _CHECKS:
        page.add("kubernetes_healthcheck", 1, f'name="{check}",type="healthz"')
        page.add("kubernetes_healthchecks_total", 1, f'name="{check}",status="success",type="healthz"')
    return page.text()


def _page(route: str, view: KubeletView) -> Exposition:
    page = Exposition(route)
    page.add("process_start_time_seconds", round(view.activity.started_at, 2))
    return page
