"""A node's usage in virtual time, over the real pod state machine."""

import math
from random import Random

import pytest

from hollownode.simulation.usage import memory
from hollownode.simulation.usage.inputs import LEASE, UsageInputKey, UsageInputs, input_keys_of, workload_of
from hollownode.simulation.usage.node import NodeUsage
from tests.simulation.pod.rig import EPOCH, Rig, container, sidecar

MI, GI = 2**20, 2**30


class Node(Rig):
    """It has 4 cores and about 15.6Gi."""

    usage = None

    def restart(self, now):
        counters = self.usage and self.usage.counters(self.host.now)
        super().restart(now)
        self.inputs = UsageInputs()
        self.usage = NodeUsage(self.manager, self.inputs, counters)
        self.host.on_change = self.usage.see
        self.refresh()

    def refresh(self):
        for worker in self.manager.workers.values():
            self.usage.see(worker.pod)

    def start(self, name="p", requests=None, limits=None, spec=None, **annotations):
        resources = {side: values for side, values in (("requests", requests), ("limits", limits)) if values}
        annotations = {key.replace("_", "-"): value for key, value in annotations.items()}
        self.create(container(resources=resources), name=name, annotations=annotations, **(spec or {}))
        self.until(lambda: self.container(name=name).get("containerID"))

    def meter(self, name="p", which="app"):
        self.usage.settle(self.host.now)
        return self.usage.pods[self.pods[name]["metadata"]["uid"]].meters[which]

    def cores(self, *names):
        """As a scraper works it out."""
        before = [self.meter(name).cpu_seconds for name in names]
        self.run(15)
        return [(self.meter(name).cpu_seconds - was) / 15 for name, was in zip(names, before, strict=True)]

    def resize(self, **limits):
        self.edit(lambda spec: spec["containers"][0]["resources"]["limits"].update(limits))
        self.run(5)

    def ending(self):
        return self.container()["lastState"].get("terminated")


def test_usual_usage_is_a_part_of_the_request_and_costs_nothing_until_it_is_read():
    node = Node()
    node.start(requests={"cpu": "1", "memory": "1Gi"}, limits={"memory": "1Gi"})
    node.run(1000)
    assert not node.usage.pods
    assert node.meter().cpu_seconds == pytest.approx(200, 0.02)
    assert node.meter().working_set(node.host.now) == pytest.approx(GI / 2, 0.02)
    assert node.host.timeline.next_moment == math.inf


def test_no_figure_is_zero():
    node = Node()
    node.start(cpu_usage="0", memory_usage="0")
    assert node.meter().cpu_seconds > 0 and node.meter().working_set(node.host.now) > 0


def test_annotations_beat_rules_and_neither_reaches_a_sidecar_unless_it_is_named():
    node = Node(profile="pods: {rules: [{cpuUsage: 300m, memoryUsage: 1Gi}]}")
    notes = {"cpu-usage": "500m", "memory-usage.proxy": "64Mi"}
    node.create(initContainers=[sidecar()], annotations=notes)
    node.until(node.ready)
    now, app, proxy = node.host.now, node.meter(), node.meter(which="proxy")
    assert (app.cpu.at(now), app.working_set(now), proxy.working_set(now)) == (0.5, GI, 64 * MI)
    assert proxy.cpu.at(now) < 0.002


def test_a_bad_annotation_is_reported_and_ignored():
    node = Node()
    node.start(cpu_usage="lots", memory_usage="1Mi for 1s, " * 500 + "1Mi")
    (_, cpu), (_, long) = node.said("InvalidAnnotation")
    assert "'lots' is not a quantity" in cpu and "longer than 2048" in long
    assert node.cores("p")[0] < 0.002


def test_cpu_is_capped_at_its_limit_which_a_resize_moves():
    node = Node()
    node.start(requests={"cpu": "100m"}, limits={"cpu": "500m"}, cpu_usage="2, noise 20%")
    assert node.cores("p") == pytest.approx([0.5])
    node.resize(cpu="1")
    assert node.cores("p") == pytest.approx([1])


