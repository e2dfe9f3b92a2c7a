"""The kubelet API through the apiserver, with real kubectl."""

import json
import subprocess
import time
from datetime import datetime

import pytest

from tests.node.kubelet.server.pods import create, pod, samples
from tests.support import FleetProcess, eventually, hollownode

NS = "kubelet-api"
WEB = {"requests": {"cpu": "2", "memory": "4Gi"}, "limits": {"cpu": "3", "memory": "4Gi"}}


@pytest.fixture(scope="module")
def fleet(sandbox, kubectl):
    with FleetProcess(sandbox, "served", "--workers", 2) as running:
        node = running.names[0]
        create(
            kubectl,
            NS,
            pod("web", running, node, WEB, cpu_usage="500m", memory_usage="1Gi"),
            pod("job", running, node, script="echo 'héllo  there'; sleep 1; echo bye", spec={"restartPolicy": "Never"}),
            pod("crash", running, node, run_time="1s", exit_code="3"),
            pod("unpulled", running, node, image="registry.invalid/app:1"),
        )
        kubectl("wait", "-n", NS, "pod/web", "--for=condition=Ready", "--timeout=90s")
        kubectl("wait", "-n", NS, "pod/job", "--for=jsonpath={.status.phase}=Succeeded", "--timeout=90s")
        yield running


@pytest.fixture(scope="module")
def get(fleet, kubectl):
    first = fleet.names[0]
    return lambda path, node=first: kubectl("get", "--raw", f"/api/v1/nodes/{node}/proxy/{path}")


@pytest.fixture
def logs(fleet, kubectl):
    return lambda *args: kubectl("logs", "-n", NS, *args).splitlines()


def moment(line):
    return datetime.fromisoformat(line.split()[0]).timestamp()


def test_each_node_answers_for_itself_whichever_worker_runs_it(fleet, get):
    for node in fleet.names:
        assert get("healthz", node) == "ok"
        assert samples(get("metrics", node), "kubelet_node_name", node=node)


def test_resource_metrics_are_what_metrics_server_needs(get):
    first, second = get("metrics/resource"), get("metrics/resource")
    before, after = (
        samples(text, "container_cpu_usage_seconds_total", container="app", namespace=NS, pod="web")[0]
        for text in (first, second)
    )
    assert after.value - before.value == pytest.approx(0.5 * (after.timestamp - before.timestamp), abs=0.001)
    assert samples(second, "container_memory_working_set_bytes", pod="web")[0].value == 2**30
    assert 0 < time.time() - samples(second, "container_start_time_seconds", pod="web")[0].value < 300
    assert samples(second, "node_cpu_usage_seconds_total")[0].value > after.value
    pods = sum(sample.value for sample in samples(second, "pod_memory_working_set_bytes"))
    assert samples(second, "node_memory_working_set_bytes")[0].value == pods + 300 * 2**20
    assert not samples(second, "pod_cpu_usage_seconds_total", pod="job")


def test_cadvisor_names_the_container_that_the_status_does(get, kubectl):
    text, status = get("metrics/cadvisor"), kubectl.json("get", "pod", "web", "-n", NS)["status"]
    name = status["containerStatuses"][0]["containerID"].removeprefix("containerd://")
    labels = {"name": name, "container": "app", "image": "registry.example/app:1"}
    assert samples(text, "container_memory_working_set_bytes", **labels)[0].value == 2**30
    assert samples(text, "container_spec_cpu_quota", **labels)[0].value == 300_000
    assert samples(text, "container_cpu_usage_seconds_total", id="/")
    assert samples(text, "machine_cpu_cores")[0].value == 4


def test_summary_and_pods(get, kubectl):
    summary, stored = json.loads(get("stats/summary")), kubectl.json("get", "pod", "web", "-n", NS)
    (web,) = (one for one in summary["pods"] if one["podRef"]["uid"] == stored["metadata"]["uid"])
    assert web["cpu"]["usageNanoCores"] == 500_000_000 < summary["node"]["cpu"]["usageNanoCores"]
    assert web["containers"][0]["memory"]["availableBytes"] == 3 * 2**30
    assert summary["node"]["runtime"]["imageFs"]["usedBytes"] > 0
    assert "fs" not in json.loads(get("stats/summary?only_cpu_and_memory=true"))["node"]
    listed = {one["metadata"]["name"]: one for one in json.loads(get("pods"))["items"]}
    assert listed["web"]["status"]["containerStatuses"] == stored["status"]["containerStatuses"]
    assert listed["web"]["spec"]["containers"][0]["resources"] == WEB


def test_logs_grow_and_never_change(logs):
    early = logs("web", "--timestamps")
    later = eventually(lambda: len(lines := logs("web", "--timestamps")) > max(len(early), 5) and lines)
    assert later[: len(early)] == early and "starting app" in early[0]
    assert sorted(later, key=moment) == later


