"""The metrics routes in virtual time, over the real pod state machine."""

import json
from collections import Counter
from random import Random

import pytest
from prometheus_client.parser import text_string_to_metric_families

from hollownode.client.meter import ClientMeter
from hollownode.node.kubelet.server.metrics.view import KubeletView
from hollownode.node.kubelet.server.reports import METRICS
from hollownode.node.kubelet.server.summary import summary
from hollownode.simulation.pod.eviction import evict_one
from hollownode.simulation.pod.probes import Prober
from hollownode.simulation.usage.activity import Activity
from hollownode.simulation.usage.inputs import UsageInputs
from hollownode.simulation.usage.node import NodeUsage
from tests.node.kubelet.server.pods import samples
from tests.simulation.pod.rig import Rig, container

HTTP = {"httpGet": {"port": 80}, "periodSeconds": 5}
EXEC = {"exec": {"command": ["true"]}, "periodSeconds": 2}
RUNTIME = "kubelet_runtime_operations_total"


class Scraped(Rig):
    def restart(self, now):
        super().restart(now)
        self.usage, self.activity = NodeUsage(self.manager, UsageInputs()), Activity(self.manager)
        self.requests, self.claims = ClientMeter("api:6443"), {}
        self.host.on_change = self.see
        for worker in self.manager.workers.values():
            self.see(worker.pod)

    def see(self, pod):
        self.activity.see(pod)
        self.usage.see(pod)

    @property
    def view(self):
        return KubeletView(self.host.now, self.usage, self.activity, self.machine.node_info, self.requests, self.claims)

    def values(self, route, name, /, **labels):
        lines = METRICS[f"/metrics/{route}".rstrip("/")](self.view).splitlines(keepends=True)
        return [one.value for one in samples("".join(x for x in lines if x.startswith(name)), name, **labels)]

    def own(self, name, /, **labels):
        return sum(self.values("", name, **labels))

    def probes(self, kind, result="successful"):
        return sum(self.values("probes", "prober_probe_total", probe_type=kind, result=result))


def with_volumes(*volumes):
    mounts = [{"name": one["name"], "mountPath": f"/{one['name']}"} for one in volumes]
    return container(volumeMounts=mounts), list(volumes)


def test_passing_probes_are_counted_though_they_have_no_timer():
    node = Scraped()
    node.create(container(startupProbe=EXEC, livenessProbe=HTTP, readinessProbe=EXEC))
    node.run(30)
    before = {kind: node.probes(kind) for kind in ("Startup", "Liveness", "Readiness")}
    calls = node.own(RUNTIME, operation_type="exec_sync")
    assert node.host.timeline.next_moment > node.host.now + 3600
    node.run(1000)
    assert {kind: node.probes(kind) - was for kind, was in before.items()} == {
        "Startup": 0,
        "Liveness": 200,
        "Readiness": 500,
    }
    assert before["Startup"] == 1 and node.own(RUNTIME, operation_type="exec_sync") == calls + 500
    node.delete()
    node.run(40)
    assert not node.values("probes", "prober_probe_total")
    assert node.own(RUNTIME, operation_type="exec_sync") >= calls + 500


@pytest.mark.parametrize(("code", "result"), [("0", "successful"), ("1", "failed")])
def test_an_exec_probe_sees_the_containers_variables(code, result):
    node, probe = Scraped(), {"exec": {"command": ["sh", "-c", "exit $CODE"]}}
    node.create(container(readinessProbe=probe, env=[{"name": "CODE", "value": code}]))
    node.run(30)
    assert node.values("probes", "prober_probe_total") == [node.probes("Readiness", result)]


@pytest.mark.parametrize("seed", range(4))
def test_the_counts_are_those_of_a_prober_that_skips_nothing(seed, monkeypatch):
    def play():
        node, random, counts = Scraped(seed), Random(seed), []
        annotations = {"readiness-probe": "success 40s, failure 12s, success", "liveness-probe": "success 70s, failure"}
        node.create(container(livenessProbe=HTTP, readinessProbe=HTTP | {"periodSeconds": 3}), annotations=annotations)
        for _ in range(12):
            node.run(random.uniform(1, 40))
            counts.append([prober.counts() for _, prober in node.activity.probers()])
        assert not node.said("InvalidAnnotation")
        return counts, len(node.said("Unhealthy"))

    skipping, warnings = play()
    result = Prober._result
    monkeypatch.setattr(Prober, "_result", lambda self, age: result(self, age)._replace(lasts_until=age + 0.001))
    assert skipping == play()[0]
    assert sum(failed for _, failed in skipping[-1]) == warnings > 6


def test_a_pods_start_takes_as_long_as_its_status_shows():
    node = Scraped()
    assert node.values("", "kubelet_pod_start_duration_seconds_count") == [0]
    node.create(annotations={"start-delay": "24s"})
    seconds = node.reach("Running")
    assert node.own("kubelet_pod_start_duration_seconds_sum") == pytest.approx(seconds, abs=0.6)
    assert [node.own("kubelet_pod_start_duration_seconds_bucket", le=le) for le in ("20", "30", "+Inf")] == [0, 1, 1]
    node.restart(node.host.now + 5)
    node.run(10)
    assert node.own("kubelet_pod_start_duration_seconds_count") == node.own(RUNTIME, operation_type="pull_image") == 0
    assert node.own("kubelet_running_pods") == 1