def test_a_busy_node_gives_each_its_request_and_no_more_than_it_has():
    node = Node(profile="systemUsage: {cpu: 0}")
    node.start("modest", requests={"cpu": "1"}, cpu_usage="1")
    node.start("hog", cpu_usage="50")
    assert node.cores("modest", "hog") == pytest.approx([1, 3])
    assert sum(node.usage.cores(node.host.now)[1].values()) == pytest.approx(4)


def test_a_change_to_its_pod_does_not_let_a_container_demand_more_than_the_node_has():
    node = Node(profile="systemUsage: {cpu: 0}")
    node.start("steady", cpu_usage="4")
    node.start("hog", cpu_usage="50")
    assert node.cores("steady", "hog") == pytest.approx([2, 2])
    node.refresh()
    assert node.cores("steady", "hog") == pytest.approx([2, 2])


def test_a_node_uses_what_its_pods_and_the_system_do():
    node = Node(profile="systemUsage: {cpu: 100m, memory: 1Gi}")
    node.start(cpu_usage="1", memory_usage="2Gi")
    node.meter()
    before = node.usage.cpu_seconds
    node.run(10_000)
    assert node.usage.working_set(node.meter().working_set(node.host.now)) == 3 * GI
    assert node.usage.cpu_seconds - before == pytest.approx(11_000, 1e-3)


def test_a_leak_is_killed_when_it_reaches_the_limit_and_begins_again():
    node = Node()
    node.start(limits={"memory": "600Mi"}, memory_usage="100Mi..1100Mi over 1000s")
    run = node.meter().run
    node.run(5)
    assert node.host.timeline.next_moment == pytest.approx(run.started_at + 500, abs=0.01)
    node.until(node.ending, 600)
    assert (node.ending()["reason"], node.ending()["exitCode"], node.container()["restartCount"]) == (
        "OOMKilled",
        137,
        1,
    )
    assert node.meter().working_set(node.host.now) < 110 * MI


@pytest.mark.parametrize(
    ("usage", "killed"),
    [
        ("100%", False),
        ("0..100% over 10s", False),
        ("90%, noise 10%", False),
        ("95%, noise 10%", True),
        ("50%..101% every 5m", True),
        ("50% for 5m, 2Gi for 1s, 50%", True),
    ],
)
def test_only_memory_over_the_limit_kills(usage, killed):
    node = Node()
    node.start(limits={"memory": "1Gi"}, memory_usage=usage)
    node.run(900)
    assert bool(node.ending()) == killed


def test_a_resize_moves_the_moment_of_the_kill():
    node = Node()
    node.start(requests={"memory": "50Mi"}, limits={"memory": "100Mi"}, memory_usage="0..1000Mi over 1000s")
    run = node.meter().run
    node.resize(memory="300Mi")
    node.until(node.ending, 400)
    assert run.finished_at - run.started_at == pytest.approx(300, abs=0.01)


def test_a_pod_that_was_taken_back_is_still_killed_on_time():
    node = Node()
    node.start(limits={"memory": "100Mi"}, memory_usage="0..1000Mi over 1000s")
    node.run(50)
    node.restart(node.host.now + 10)
    assert node.until(node.ending) == pytest.approx(40, abs=5)


@pytest.mark.parametrize("seed", range(10))
def test_counters_never_fall(seed):
    node, random, seen = Node(seed), Random(seed), {}
    curves = ["3", "0", "0..2 every 30s, noise 100%", "150%", "2 for 20s, 10m"]
    for step in range(60):
        name = random.choice([*node.pods, None])
        match random.randrange(6) if name else 0:
            case 0:
                notes = {"cpu-usage": random.choice(curves), "run-time": "10s..3m"}
                node.create(name=f"p{step}", annotations=notes)
            case 1:
                node.delete(name)
            case 2:
                node.pods[name]["metadata"]["annotations"]["hollownode.io/cpu-usage"] = random.choice(curves)
                node.show(name)
            case 3:
                node.restart(node.host.now + 2)
        node.run(random.uniform(0, 20))
        node.usage.settle(node.host.now)
        counters = node.usage.counters(node.host.now)
        now = {"node": counters.node, **counters.by_id}
        assert all(value >= seen.get(key, 0) for key, value in now.items())
        seen |= now
    assert counters.node <= 20 + 4.1 * node.age


