"""Faults, and what the real controllers make of them. All strike at once, each on a node of its own."""

import json
import time

import pytest

from hollownode.kube.timestamps import timestamp
from hollownode.sandbox import LocalControlPlane, SandboxOptions
from tests.fleet.objects import pod, pod_spec, taints, together, workload
from tests.support import FleetProcess, audit_entries, clear, condition, eventually, hollownode

FLEET = "faults"
LASTING = {
    "unreachable": ("Ready", "Unknown", "unreachable:NoExecute"),
    "not-ready": ("Ready", "False", "not-ready:NoExecute"),
    "memory-pressure": ("MemoryPressure", "True", "memory-pressure:NoSchedule"),
    "disk-pressure": ("DiskPressure", "True", "disk-pressure:NoSchedule"),
    "pid-pressure": ("PIDPressure", "True", "pid-pressure:NoSchedule"),
    "network-unavailable": ("NetworkUnavailable", "True", "network-unavailable:NoSchedule"),
    "shutdown": ("Ready", "Unknown", "unreachable:NoSchedule"),
}
KINDS = [*LASTING, "kernel-deadlock", "kubelet-restart", "reboot"]
PROFILE = {
    "version": 1,
    "extends": "gce-realistic",
    "zones": ["zone-a", "zone-b"],
    "daemonSets": None,
    "staticPods": {"static": {"containers": {"static": {"image": "registry.k8s.io/pause:3.10"}}}},
    "kubelet": {"nodeLeaseDurationSeconds": 8, "nodeStatusUpdateFrequency": "1s"},
}


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory):
    hasty = ["node-monitor-grace-period=15s", "node-monitor-period=1s", "node-eviction-rate=10"]
    audit_log = tmp_path_factory.mktemp("audit") / "audit.log"
    flags = [f"kube-controller-manager:{flag}" for flag in (*hasty, "unhealthy-zone-threshold=1")]
    with LocalControlPlane(SandboxOptions(audit_log=audit_log, flags=flags)) as running:
        yield running


@pytest.fixture(scope="module")
def fault(sandbox):
    def run(*arguments, status=0):
        done = hollownode("fault", *arguments, "--kubeconfig", sandbox.kubeconfig)
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout.split()

    return run


@pytest.fixture(scope="class")
def fleet(sandbox, tmp_path_factory):
    """One for each class, and one for each test that is in none."""
    clear(sandbox)
    (profile := tmp_path_factory.mktemp("profile") / "profile.yaml").write_text(json.dumps(PROFILE))
    with FleetProcess(sandbox, FLEET, nodes=len(KINDS) + 2, profile=profile) as running:
        yield running


