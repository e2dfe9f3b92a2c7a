"""Results built by hand, for the tests of the verdict."""

import math

from hollownode.measure.measurement import (
    Call,
    ClientLoad,
    ComponentUsage,
    Measurement,
    Percentiles,
    Sample,
    SandboxSettings,
    TimelinePeriod,
    Timing,
)
from hollownode.scenario.objectives import judge
from hollownode.scenario.result import Health, PlayResult, Recovery, SizeResult, Span

LIMITS = {
    "podStartup.p99": 5,
    "apiLatency.p99": 1,
    "listLatency.p99": 30,
    "throttled": 1,
    "nodesLost": 0,
    "recovery": 120,
    "apiserver.peakMemory": 4e9,
}
STEPS = {"apply workload.yaml": 0, "wait ready": 0.01, "fault unreachable on 33%": 0.3, "sleep 2m": 0.31, "churn": 0.7}
CLIENTS = [
    ("kubelet", "PUT", "leases", 9000, 20),
    ("kubelet", "PATCH", "pods/status", 7000, 90),
    ("kubelet", "GET", "pods", 5000, 30),
    ("cilium-agent", "LIST", "ciliumendpoints.cilium.io", 600, 400),
    ("kube-controller-manager", "POST", "pods", 2500, 50),
    ("kube-scheduler", "POST", "pods/binding", 2500, 20),
]


def percentiles(p99):
    return Percentiles(p50=p99 / 4, p90=p99 / 2, p99=p99)


def measurement(times, seconds):
    """Its load peaks half-way, and more than in proportion to its size."""
    loads = {at: times * (1 + times * math.exp(-((at / seconds - 0.55) ** 2) * 90)) for at in range(5, seconds + 1, 5)}
    loads = {at: load * (1 + 0.1 * math.sin(at)) for at, load in loads.items()}
    worst = max(loads.values())
    timeline = [
        TimelinePeriod(
            at=at,
            seconds=5,
            calls=int(300 * load),
            throttled=int(max(0, 90 * (load - 8))),
            errors=0,
            api_latency=percentiles(0.01 * load**2),
            list_latency=percentiles(0.2 * load),
            pod_startup=None if 0.25 < at / seconds < 0.4 else percentiles(1.5 * load),
            running_pods=int(900 * times * min(1, 4 * at / seconds)),
            pending_pods=int(100 * (load - times * 0.9)),
        )
        for at, load in loads.items()
    ]

    def usage(share):
        samples = [Sample(at=at, cores=share * n / 7, memory=share * (4e8 + 1e8 * n)) for at, n in loads.items()]
        return ComponentUsage(cores=1, memory=1e9, peak_memory=1e9, samples=samples)

    def call(verb, p99):
        timing = Timing(count=9000, mean=p99 / 4, p99=p99)
        return Call(verb=verb, resource="pods", count=9000, throttled=0, latency=timing)

    return Measurement(
        started="2026-01-01T00:00:00Z",
        seconds=seconds,
        kubernetes_version="v1.34.3",
        sandbox=SandboxSettings(),
        nodes=int(100 * times),
        calls=[call("PATCH", 0.009 * worst**2), call("LIST", 0.2 * worst)],
        pod_startup={"created to running": Timing(count=900, mean=1)},
        slo_startup=Timing(count=900, mean=1, p99=1.4 * worst),
        components={"kube-apiserver": usage(1), "etcd": usage(0.3), "kube-scheduler": usage(0.1)},
        timeline=timeline,
        clients=[ClientLoad(client=c, verb=v, resource=r, count=n, seconds=s) for c, v, r, n, s in CLIENTS],
    )


def played(times, seconds=300):
    starts, nodes = [share * seconds for share in STEPS.values()], int(100 * times)
    fault = Span(name="unreachable, zone b", start=0.3 * seconds, end=0.5 * seconds)
    size = SizeResult(
        times=times,
        nodes=nodes,
        steps=[Span(name=n, start=s, end=e) for n, s, e in zip(STEPS, starts, [*starts[1:], seconds], strict=True)],
        faults=[fault],
        headroom="hollownode used at most 40% of a core, and this machine 60% of its 8 cores.",
        lost_nodes={},
        recoveries=[Recovery(after=fault.name, since=fault.end, seconds=20 * times, recovered=True)],
        health=[
            Health(at=at, nodes=nodes, ready_nodes=nodes - nodes // 3 * (0.4 < at / seconds < 0.55), machine_cpu=0.5)
            for at in range(0, seconds, 5)
        ],
        measurement=measurement(times, seconds),
    )
    size.objectives = judge(LIMITS, size)
    return size


def result(*sizes, **fields):
    return PlayResult(name="scenario.yaml", sizes=list(sizes) or [played(1), played(3, 360)], **fields)
