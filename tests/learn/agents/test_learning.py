import json
import random

import pytest

from tests.learn.agents.logs import WIDGETS, Pod, learn, log_of, typical

OWN_NODE = {"verb": "get", "resource": "nodes", "name": "${name}"}
OF_POD = {"namespace": "${pod.namespace}", "name": "${pod.name}"}
STAMP = {"metadata": {"annotations": {"hollownode.io/written-at": "${time.micro}"}}}


@pytest.fixture
def agent_of(tmp_path):
    return lambda behaviour, **options: learn(tmp_path, log_of(behaviour, **options)).settings["agents"]["telemetry"]


@pytest.mark.parametrize("bound", [True, False])
def test_an_agent_is_known_by_its_tokens_or_by_its_addresses(bound, agent_of):
    assert agent_of(typical, bound=bound) == {
        "match": {"namespace": "obs", "serviceAccount": "telemetry"},
        "daemonSet": {"containers": {"agent": {"image": "registry.k8s.io/pause:3.10"}}},
        "userAgent": "telemetry/v1.2.3",
        "watches": [{"resource": "pods", "fieldSelector": "spec.nodeName=${name}"}],
        "requests": [OWN_NODE | {"every": "1m"}],
    }


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ({"pods": 2}, {}),
        ({"user_agent": "kube-controller-manager/v1.34.0"}, {}),
        ({"account": "kube-proxy"}, {"kubeProxy": True}),
    ],
)
def test_what_is_no_agent(options, settings, tmp_path):
    learned = learn(tmp_path, log_of(typical, **options))
    assert learned.settings == settings
    assert "Found no agents" in learned.report[-1]


def test_a_deployment_gets_no_stand_in(tmp_path):
    log = []
    for index in range(3):
        typical(Pod(log, index, name=f"telemetry-5d8f7c9b6d-bcdf{index}"))
    learned = learn(tmp_path, log)
    assert "daemonSet" not in learned.settings["agents"]["telemetry"]
    assert "only if you apply its workload" in str(learned.report)


def paged(pod):
    for at, page in enumerate(["", "a", "b"]):
        pod.call(5 + 4 * at, "list", "/api/v1/services", limit=50, **{"continue": page})
    pod.watch(14, "/api/v1/services")


def renewed(pod):
    pod.watch(-100, "/api/v1/services", took=400)
    pod.watch(300.01, "/api/v1/services")


@pytest.mark.parametrize(
    ("behaviour", "watches"),
    [
        (paged, [{"cached": False, "pageSize": 50}]),
        (renewed, [{}]),
        (
            lambda pod: pod.watch(5, "/api/v1/services", sendInitialEvents="true", resourceVersion=""),
            [{"streaming": True}],
        ),
        (
            lambda pod: pod.watch(5, "/api/v1/services", resourceVersion="", timeoutSeconds=""),
            [{"list": False, "timeout": "forever"}],
        ),
        (lambda pod: [pod.inform(at, "/api/v1/services") for at in (5, 5.05)], [{}, {}]),
        (
            lambda pod: pod.inform(5, "/api/v1/services", labelSelector="a in (b,c),!d"),
            [{"labelSelector": "a in (b,c),!d"}],
        ),
    ],
)
def test_watches(behaviour, watches, agent_of):
    agent = agent_of(behaviour)
    assert agent["watches"] == [{"resource": "services"} | each for each in watches]
    assert "requests" not in agent


def test_a_loop_keeps_its_period_through_restarts_and_short_lives(agent_of):
    def behaviour(pod):
        for start, end in [(5, 200), (290, 600)] if pod.index else [(400, 470)]:
            pod.call(start, "get", "/version")
            pod.inform(start + 0.1, "/api/v1/services", took=end - start)
            for at in range(start, end, 10):
                pod.call(at + 0.3, "get", f"/api/v1/nodes/{pod.node}")

    agent = agent_of(behaviour)
    assert agent["watches"] == [{"resource": "services"}]
    assert agent["requests"] == [{"verb": "get", "path": "/version"}, OWN_NODE | {"every": "10s"}]


