"""When an agent runs, and as whom."""

import time
from collections import Counter

import pytest

from tests.node.agents.scene import asked, open_watches, save_profile, users_agent
from tests.relay import Relay, kubeconfig
from tests.support import FleetProcess, eventually


def watching(name):
    return (
        f"{{{name}: {{match: {{labels: {{app: {name}}}}}, userAgent: {name}/1.0, watches: [{{resource: services}}]}}}}"
    )


def test_it_lives_with_its_container_and_not_with_the_kubelet(sandbox, kubectl, tmp_path):
    def lists():
        return Counter(one.pod for one in asked(sandbox, "alive", "list"))

    def kubelet_starts():
        return len(kubectl.json("get", "events", "--field-selector=reason=NodeAllocatableEnforced")["items"])

    with FleetProcess(sandbox, "life", profile=save_profile(tmp_path, watching("alive"))) as fleet:
        kubectl("apply", "-f", "-", stdin=users_agent("alive", "life"))
        eventually(lambda: open_watches(sandbox, "alive") == 2)
        first = lists()
        assert first == dict.fromkeys(kubectl("get", "pods", "-o", "jsonpath={..metadata.name}").split(), 1)
        assert {one.entry["userAgent"] for one in asked(sandbox, "alive")} == {"alive/1.0"}

        kubectl("rollout", "status", "daemonset/alive")
        before = kubelet_starts()
        fleet.fault("kubelet-restart", "--percent", 100, "--for", "1s")
        eventually(lambda: kubelet_starts() == before + 2)
        time.sleep(2)
        assert (lists(), len(asked(sandbox, "alive", "watch")), open_watches(sandbox, "alive")) == (first, 2, 2)

        fleet.fault("unreachable", "--percent", 100, "--for", "4s")
        eventually(lambda: open_watches(sandbox, "alive") == 0)
        eventually(lambda: open_watches(sandbox, "alive") == 2)
        assert lists() == first  # it carries on from where it was

        fleet.fault("reboot", "--percent", 100, "--for", "1s")
        eventually(lambda: lists() == first + first)

        kubectl("rollout", "restart", "daemonset/alive")
        eventually(lambda: len(lists()) == 4 and open_watches(sandbox, "alive") == 2)
        assert lists().total() == 6

        kubectl("delete", "daemonset/alive")
        eventually(lambda: open_watches(sandbox, "alive") == 0)


def test_each_pod_of_a_deployment_starts_it_again_in_a_crash_loop(sandbox, kubectl, tmp_path):
    crashing = {"container": {"command": ["sh", "-c", "sleep 2; exit 1"]}}
    with FleetProcess(sandbox, "loop", nodes=1, profile=save_profile(tmp_path, watching("crashing"))):
        kubectl("apply", "-f", "-", stdin=users_agent("crashing", "loop", "Deployment", spec=crashing, replicas=2))
        eventually(lambda: list(Counter(one.pod for one in asked(sandbox, "crashing", "watch")).values()) == [2, 2])
        eventually(lambda: open_watches(sandbox, "crashing") == 0)  # while the kubelet backs off
        kubectl("delete", "deployment/crashing")


def test_a_refusal_is_retried_and_told_once_for_all_workers(sandbox, kubectl, tmp_path):
    agents = """
    refused:
      match: {serviceAccount: refused}
      watches: [{resource: nodes}, {resource: gizmos.example.com}]
      requests:
        - {verb: get, resource: nodes/stauts, name: a}
        - {verb: get, resource: secrets, name: a}
        - {verb: get, path: /helthz}
    tokenless: {match: {serviceAccount: tokenless}, watches: [{resource: nodes}]}
    """
    with FleetProcess(sandbox, "refusal", "--workers", 2, nodes=4, profile=save_profile(tmp_path, agents)) as fleet:
        kubectl("apply", "-f", "-", stdin=users_agent("refused", "refusal", role="view"))
        no_token = {"automountServiceAccountToken": False}
        kubectl("apply", "-f", "-", stdin=users_agent("tokenless", "refusal", spec=no_token))
        eventually(lambda: len(asked(sandbox, "refused", "list")) >= 12 and "gizmos" in fleet.log)
        assert {one.code for one in asked(sandbox, "refused")} == {403}
        kubectl(
            "create", "clusterrolebinding", "granted", "--clusterrole=cluster-admin", "--serviceaccount=default:refused"
        )
        eventually(lambda: open_watches(sandbox, "refused") == 4)
        eventually(
            lambda: sum(one.code == 404 for one in asked(sandbox, "refused", "get")) == 8 and "helthz" in fleet.log
        )
        kubectl("delete", "daemonset/refused", "daemonset/tokenless")
    for told in (
        "Agent refused may not list nodes, and keeps trying; grant that to the ServiceAccount default/refused",
        "Agent refused may not get secrets",
        "Agent refused waits for gizmos.example.com, which is not served",
        "Agent refused skips a request: nodes have no subresource stauts",
        "Agent refused cannot get /helthz",
        "Agent tokenless makes no requests",
    ):
        assert fleet.log.count(told) == 1, fleet.log
    assert "Requests failed" not in fleet.log
    assert asked(sandbox, "tokenless") == []


@pytest.mark.parametrize("kind", ["tcp", "http1"])
def test_it_can_open_a_connection_for_each_request(sandbox, kubectl, tmp_path, kind):
    agents = """
    shaker:
      daemonSet: {containers: {main: {image: "example.com/shaker:1"}}}
      connectionPerRequest: true
      readRate: 1Mi
      requests: [{verb: list, resource: nodes, every: 100ms}]
    """
    name, token = f"shake-{kind}", kubectl("create", "token", "default").strip()
    kubectl("create", "clusterrolebinding", name, "--clusterrole=cluster-admin", "--serviceaccount=default:default")
    with Relay(sandbox, kind) as relay:
        path = kubeconfig(sandbox, tmp_path / "config", user={"token": token}, server=f"https://{relay.address}")
        with FleetProcess(
            sandbox, name, "--identity", "impersonate", nodes=1, profile=save_profile(tmp_path, agents), kubeconfig=path
        ):
            eventually(lambda: asked(sandbox, f"shaker-{name}"))
            before = relay.connections
            eventually(lambda: len(asked(sandbox, f"shaker-{name}")) > 40)
            assert relay.connections - before >= 20
            assert {one.code for one in asked(sandbox, f"shaker-{name}")} == {200}
    kubectl("delete", "clusterrolebinding", name)


def test_light_traffic_keeps_the_pods_and_makes_no_requests(sandbox, kubectl):
    with FleetProcess(sandbox, "light", "--traffic", "light", "--set", "agents.cilium={}") as fleet:
        kubectl("rollout", "status", "daemonset/cilium-light", "-n", "kube-system")
        assert kubectl("get", "crds,serviceaccounts", "-A", "-l", fleet.selector, "-o", "name") == ""
    assert "agents make no requests: cilium" in fleet.log