@pytest.fixture(scope="class")
def struck(kubectl, fleet, fault):
    """By kind: its node, as it was before. A pod named for the kind runs there."""
    nodes = dict(zip(KINDS, fleet.nodes(), strict=False))
    names = {kind: node["metadata"]["name"] for kind, node in nodes.items()}
    lost = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [names["unreachable"]]}]}
    prefers = {"preferredDuringSchedulingIgnoredDuringExecution": [{"weight": 100, "preference": lost}]}
    impatient = [{"operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 1}]
    movable = workload(
        "Deployment", "movable", pod_spec(FLEET, affinity={"nodeAffinity": prefers}, tolerations=impatient)
    )
    pods = [pod(kind, pod_spec(FLEET, nodeName=name)) for kind, name in names.items()]
    kubectl("create", "-f", "-", stdin=together(movable, *pods))
    kubectl("rollout", "status", "deployment/movable", "--timeout=60s")
    kubectl("wait", "pods", "--all", "--for=condition=Ready", "--timeout=60s")
    for kind, name in names.items():
        assert fault(kind, name, *(["--for=3s"] if kind == "reboot" else [])) == [name]
    return nodes


def now(kubectl, node):
    return kubectl.json("get", "node", node["metadata"]["name"])


def events(kubectl, node):
    about = f"--field-selector=involvedObject.name={node['metadata']['name']}"
    return {event["reason"]: event for event in kubectl.json("get", "events", about)["items"]}


class TestStruckNodes:
    """These only look, so they share one fleet."""

    @pytest.mark.parametrize("kind", LASTING)
    def test_the_condition_changes_and_the_controller_taints_the_node(self, kubectl, struck, kind):
        name, status, taint = LASTING[kind]
        eventually(lambda: f"node.kubernetes.io/{taint}" in taints(now(kubectl, struck[kind])))
        assert condition(now(kubectl, struck[kind]), name) == status

    def test_a_pod_on_an_unreachable_node_is_evicted_and_rescheduled(self, kubectl, struck):
        def placed():
            pods = kubectl.json("get", "pods", "-l", "app=movable")["items"]
            lost = struck["unreachable"]["metadata"]["name"]
            return {(one["spec"].get("nodeName") == lost, condition(one, "Ready")) for one in pods}

        eventually(lambda: placed() >= {(True, "False"), (False, "True")})

    @pytest.mark.parametrize(
        ("kind", "reason"), [("memory-pressure", "Evicted"), ("disk-pressure", "Evicted"), ("shutdown", "Terminated")]
    )
    def test_the_kubelet_ends_its_pods(self, kubectl, struck, kind, reason):
        kubectl("wait", f"pod/{kind}", "--for=jsonpath={.status.phase}=Failed", "--timeout=60s")
        ended = kubectl.json("get", "pod", kind)
        assert (ended["status"]["reason"], condition(ended, "DisruptionTarget")) == (reason, "True")

    def test_the_problem_detector_posts_its_condition_and_event(self, kubectl, struck):
        node = struck["kernel-deadlock"]
        event = eventually(lambda: events(kubectl, node).get("DockerHung"))
        assert (event["type"], event["source"]["component"]) == ("Warning", "kernel-monitor")
        assert [condition(now(kubectl, node), name) for name in ("KernelDeadlock", "Ready")] == ["True", "True"]

    def test_a_restarted_kubelet_lists_again_and_leaves_its_pods_running(self, sandbox, kubectl, struck):
        user = f"system:node:{struck['kubelet-restart']['metadata']['name']}"

        def pod_lists():
            own = [entry for entry in audit_entries(sandbox) if entry["user"]["username"] == user]
            return sum((entry["verb"], entry["objectRef"]["resource"]) == ("list", "pods") for entry in own)

        eventually(lambda: pod_lists() == 2)
        assert kubectl.json("get", "pod", "kubelet-restart")["status"]["containerStatuses"][0]["restartCount"] == 0
        assert "hollownode.io/fault" not in now(kubectl, struck["kubelet-restart"])["metadata"]["annotations"]

    def test_a_reboot_gives_a_new_boot_id_and_restarts_containers(self, kubectl, struck):
        node = struck["reboot"]
        kubectl("wait", "pod/reboot", "--for=jsonpath={.status.containerStatuses[0].restartCount}=1", "--timeout=60s")
        kubectl("wait", "pod/reboot", "--for=condition=Ready")
        boot_id = now(kubectl, node)["status"]["nodeInfo"]["bootID"]
        assert boot_id != node["status"]["nodeInfo"]["bootID"]
        assert boot_id in events(kubectl, node)["Rebooted"]["message"]


def test_faults_outlast_our_own_restart_and_nodes_recover_once_cleared(kubectl, fleet, struck, fault):
    def have_struck():
        nodes = {node["metadata"]["name"]: node for node in fleet.nodes()}
        tainted = {kind: taints(nodes[node["metadata"]["name"]]) for kind, node in struck.items()}
        faulty = sum("hollownode.io/fault" in node["metadata"]["annotations"] for node in nodes.values())
        return faulty == len(LASTING) + 1 and all(
            f"node.kubernetes.io/{LASTING[kind][2]}" in tainted[kind] for kind in LASTING
        )

    eventually(have_struck)
    fleet.kill()
    fleet.start()
    eventually(lambda: "nodes Ready 9/12" in fleet.log)
    for kind, (name, status, _) in LASTING.items():
        assert condition(now(kubectl, struck[kind]), name) == status
    assert len(fault("clear")) == len(LASTING) + 1

    def healthy(node):
        good = all((one["status"] == "True") == (one["type"] == "Ready") for one in node["status"]["conditions"])
        return good and not taints(node)

    eventually(lambda: all(map(healthy, fleet.nodes())))
    kubectl("wait", "pod/unreachable", "pod/not-ready", "--for=condition=Ready", "--timeout=60s")
    static = f"pod/static-{struck['shutdown']['metadata']['name']}"
    eventually(lambda: condition(kubectl.json("get", "-n", "kube-system", static), "Ready") == "True")
    eventually(lambda: len(kubectl.json("get", "pods", "-l", "app=movable")["items"]) == 1)


class TestChoosingNodes:
    """These leave their fleet as healthy as they found it."""

    def test_nodes_are_chosen_by_zone_selector_count_or_percent(self, fleet, fault):
        zone = "topology.kubernetes.io/zone"
        in_a = [node["metadata"]["name"] for node in fleet.nodes() if node["metadata"]["labels"][zone] == "zone-a"]
        assert fault("readonly-filesystem", "--zone=zone-a") == in_a
        assert fault("clear", f"--selector={zone}=zone-a") == in_a
        assert len(fault("readonly-filesystem", "--percent=20", "--for=1s")) == 3
        assert set(fault("readonly-filesystem", "--zone=zone-a", "--count=2", "--for=1s")) < set(in_a)
        eventually(lambda: not any("hollownode.io/fault" in node["metadata"]["annotations"] for node in fleet.nodes()))

    @pytest.mark.parametrize(
        ("arguments", "words"),
        [
            ("reboot", "say which nodes"),
            ("reboot --fleet=faults", "--percent 100 means all"),
            ("reboot --selector=", "cannot be empty"),
            ("reboot --percent=nan", "takes a number"),
            ("meltdown --count=1", "they have: shutdown, reboot"),
            ("reboot real-node", "not a hollow node"),
            ("reboot --zone=mars", "their zones: zone-a, zone-b"),
            ("reboot --count=99", "more than the 12"),
            ("reboot --selector=a==(", "not a label selector"),
        ],
    )
    def test_a_mistake_is_named(self, fleet, fault, arguments, words):
        assert words in fault(*arguments.split(), status=2)


def test_a_profile_can_give_fault_rates(sandbox, kubectl):
    rates = "faults=[{kind: pid-pressure, meanTimeBetween: 2s, duration: 3s}]"
    with FleetProcess(
        sandbox, "rates", "--set", rates, "--set", "kubelet.nodeStatusUpdateFrequency=1s", nodes=1
    ) as fleet:
        for status in ("True", "False"):
            eventually(lambda status=status: condition(fleet.nodes()[0], "PIDPressure") == status)


def test_a_lasting_fault_strikes_even_if_it_was_first_due_before_the_node_had_registered(sandbox):
    rates = "faults=[{kind: pid-pressure, meanTimeBetween: 100ms}]"
    with FleetProcess(sandbox, "early", "--set", rates, nodes=40) as fleet:  # more than boot at once
        eventually(lambda: [condition(one, "PIDPressure") for one in fleet.nodes()] == ["True"] * 40)


def test_a_fault_does_not_outlive_its_end_or_its_node_through_an_outage(sandbox, kubectl, fault):
    with FleetProcess(sandbox, "twice", "--reregister") as fleet:
        routeless, deleted = fleet.nodes()
        fault("network-unavailable", "twice-node-0")
        eventually(lambda: condition(now(kubectl, routeless), "NetworkUnavailable") == "True")
        fault("unreachable", *fleet.names)
        kubectl("delete", "node", "twice-node-1")
        fault("clear", "twice-node-0")
        eventually(lambda: condition(now(kubectl, routeless), "NetworkUnavailable") == "False")
        eventually(lambda: condition(now(kubectl, deleted), "Ready") == "True")


def test_a_timed_fault_that_is_issued_again_without_an_end_has_none(sandbox, kubectl):
    with FleetProcess(sandbox, "again", "--set", "kubelet.nodeStatusUpdateFrequency=1s", nodes=1) as fleet:
        end = int(time.time()) + 6
        for asked in (f"disk-pressure@{timestamp(end)}", "disk-pressure,not-redy@soon"):
            kubectl("annotate", "node", "again-node-0", "--overwrite", f"hollownode.io/fault={asked}")
        time.sleep(end + 3 - time.time())
        (node,) = fleet.nodes()
        assert (node["metadata"]["annotations"]["hollownode.io/fault"], condition(node, "DiskPressure")) == (
            asked,
            "True",
        )
        assert "'not-redy' is none of its faults" in fleet.log and "'soon' is not a time" in fleet.log


def test_a_problem_condition_that_the_kubelet_writes_can_be_flipped(sandbox):
    own = ("--set", "conditions.FanBroken={status: 'False'}", "--set", "kubelet.nodeStatusUpdateFrequency=1s")
    with FleetProcess(sandbox, "fan", *own, nodes=1) as fleet:
        for kind, status in (("fan-broken", "True"), ("clear", "False")):
            fleet.fault(kind, "fan-node-0")
            eventually(lambda status=status: condition(fleet.nodes()[0], "FanBroken") == status)