@pytest.mark.parametrize(("periods", "jitter"), [([10], 0.3), ([7, 30], 0), ([10, 10], 0), ([5, 100], 0.1)])
def test_loops_keep_their_total_rate(periods, jitter, agent_of):
    draw = random.Random(0).uniform

    def behaviour(pod):
        for period in periods:
            at = draw(0, period)
            while at < 600:
                pod.call(at, "list", "/api/v1/services")
                at += period * draw(1 - jitter, 1 + jitter)

    [request] = agent_of(behaviour)["requests"]
    assert 1 / float(request["every"][:-1]) == pytest.approx(sum(1 / period for period in periods), rel=0.05)
    assert len(periods) > 1 or request["jitter"] == pytest.approx(jitter, abs=0.05)


def churn(pod):
    for number in range(4):
        yield 50 + 100 * number + pod.index, f"team-{number % 2}", f"secretapp-{pod.index}-{number}"


def test_what_is_done_for_each_pod(agent_of):
    def behaviour(pod):
        for at, namespace, name in churn(pod):
            widgets, path = f"{WIDGETS}/namespaces/{namespace}/policies", f"/api/v1/namespaces/{namespace}/pods/{name}"
            pod.kubelet(at - 1, "patch", f"{path}/status")
            pod.call(at, "get", f"/api/v1/namespaces/{namespace}")
            pod.call(at + 0.1, "get", f"{widgets}/{name}", code=404)
            pod.call(at + 0.2, "create", widgets, name=name, code=201)
            for later in range(1, 60, 15):
                pod.call(at + later, "get", path)
            pod.call(at + 60, "patch", f"{path}/status")
            pod.call(at + 60.1, "delete", f"{widgets}/{name}")
            pod.kubelet(at + 61, "delete", path)

    agent = agent_of(behaviour)
    policy = {"resource": "policies.example.com"} | OF_POD
    assert agent["customResources"] == {
        "policies.example.com": {"kind": "Policy", "version": "v1beta1", "namespaced": True}
    }
    assert agent["requests"] == [
        {"when": "podStart", "verb": "get", "resource": "pods", "every": "15s"} | OF_POD,
        {"when": "podStart", "verb": "get", "resource": "namespaces", "name": "${pod.namespace}"},
        {"when": "podStart", "verb": "get", "ifMissing": {"verb": "create", "body": STAMP}} | policy,
        {"when": "podStop", "verb": "patch", "resource": "pods/status", "body": STAMP} | OF_POD,
        {"when": "podStop", "verb": "delete"} | policy,
    ]


def test_an_object_that_is_older_than_the_log_is_created(agent_of):
    def behaviour(pod):
        for at in range(5, 600, 60):
            pod.call(at, "get", f"{WIDGETS}/widgets/{pod.node}")
            pod.call(at + 0.1, "update", f"{WIDGETS}/widgets/{pod.node}")

    agent = agent_of(behaviour)
    [request] = agent["requests"]
    assert (request["ifMissing"]["verb"], request["ifFound"]["verb"], request["every"]) == ("create", "update", "1m")
    assert agent["customResources"]["widgets.example.com"]["namespaced"] is False


@pytest.mark.parametrize(
    ("verb", "path"),
    [
        ("delete", "/api/v1/nodes/NODE"),
        ("patch", "/api/v1/nodes/another"),
        ("get", "/api/v1/nodes/NODE/proxy/metrics"),
        ("create", "/api/v1/namespaces/obs/pods/POD/eviction"),
        ("delete", "/api/v1/namespaces/obs/pods/POD"),
        ("deletecollection", f"{WIDGETS}/widgets"),
        ("delete", f"{WIDGETS}/widgets/NODE"),
        ("update", "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/NODE"),
        ("patch", "/apis/apps/v1/namespaces/obs/deployments/web"),
        ("get", "/logs/secret.log"),
    ],
)
def test_what_could_do_harm_is_listed_and_not_learned(verb, path, tmp_path):
    def behaviour(pod):
        typical(pod)
        pod.call(6, verb, path.replace("NODE", pod.node).replace("POD", pod.name))

    learned = learn(tmp_path, log_of(behaviour))
    assert len(learned.settings["agents"]["telemetry"]["requests"]) == 1
    assert f"Could not model {verb} " in str(learned.report)