def test_runtime_calls_match_the_events_even_of_pods_that_no_scrape_saw():
    node = Scraped()
    node.create(name="brief")
    node.create(container("crash", "exit 1", imagePullPolicy="Always"), name="crash")
    node.create(container(image="registry.invalid/app:1"), name="unpulled")
    node.run(20)
    node.delete("brief")
    node.run(200)
    assert node.own(RUNTIME, operation_type="start_container") == len(node.said("Started")) > 4
    assert node.own(RUNTIME, operation_type="pull_image") == len(node.said("Pulling"))
    assert node.own(RUNTIME, operation_type="run_podsandbox") == 3
    assert node.own(RUNTIME, operation_type="stop_container") == len(node.said("Killing")) == 1
    failures = [message for _, message in node.said("Failed") if message.startswith("Failed to pull")]
    assert node.own("kubelet_runtime_operations_errors_total", operation_type="pull_image") == len(failures) > 2
    assert node.own("kubelet_pleg_relist_duration_seconds_count") == 221


@pytest.mark.parametrize(
    ("fault", "signal"),
    [("memory-pressure", "memory.available"), ("disk-pressure", "nodefs.available"), ("pid-pressure", "pid.available")],
)
def test_an_eviction_is_counted_under_its_signal(fault, signal):
    node = Scraped()
    node.create()
    node.reach("Running")
    assert not node.values("", "kubelet_evictions")
    evict_one(node.manager, fault)
    node.reach("Failed")
    assert node.values("", "kubelet_evictions", eviction_signal=signal) == [1]


@pytest.mark.parametrize(
    ("usage", "share", "withheld"), [(None, 0, 0), ("800m", 1, 30), ("100m for 15s, 1 for 5s, repeat", 0.25, 12.5)]
)
def test_a_container_is_throttled_while_it_wants_more_than_its_limit(usage, share, withheld):
    def read():
        names = "periods", "throttled_periods", "throttled_seconds"
        return [node.values("cadvisor", f"container_cpu_cfs_{name}_total") for name in names]

    node = Scraped()
    node.create(container(resources={"limits": {"cpu": "500m"}}), annotations={"cpu-usage": usage} if usage else {})
    node.create(name="unlimited")
    node.run(10)
    before = read()
    node.run(100)
    grown = [after - was for (was,), (after,) in zip(before, read(), strict=True)]
    assert grown == pytest.approx([1000, 1000 * share, withheld], rel=0.21 if 0 < share < 1 else 0.002)


def test_volumes_are_wanted_before_they_are_mounted_and_a_claim_has_its_size():
    node = Scraped()
    app, volumes = with_volumes(
        {"name": "data", "persistentVolumeClaim": {"claimName": "data-0"}}, {"name": "conf", "configMap": {"name": "c"}}
    )
    node.create(app, volumes=volumes)
    node.run(5)
    states = "desired_state_of_world", "actual_state_of_world"
    assert [node.own("volume_manager_total_volumes", state=state) for state in states] == [2, 0]
    node.objects["configmap", "c"], node.claims = [], {("default", "data-0"): 2**30}
    node.reach("Running")
    assert node.own("volume_manager_total_volumes", state=states[1], plugin_name="kubernetes.io/csi") == 1
    assert node.own("storage_operation_duration_seconds_count", operation_name="volume_mount") == 2
    size, used, free = (
        node.own(f"kubelet_volume_stats_{name}_bytes", namespace="default", persistentvolumeclaim="data-0")
        for name in ("capacity", "used", "available")
    )
    assert size == used + free == 2**30 and 0 < used < free
    (listed,) = json.loads(summary(node.view, False))["pods"][0]["volume"]
    assert (listed["name"], listed["pvcRef"]["name"], listed["usedBytes"]) == ("data", "data-0", used)


def test_requests_are_labelled_as_client_go_does():
    node = Scraped()
    for request in ("PUT", 200, 0.02), ("PUT", 200, 3), ("WATCH", 200, 400), ("GET", 0, 0):
        node.requests.count(*request)
    counted = samples(METRICS["/metrics"](node.view), "rest_client_requests_total")
    assert {(one.labels["method"], one.labels["code"]): one.value for one in counted} == {
        ("PUT", "200"): 2,
        ("GET", "200"): 1,
        ("GET", "<error>"): 1,
    }
    buckets = node.values("", "rest_client_request_duration_seconds_bucket", host="api:6443")
    assert buckets == [0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2]
    assert node.own("rest_client_request_duration_seconds_sum", verb="PUT") == 3.02


def test_under_churn_no_counter_falls_and_no_series_is_served_twice():
    node, random, last = Scraped(), Random(1), {}
    kinds = [
        container(livenessProbe=EXEC, resources={"limits": {"cpu": "10m"}}),
        container("crash", "sleep 7; exit 1", readinessProbe=HTTP),
        container(image="registry.invalid/app:1"),
    ]
    for step in range(9):
        node.create(
            kinds[step % 3], name=f"p{step}", hostNetwork=step == 3, annotations={"cpu-usage": "10m, noise 50%"}
        )
        if step % 2:
            node.delete(random.choice(list(node.pods)), random.choice([0, 5]))
        node.run(random.uniform(1, 90))
        for route, write in METRICS.items():
            series = [
                (family.type, (route, one.name, *sorted(one.labels.items())), one.value)
                for family in text_string_to_metric_families(write(node.view))
                for one in family.samples
            ]
            assert [key for key, count in Counter(key for _, key, _ in series).items() if count > 1] == []
            assert [key for kind, key, value in series if kind != "gauge" and value < last.get(key, 0)] == []
            last |= {key: value for _, key, value in series}
    assert len(last) > 700