def test_usage_moves_with_the_lease():
    node, lease = Node(), UsageInputKey("default", LEASE, "boss")
    for name in ("web-1", "web-10"):
        node.start(name, cpu_usage="50m", leader_lease="boss", leader_cpu_usage="1")
    assert [input_keys_of(worker.pod) for worker in node.manager.workers.values()] == [{lease}] * 2
    for holder, expected in (("web-1_5f3a", [1, 0.05]), ("web-10", [0.05, 1]), ("", [0.05, 0.05])):
        node.inputs.holders[lease] = holder
        node.refresh()
        assert node.cores("web-1", "web-10") == pytest.approx(expected)


def test_a_shared_load_is_split_among_the_ready_replicas_of_a_rollout():
    node, key = Node(), UsageInputKey("default", "Deployment", "web")
    assert workload_of("default", "x", ("ReplicaSet", "web-new"), {"pod-template-hash": "new"}) == key
    owner = {"kind": "ReplicaSet", "name": "web-old", "controller": True}
    metadata = {"ownerReferences": [owner], "labels": {"pod-template-hash": "old"}}
    for name in "ab":
        node.start(name, spec={"metadata": metadata}, cpu_usage="3 for 1h, 1, shared")
    a, b = (node.pods[name]["metadata"]["uid"] for name in "ab")
    for uid, ready, expected in ((a, True, [3, 0]), (b, True, [1.5, 1.5]), ("far", True, [1, 1]), (a, False, [0, 1.5])):
        assert node.inputs.see_replica(key, uid, "web-new" if uid == "far" else "web-old", EPOCH, ready)
        node.refresh()
        assert node.cores("a", "b") == pytest.approx(expected)
    node.run(3600)
    assert node.cores("b") == pytest.approx([0.5])
    for uid in (a, b, "far"):
        node.inputs.drop_replica(key, uid)
    assert not node.inputs.workloads


def test_memory_is_reclaimed_in_the_kubelets_order():
    node = Node()
    node.start("within-request", requests={"memory": "8Gi"}, memory_usage="7Gi")
    node.start("important", memory_usage="6Gi", spec={"priority": 100})
    node.start("small-excess", requests={"memory": "3Gi"}, memory_usage="4Gi")
    node.start("large-excess", memory_usage="2Gi")
    node.start("critical", memory_usage="9Gi", spec={"priority": 2_000_000_000})
    order = []
    while memory.spare(node.usage, node.host.now) < 0:
        memory.evict_for_memory(node.usage, node.host.now)
        node.run(10)
        order += [name for name in node.pods if node.status(name).get("reason") == "Evicted" and name not in order]
    assert order == ["large-excess", "small-excess", "important", "within-request"]
    assert node.status("small-excess")["message"] == (
        "The node was low on resource: memory. Threshold quantity: 100Mi, available: 0. "
        "Container app was using 4Gi, request is 3Gi, has larger consumption of memory. "
    )


def test_a_slow_leak_takes_few_looks_and_is_found_within_one_period():
    node, looks = Node(), 0
    node.start(memory_usage="0..20Gi over 20h")
    crossing = node.meter().run.started_at + memory.room_for_pods(node.usage) / GI * 3600
    while memory.spare(node.usage, node.host.now) >= 0:
        node.run(memory.next_possible_eviction(node.usage, node.host.now) - node.host.now)
        looks += 1
    assert looks < 15 and 0 <= node.host.now - crossing <= 10.1


def test_memory_that_cannot_reach_the_threshold_or_that_nobody_set_needs_no_look():
    steady, unset = Node(), Node(profile="systemUsage: {memory: 15Gi}")
    steady.start(memory_usage="1Gi..9Gi every 1m, noise 10%")
    unset.start(requests={"memory": "15Gi"})
    unset.meter()
    for node in (steady, unset):
        assert memory.spare(node.usage, node.host.now) > 0
        assert memory.next_possible_eviction(node.usage, node.host.now) == math.inf
