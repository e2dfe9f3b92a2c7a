import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from hollownode.errors import InputError
from hollownode.measure.measurement import load_saved
from hollownode.scenario.format import json_schema
from hollownode.scenario.kubectl_arguments import kubectl_arguments
from hollownode.scenario.loading import load_scenario
from hollownode.scenario.objectives import OBJECTIVES
from hollownode.scenario.plan import NamedCluster, ScenarioPlan
from hollownode.scenario.result import PlayResult
from tests.scenario.manifests import claim, manifest, workload, write_scenario
from tests.support import hollownode

SAVED = Path(__file__).parent / "saved"
EXAMPLES = sorted(Path(__file__).parents[2].glob("examples/scenarios/*/scenario.yaml"))
HEAD = "version: 1\nfleets:\n  prod: {profile: minimal, nodes: 4}\nsteps:\n"


def test_a_scenario_of_version_1_opens_whole():
    loaded = load_scenario(SAVED / "version-1.yaml")
    plan = ScenarioPlan(loaded, 2, "id", None)

    assert [planned.name for planned in plan.steps] == [
        *["apply workload.yaml"] * 2,
        *["wait until ready"] * 2,
        "start measuring",
        "churn 1 pods/s for 1m",
        "fault unreachable on 10% of nodes for 2m",
        "fault shutdown on 4 nodes in kubernetes.io/os=linux in b in prod",
        "clear faults",
        "sleep 3m",
        "scale prod to 80 nodes",
        "kubectl rollout restart daemonset/cilium-prod",
        "kubectl get nodes",
        "replace 50% of the nodes of prod, 10 at a time",
        "restart apiserver",
        "restart etcd",
        "delete workload.yaml",
    ]
    assert {name: len(fleet.indexes) for name, fleet in plan.fleets.items()} == {"prod": 60, "edge": 20}
    assert (len(plan.steps[1].objects), plan.steps[3].action.unready) == (6, 4)
    assert plan.steps[13].new_nodes.indexes == range(80, 120)
    limits = loaded.scenario.limits
    assert len(limits) == 25 and limits.keys() <= OBJECTIVES.keys()
    assert [limits[key] for key in ("throttled", "recovery", "etcd.peakMemory", "etcd.peakCpu")] == [0.5, 120, 1e9, 0.5]


def test_a_result_of_version_1_opens_whole():
    path = SAVED / "result-1.json"
    saved, opened = json.loads(path.read_text()), load_saved(path, PlayResult).model_dump(mode="json")

    def within(part, whole):
        if isinstance(part, dict):
            return all(key in whole and within(value, whole[key]) for key, value in part.items())
        return all(map(within, part, whole)) and len(part) == len(whole) if isinstance(part, list) else part == whole

    assert within(saved, opened)


@pytest.mark.parametrize("path", [SAVED / "version-1.yaml", *EXAMPLES], ids=lambda path: path.parent.name)
def test_the_schema_takes_what_the_loader_takes(path):
    jsonschema.validate(yaml.safe_load(path.read_text()), json_schema())
    assert hollownode("scenario", "validate", path, "--times", "0.1,3").returncode == 0


