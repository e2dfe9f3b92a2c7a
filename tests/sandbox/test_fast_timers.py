import json
from types import SimpleNamespace

import pytest

from hollownode.fleet.preflight.timers import with_sandbox_timers
from hollownode.profile.loading import load_profile
from hollownode.sandbox import LocalControlPlane, SandboxOptions, settings
from hollownode.sandbox.user_flags import parse_flags
from tests.support import FleetProcess, Kubectl, condition, eventually, hollownode


def started(directory, *flags, fast=True):
    (directory / settings.FILE).write_text(settings.describe(parse_flags(SandboxOptions(flags=flags)), fast, None))
    return SimpleNamespace(sandbox=directory)


def timers(profile):
    return profile.kubelet.node_lease_duration_seconds, profile.kubelet.node_status_update_frequency


def test_only_a_fast_sandbox_shortens_a_profiles_timers(tmp_path, caplog):
    profile = load_profile("minimal")
    for config in (
        SimpleNamespace(sandbox=None),
        SimpleNamespace(sandbox=tmp_path / "gone"),
        started(tmp_path, fast=False),
    ):
        assert with_sandbox_timers(profile, config) is profile
    assert timers(with_sandbox_timers(profile, started(tmp_path))) == (8, 1)
    assert timers(with_sandbox_timers(profile, started(tmp_path, "kcm:node-monitor-grace-period=20s"))) == (20, 1)
    assert not caplog.text


def test_the_users_timers_stay_with_a_warning_if_nodes_would_flap(tmp_path, caplog):
    profile = load_profile("minimal", ["pools.a.weight=1", "pools.b.kubelet.nodeLeaseDurationSeconds=40"])
    pools = with_sandbox_timers(profile, started(tmp_path)).pools
    assert (timers(pools["a"]), timers(pools["b"])) == ((8, 1), (40, 1))
    assert caplog.text.count("healthy nodes may flap") == 1


@pytest.mark.control_plane
def test_a_lost_nodes_pod_is_replaced_and_the_next_sandbox_forgets_it_all(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sched.yaml").write_text("profiles: [{schedulerName: mine}]")
    flags = ["scheduler:config=sched.yaml", "apiserver:default-not-ready-toleration-seconds=77"]
    spec = {"schedulerName": "mine", "containers": [{"name": "a", "image": "a"}]}
    template = {"metadata": {"labels": {"app": "web"}}, "spec": spec}
    web = {"selector": {"matchLabels": {"app": "web"}}, "template": template}
    deployment = {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}, "spec": web}

    def tolerations(kubectl):
        pod = kubectl.json("run", "dry", "--image=a", "--dry-run=server")
        return [one["tolerationSeconds"] for one in pod["spec"]["tolerations"]]

    with LocalControlPlane(SandboxOptions(directory=tmp_path / "kept", flags=flags, fast_timers=True)) as sandbox:
        kubectl = Kubectl(sandbox)

        def hosts():
            pods = kubectl.json("get", "pods")["items"]
            return {pod["spec"]["nodeName"] for pod in pods if condition(pod, "Ready") == "True"}

        with FleetProcess(sandbox, "fast") as fleet:
            kubectl("create", "-f", "-", stdin=deployment)
            [lost] = eventually(hosts)
            assert kubectl.json("get", "lease", "-n", "kube-node-lease", lost)["spec"]["leaseDurationSeconds"] == 8
            fleet.fault("unreachable", lost)
            done = hollownode(
                "measure", "--kubeconfig", sandbox.kubeconfig, "--duration", "1s", "-o", tmp_path / "m.json"
            )
            assert "--fast-timers --flag kube-scheduler:config=sched.yaml#" in done.stdout + done.stderr
            assert json.loads((tmp_path / "m.json").read_text())["sandbox"]["fastTimers"] is True
            eventually(lambda: hosts() - {lost})  # with the usual timers it takes over five minutes
        sandbox.start_apiserver()
        assert tolerations(kubectl) == [77, 2]
    with LocalControlPlane(SandboxOptions(directory=tmp_path / "kept", controllers=False)) as sandbox:
        assert tolerations(Kubectl(sandbox)) == [300, 300]
        assert timers(with_sandbox_timers(load_profile("minimal"), SimpleNamespace(sandbox=sandbox.directory))) == (
            40,
            10,
        )