def test_tail_since_and_limit(logs):
    before = eventually(lambda: len(lines := logs("web", "--timestamps")) > 5 and lines)
    tail, after = logs("web", "--timestamps", "--tail=2"), logs("web", "--timestamps")
    assert len(tail) == 2 and after.index(tail[0]) >= len(before) - 2 and tail[1] in after
    assert logs("web", "--tail=0") == []
    assert logs("web", "--timestamps", f"--since-time={before[4][:19]}Z")[0] == before[4]
    asked = time.time()
    assert asked - 4 <= moment(logs("web", "--timestamps", "--since=4s")[0])
    assert logs("web", "--limit-bytes=10") == ["level=info"]


def test_a_command_prints_what_it_echoes(logs):
    assert logs("job") == logs("job", "--follow") == ["héllo  there", "bye"]


def test_follow_streams_until_the_container_ends(fleet, kubectl, logs):
    create(kubectl, NS, pod("followed", fleet))
    kubectl("wait", "-n", NS, "pod/followed", "--for=condition=Ready", "--timeout=90s")
    command = [*kubectl._command, "logs", "-n", NS, "followed", "--follow", "--tail=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as follower:
        assert "request served" in follower.stdout.readline()
        kubectl("delete", "pod", "-n", NS, "followed", "--wait=false")
        assert "shutting down" in follower.stdout.readlines()[-1]
    assert follower.returncode == 0


def test_previous(logs):
    assert eventually(lambda: logs("crash", "--previous"))[-1] == 'level=error msg="exiting" code=3'
    with pytest.raises(AssertionError, match='previous terminated container "app" in pod "web" not found'):
        logs("web", "--previous")


def test_a_container_that_never_started_says_why(kubectl, logs):
    eventually(lambda: "Pull" in kubectl("get", "pod", "-n", NS, "unpulled"))
    with pytest.raises(AssertionError, match=r"is waiting to start: .*pull"):
        logs("unpulled")


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("nothing", "NotFound"),
        (f"containerLogs/{NS}/gone/app", "NotFound"),
        (f"containerLogs/{NS}/web/gone", "NotFound"),
        (f"containerLogs/{NS}/web/app?tailLines=x", "BadRequest"),
        (f"containerLogs/{NS}/web/app?sinceTime=soon", "BadRequest"),
        (f"containerLogs/{NS}/web/app?tailLines=-1", "(?i)invalid"),
    ],
)
def test_bad_requests(get, path, reason):
    with pytest.raises(AssertionError, match=reason):
        get(path)


def test_status_shows_requested_beside_used(sandbox, fleet):
    arguments = "status", "--kubeconfig", sandbox.kubeconfig, "--fleet"
    (shown,) = json.loads(hollownode(*arguments, "served", "-o", "json").stdout)["fleets"]
    assert shown["nodes"] == {"total": 2, "ready": 2, "faulted": 0, "withUsage": 2}
    assert shown["pods"]["phases"]["Succeeded"] == 1 and 2000 < shown["medianBytes"]["node"] < 9000
    cpu = shown["cpuMillicores"]
    assert (cpu["allocatable"], cpu["requested"], cpu["requestedPercent"]) == (8000, 2000, 25)
    assert 560 <= cpu["used"] <= 605
    headings, row = hollownode(*arguments, "served").stdout.splitlines()
    assert row[headings.index("CPU REQUESTED") :].startswith("2.00 (25%)")
    assert row[headings.index("MEMORY USED") :].startswith("1.6Gi (5%)")
    missing = hollownode(*arguments, "nobody")
    assert missing.returncode == 1 and "no nodes of the fleet 'nobody'" in missing.stderr


def test_a_node_that_is_down_does_not_answer_and_its_counters_outlast_that(kubectl, fleet, get):
    def counters():
        text = get("metrics/resource")
        node, web = (
            samples(text, "node_cpu_usage_seconds_total"),
            samples(text, "pod_cpu_usage_seconds_total", pod="web"),
        )
        return node[0].value, web[0].value

    def is_down():
        try:
            return not get("healthz")
        except AssertionError:
            return True

    before, node = counters(), fleet.names[0]
    kubectl("annotate", "node", node, "hollownode.io/fault=unreachable")
    eventually(is_down)
    kubectl("annotate", "node", node, "hollownode.io/fault-")
    after = eventually(counters)
    assert after[0] > before[0] and after[1] > before[1]


def test_a_process_takes_over_the_addresses_of_killed_workers_and_leaves_nothing(sandbox, get):
    with FleetProcess(sandbox, "replaced", "--workers", 2) as first:
        addresses = [node["status"]["addresses"][0]["address"] for node in first.nodes()]
        assert first.stop() == 0
    links = [sandbox.directory / "kubelets" / address for address in addresses]
    with FleetProcess(sandbox, "replaced"):
        assert eventually(lambda: get("healthz", "replaced-node-0")) == "ok"
        paths = [*links, *(link.resolve(strict=True) for link in links)]
    assert not any(path.is_symlink() or path.exists() for path in paths)