@pytest.mark.parametrize("step", ["{aply: x}", "{sleep: 1s, wait: ready}", "{}", "{restart: scheduler}", "{scale: {}}"])
def test_the_schema_refuses_a_wrong_step(step):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(f"{HEAD}  - {step}"), json_schema())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- aply: x", ":5: steps[0].aply: unknown key. Did you mean apply?"),
        ("- wait: 30s", "to wait for a set time, use `sleep`"),
        ("- wait", "a step is a key and a value"),
        ("- wait:", ":5: steps[0].wait: give this key a value"),
        ("- fault:\n    kind: reboot\n    count: 1\n    for:", "steps[0].fault.for: give this key a value"),
        ("- {sleep: 1s, wait: ready}", "a step does one thing"),
        ("- fault: {kind: reboot, count: 1, for: 0s}", "steps[0].fault.for: "),
        ("- restart: etcd\n- measure: start", "steps[0].restart: this step cannot come before"),
        ("- sleep: 8d", "at most 7d"),
        ("- sleep: 1s\n- apply: missing.yaml", ":6: steps[1].apply: cannot read"),
        ("- apply: scenario.yaml", "not a Kubernetes object"),
        ("- scale: {fleet: prd, nodes: 1}", "no fleet is named 'prd'. Did you mean prod?"),
        ("- fault: {kind: rebot, count: 1}", "Did you mean reboot?"),
        ("- fault: {kind: reboot}", "say which nodes"),
        ("- fault: {kind: reboot, count: 1, percent: 5}", "not both"),
        ("- fault: {kind: reboot, zone: b}", "no node is in zone b"),
        ("- scale: {nodes: 1}\n- fault: {kind: reboot, count: 2}", "steps[1].fault.count: there are only 1"),
        ("- replaceNodes: {set: {machine.maxPod: 3}}", "Did you mean maxPods?"),
        ("- sleep: 1s\nobjectives: {errors: 0.5}", "with its sign"),
        ("- sleep: 1s\nobjectives: {podStartup.p95: 1s}", "Did you mean podStartup.p99?"),
        ("- sleep: 1s\nobjectives:\n  recovery:", "objectives.recovery: give this key a value"),
        ("- sleep: 1s\n---\nversion: 1", "a scenario is one"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, text, message):
    (path := tmp_path / "scenario.yaml").write_text(HEAD + text)
    with pytest.raises(InputError) as raised:
        ScenarioPlan(load_scenario(path), 1, "id", None)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("steps: []", "version: this key is required"),
        ("version: 2", "reads scenarios of version 1, not 2"),
        ("version: 1\nextends: eks", "this is a profile"),
        ("apiVersion: v1\nkind: Pod", "this is a Kubernetes object"),
        ("", "a scenario is a YAML map"),
    ],
)
def test_another_kind_of_file_is_recognised(tmp_path, text, message):
    (tmp_path / "scenario.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_scenario(tmp_path)


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("kubectl get nodes", ["get", "nodes"]),
        ("-n shop rollout restart deploy/web", ["rollout", "-n", "shop", "restart", "deploy/web"]),
        ("annotate node a 'x=$(reboot); `id`'", ["annotate", "node", "a", "x=$(reboot); `id`"]),
        ("exec web -- sh -s '|'", ["exec", "web", "--", "sh", "-s", "|"]),
        (["apply", "-fservice.yaml"], ["apply", "-fservice.yaml"]),
    ],
)
def test_kubectl_gets_its_arguments_as_written(command, arguments):
    assert kubectl_arguments(command) == arguments


@pytest.mark.parametrize(
    "command",
    [
        *("get nodes | wc", "get nodes > out", "get nodes && reboot", "get 'nodes", "", "config view", "my-plugin"),
        *("get nodes --context prod", "get nodes --kubeconfig=/x", "get nodes -s https://x", "get pods -Ashttps://x"),
    ],
)
def test_kubectl_gets_no_shell_plugin_or_other_cluster(command):
    with pytest.raises(ValueError):
        kubectl_arguments(command)


@pytest.mark.parametrize(
    ("step", "objects", "message"),
    [
        ({"kubectl": "get nodes"}, [], "--allow-kubectl"),
        ({"restart": "etcd"}, [], "only a sandbox's control plane"),
        ({"apply": "workload.yaml"}, [claim("data")], "--controllers volumes"),
        ({"apply": "workload.yaml"}, [workload("web", pod={"nodeName": "real"})], "nodeName could be a real node's"),
        ({"apply": "workload.yaml"}, [manifest("Node", "a")], "Node a: an object of this kind"),
    ],
)
def test_what_a_sandbox_allows_is_refused_elsewhere(tmp_path, step, objects, message):
    loaded = load_scenario(write_scenario(tmp_path, [step], objects))
    ScenarioPlan(loaded, 1, "id", None)
    with pytest.raises(InputError, match=message):
        ScenarioPlan(loaded, 1, "id", NamedCluster(None, "prod"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "say where to play"),
        (("--sandbox", "--context", "a"), "--sandbox has its own cluster"),
        (("--context", "a", "--fast-timers"), "need --sandbox"),
        *((("--sandbox", "--times", times), "--times") for times in ("0", "nan", "1,,3", "-1", "a", "1e9")),
        (("--sandbox", "--times", "1000"), "at 1000 times its size"),
        (("--sandbox", "-o", "/nonexistent/result.json"), "cannot write"),
    ],
)
def test_wrong_options_start_nothing(tmp_path, arguments, message):
    done = hollownode("play", write_scenario(tmp_path, [{"sleep": "1s"}], nodes=200), *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr and "Playing" not in done.stderr


def test_a_zone_counts_only_if_nodes_are_labelled_with_it(tmp_path):
    scenario = write_scenario(tmp_path, [{"fault": {"kind": "reboot", "zone": "a"}}])
    ScenarioPlan(load_scenario(scenario, ["zones=[a]", "labels.topology.kubernetes.io/zone=${zone}"]), 1, "id", None)
    with pytest.raises(InputError, match="gives them no label"):
        ScenarioPlan(load_scenario(scenario, ["zones=[a]"]), 1, "id", None)
