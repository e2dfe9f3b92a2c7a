import pytest

from tests.clone.objects import controller, node, template
from tests.clone.twins import Cloned
from tests.learn.agents.logs import lines, log_of, typical

HOST = node("host")


def is_agent(twin, name):
    namespace, pods = twin.one("DaemonSet")["metadata"]["namespace"], twin.template("DaemonSet")
    account, container = pods["spec"]["serviceAccountName"], pods["spec"]["containers"][0]
    assert twin.one("ClusterRoleBinding")["subjects"] == [
        {"kind": "ServiceAccount", "namespace": namespace, "name": account}
    ]
    agent = twin.profile.agents[name]
    assert not agent.daemon_set and account != "default"
    return agent.match.matches(namespace, pods["metadata"]["labels"], account, container["name"], container["image"])


@pytest.mark.parametrize(
    ("pods", "others", "agent"),
    [
        (template(container={"image": "mirror.corp.example/net/cilium:1"}), [], "cilium"),
        (template(container={"image": "quay.io/calico/node:v3"}), [], "calico"),
        (template(container={"image": "calico/node:v3"}), [controller("Deployment", "calico-typha")], "calico-typha"),
        (template("kindnet", {"image": "corp.example/patched"}, automountServiceAccountToken=False), [], "kindnet"),
    ],
)
def test_a_known_daemon_set_gets_its_agent_and_the_rights(pods, others, agent):
    twin = Cloned(HOST, controller("DaemonSet", "d", pods), *others)
    assert is_agent(twin, agent) and twin.template("DaemonSet")["spec"]["automountServiceAccountToken"]


def test_a_like_name_is_no_agent():
    twin = Cloned(HOST, controller("DaemonSet", "d", template(container={"image": "node:22"})))
    assert not twin.profile.agents and "No agent is known for 1 DaemonSet" in twin.report


def test_a_learned_agent_runs_in_its_daemon_set_and_tells_no_name(tmp_path):
    def behaviour(pod):
        typical(pod)
        pod.inform(6, "/apis/zqcorp.com/v1/namespaces/zqshop/zqwidgets", labelSelector="zqcorp.com/zqteam in (zqa,zqb)")
        for at in range(5, 600, 30):
            pod.call(at, "get", "/api/v1/namespaces/zqshop/configmaps/zqconf")
            pod.call(at + 1, "create", "/api/v1/namespaces/zqshop/events", code=201)
            pod.call(at + 2, "get", "/apis/zqcorp.com/v1")

    (tmp_path / "log").write_text(lines(log_of(behaviour, account="zqspy", user_agent="zqspy/v1.2.3 (zqspy)")))
    daemon_set = controller("DaemonSet", "d", template(serviceAccountName="zqspy"), namespace="obs")
    config = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "zqconf", "namespace": "zqshop"}}
    twin = Cloned(HOST, daemon_set, config, audit_logs=[str(tmp_path / "log")])
    agent, metadata = twin.profile.agents["learned"], twin.one("ConfigMap")["metadata"]
    assert is_agent(twin, "learned") and "zq" not in twin.text.lower()
    assert (metadata["namespace"], metadata["name"]) in {(call.namespace, call.name) for call in agent.calls}
    assert set(agent.custom_resources) < {watch.resource for watch in agent.watches}


def test_with_only_nodes_a_learned_agent_keeps_its_stand_in(tmp_path):
    (tmp_path / "log").write_text(lines(log_of(typical)))
    assert Cloned(HOST, audit_logs=[str(tmp_path / "log")]).profile.daemon_set_of("learned")