def secretive(pod):
    pod.inform(5, "/api/v1/namespaces/obs/secrets", fieldSelector="metadata.name=secretkey")
    pod.inform(5, "/api/v1/pods", fieldSelector=f"status.podIP={pod.address}")
    pod.inform(5, "/api/v1/services", labelSelector=f"host=secretnode-{pod.index},peer=secretnode-0,via=198-51-100-77")
    pod.call(6, "get", "/api/v1/namespaces/obs/configmaps/secretconfig")
    pod.call(6, "get", "/apis/rbac.authorization.k8s.io/v1/clusterroles/${secret}$${")
    pod.call(6, "patch", f"/api/v1/nodes/{pod.node}")
    pod.log[-1]["requestObject"] = {"metadata": {"annotations": {"secret": "secret"}}}


def test_nothing_private_is_kept_unless_asked_for(tmp_path):
    log = log_of(secretive, user_agent="x/1 ${oops} (secretcorp; 198.51.100.9; 2001:db8::1)\n\x1b[2J: #")
    learned = learn(tmp_path, log)
    agent = learned.settings["agents"]["telemetry"]
    assert (len(agent["watches"]), len(agent["requests"])) == (3, 3)
    text = json.dumps([learned.settings, learned.report]).replace("secrets", "")
    assert [word for word in ("secret", "198.51", "198-51", "db8", "u001b") if word in text] == []
    assert "metadata.name=secretkey" in str(learn(tmp_path, log, "secretk*").settings)


def test_requests_that_come_with_each_pod_are_for_it_whatever_they_name(agent_of):
    def behaviour(pod):
        pod.call(5, "get", f"/api/v1/nodes/{pod.node}")
        for at, namespace, name in churn(pod):
            path, handle = f"/api/v1/namespaces/{namespace}/pods/{name}", f"container-{at}"
            pod.call(at, "get", path)
            pod.call(at + 0.1, "create", f"{WIDGETS}/handles", name=handle, code=201)
            pod.call(at + 60, "get", path)
            pod.call(at + 60.1, "delete", f"{WIDGETS}/handles/{handle}")
            pod.kubelet(at + 61, "delete", path)

    agent = agent_of(behaviour)
    assert [(each.get("when"), each["verb"], each["name"]) for each in agent["requests"]] == [
        (None, "get", "${name}"),
        ("podStart", "get", "${pod.name}"),
        ("podStart", "create", "pod-${hex:12}"),
        ("podStop", "get", "${pod.name}"),
        ("podStop", "delete", "pod-${hex:12}"),
    ]
    assert agent["daemonSet"]["hostNetwork"] is False  # it does not call from its kubelet's address


@pytest.mark.parametrize(
    ("reads", "whens"),
    [
        ((1, 1, 1, 1), ["podStart"]),
        ((2, 2, 2, 2), ["podStart"] * 2),
        ((1, 1, 1, 2), ["containerStart"]),
        ((2, 2, 4, 6), ["containerStart"] * 2),
    ],
)
def test_pods_that_are_read_more_often_than_others_have_more_containers(reads, whens, agent_of):
    def behaviour(pod):
        for (at, namespace, name), count in zip(churn(pod), reads, strict=True):
            for container in range(count):
                pod.call(at + container / 10, "get", f"/api/v1/namespaces/{namespace}/pods/{name}")

    assert agent_of(behaviour)["requests"] == [
        {"when": when, "verb": "get", "resource": "pods"} | OF_POD for when in whens
    ]
