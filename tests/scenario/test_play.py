"""`play --sandbox`, as a user runs it."""

import json
import signal
import subprocess

import psutil
import pytest

from tests.scenario.manifests import manifest, workload, write_scenario
from tests.support import HOLLOWNODE

pytestmark = pytest.mark.control_plane
SHOP = [workload("web", "shop", replicas=3), manifest("Namespace", "shop")]
APPLY, READY = {"apply": "workload.yaml"}, {"wait": "ready"}


def command(scenario, *arguments):
    return [*HOLLOWNODE, "play", scenario, "--sandbox", "-o", scenario.with_name("result.json"), *arguments]


def play(scenario, *arguments):
    done = subprocess.run(command(scenario, *arguments), capture_output=True, text=True, timeout=280)
    assert "Traceback" not in done.stderr, done.stderr
    return done, json.loads(scenario.with_name("result.json").read_text())["sizes"]


def outcomes(size):
    return {each["objective"]: each["outcome"] for each in size["objectives"]}


def test_each_size_has_its_nodes_pods_and_verdict(tmp_path):
    objectives = {"podStartup.p99": "5m", "nodesLost": 0, "errors": "50%", "etcd.peakMemory": "10Gi"}
    scenario = write_scenario(tmp_path, [APPLY, READY, {"sleep": "3s"}], SHOP, objectives=objectives)
    flag = "kube-apiserver:max-requests-inflight=300"
    done, sizes = play(scenario, "--times", "3,1", "--html", tmp_path / "page.html", "--flag", flag)

    assert done.returncode == 0, done.stdout + done.stderr
    runs = [size["measurement"] for size in sizes]
    assert [(run["nodes"], run["runningPods"], run["sloStartup"]["count"]) for run in runs] == [(2, 3, 3), (6, 9, 9)]
    assert [run["sandbox"]["flags"] for run in runs] == [[flag]] * 2
    loads = {(each["client"], each["verb"], each["resource"]): each["count"] for each in runs[1]["clients"]}
    assert loads["kube-scheduler", "CREATE", "pods/binding"] == 9 and loads["kubelet", "PATCH", "pods/status"] >= 9
    assert sum(period["calls"] for period in runs[1]["timeline"]) == sum(call["count"] for call in runs[1]["calls"])
    assert "Step 3 of 3: sleep 3s (about 3s left)" in done.stderr
    assert "6 nodes" in done.stdout and "kubelet" in (tmp_path / "page.html").read_text()


def test_every_kind_of_step_is_taken(tmp_path):
    steps = [
        *(APPLY, READY),
        {"churn": {"podsPerSecond": 2, "for": "2s", "lifetime": "1s"}},
        {"fault": {"kind": "reboot", "count": 1, "for": "2s"}},
        {"scale": {"nodes": 4}},
        {"replaceNodes": {"percent": 75, "atOnce": 2, "set": {"labels.new": "yes"}}},
        {"scale": {"nodes": 3, "drain": True}},
        {"kubectl": "get nodes -o 'jsonpath={range .items[*]}{.metadata.name}:{.metadata.labels.new};{end}'"},
        {"restart": "apiserver"},
        {"restart": {"component": "etcd", "for": "1s"}},
        READY,
        {"delete": "workload.yaml"},
    ]
    objectives = {"recovery": "3m", "apiserver.peakMemory": "1Mi", "podStartup.p50": "5m"}
    done, [size] = play(write_scenario(tmp_path, steps, SHOP, objectives=objectives))

    assert (done.returncode, size["failure"]) == (1, "")
    assert outcomes(size) == {"recovery": "held", "apiserver.peakMemory": "missed", "podStartup.p50": "held"}
    assert "prod-node-0:;prod-node-4:yes;prod-node-5:yes;" in done.stderr
    assert [each["recovered"] for each in size["recoveries"]] == [True] * 3
    assert size["recoveries"][2]["seconds"] > 0.5  # etcd has to start, and then every Lease to be renewed
    loads = {(each["client"], each["verb"], each["resource"]): each["count"] for each in size["measurement"]["clients"]}
    assert loads["hollownode-play", "CREATE", "pods"] == 4
    assert size["measurement"]["objects"]["deployments.apps"] == 0


def test_a_node_lost_for_good_is_recovered_from_when_its_pods_have_moved(tmp_path):
    steps = [APPLY, READY, {"fault": {"kind": "unreachable", "count": 1}}]
    done, [size] = play(write_scenario(tmp_path, steps, SHOP, objectives={"recovery": "3m"}), "--fast-timers")

    assert done.returncode == 0, done.stdout
    assert size["steps"][-1]["name"] == "wait for recovery" and size["recoveries"][0]["seconds"] > 5
    assert size["measurement"]["sloStartup"]["count"] > 3


def test_a_second_apply_removes_fields_and_its_rollout_is_measured(tmp_path):
    (tmp_path / "first.json").write_text(json.dumps(workload("web", replicas=2, pod={"hostname": "old"})))
    churn = {"churn": {"podsPerSecond": 0.001, "for": "1h", "background": True}}
    steps = [{"apply": "first.json"}, READY, {"measure": "start"}, churn, APPLY]
    done, [size] = play(write_scenario(tmp_path, steps, [workload("web", replicas=2)], objectives={"nodesLost": 0}))

    assert done.returncode == 0, done.stdout
    assert size["measurement"]["sloStartup"]["count"] == 1 + 2
    posts = {call["resource"]: call["count"] for call in size["measurement"]["calls"] if call["verb"] == "POST"}
    assert posts["replicasets.apps"] == 1 and size["steps"][1]["end"] == 0
    assert any("before `churn 0.001 pods/s for 1h" in note for note in size["notes"]), size["notes"]


def test_a_failed_step_is_reported_with_what_was_gathered(tmp_path):
    stuck = workload("web", pod={"nodeSelector": {"no": "such"}})
    done, [size] = play(write_scenario(tmp_path, [APPLY, {"wait": {"timeout": "15s"}}, {"sleep": "1h"}], [stuck]))

    assert done.returncode == 1
    assert len(size["steps"]) == 2 and "didn't match Pod's node affinity/selector" in size["failure"]
    assert list(outcomes(size)) == ["podStartup.p99", "apiLatency.p99", "listLatency.p99"]
    assert outcomes(size)["podStartup.p99"] == "not measured" and size["measurement"]["calls"]


@pytest.mark.parametrize("ending", ["interrupt", "dead apiserver"])
def test_an_early_end_is_reported_and_leaves_no_process(tmp_path, ending):
    scenario = write_scenario(tmp_path, [{"sleep": "3s"}, {"sleep": "1h"}], objectives={"nodesLost": 0})
    sizes = "1,2" if ending == "interrupt" else "1"
    with subprocess.Popen(command(scenario, "--times", sizes), stderr=subprocess.PIPE, text=True) as process:
        assert any("Step 2" in line for line in process.stderr)
        children = psutil.Process(process.pid).children(recursive=True)
        if ending == "interrupt":
            process.send_signal(signal.SIGINT)
        else:
            next(child for child in children if child.name() == "kube-apiserver").kill()
        assert "Traceback" not in process.stderr.read()

    result = json.loads((tmp_path / "result.json").read_text())
    [size] = result["sizes"]
    assert process.returncode == 1 and size["measurement"]["nodes"] == 2
    if ending == "interrupt":
        assert size["interrupted"] and result["unplayed"] == [2]
    else:
        assert "kube-apiserver was ended by signal 9" in size["failure"]
    assert psutil.wait_procs(children, timeout=20)[1] == []
