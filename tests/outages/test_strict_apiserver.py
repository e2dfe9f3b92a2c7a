"""An apiserver that sheds connections and load, forgets its history, and lets credentials expire."""

import time
from contextlib import ExitStack

import pytest

from hollownode.sandbox import LocalControlPlane, SandboxOptions
from tests.outages.scene import JOB_SECONDS, STATUS_TICK, WATCH_BACKOFF, Api, Scene, overlapped
from tests.support import audit_entries

pytestmark = pytest.mark.control_plane
COMPACTION_SECONDS, CERTIFICATE_SECONDS = 3, 25
FLOW_CONTROL = "/apis/flowcontrol.apiserver.k8s.io/v1"


def goaway(sandbox):
    with Scene(sandbox, "goaway") as scene:
        scene.start_jobs()
        scene.change_pods()
        before = scene.relay.connections
        for _ in range(20):  # one request in fifty is answered with it
            scene.create_pods("churn", on=scene.nodes * 2)
            scene.wait(lambda: scene.are_ready("churn"), STATUS_TICK)
            scene.delete_pods("churn")
            scene.wait(lambda: not scene.pods("churn"), STATUS_TICK)
            if scene.relay.connections >= before + 3:
                break
        assert scene.relay.connections >= before + 3
        scene.recovers(STATUS_TICK)
        assert scene.answers(0) == 0


def too_many_requests(sandbox):
    with Scene(sandbox, "throttled") as scene:
        scene.start_jobs()
        one_at_a_time = {"nominalConcurrencyShares": 0, "borrowingLimitPercent": 0, "limitResponse": {"type": "Reject"}}
        everything = {key: ["*"] for key in ("verbs", "apiGroups", "resources", "namespaces")} | {"clusterScope": True}
        users = [{"kind": "User", "user": {"name": f"system:node:{name}"}} for name in scene.nodes]
        rules = [{"subjects": users, "resourceRules": [everything]}]
        for kind, spec in {
            "prioritylevelconfigurations": {"type": "Limited", "limited": one_at_a_time},
            "flowschemas": {"matchingPrecedence": 2, "priorityLevelConfiguration": {"name": "tight"}, "rules": rules},
        }.items():
            scene.api("POST", f"{FLOW_CONTROL}/{kind}", {"metadata": {"name": "tight"}, "spec": spec})
        scene.wait(lambda: scene.api("GET", f"{FLOW_CONTROL}/flowschemas/tight")["status"], 10)
        scene.create_pods("burst", on=scene.nodes * 4)
        scene.change_pods()
        scene.wait(lambda: scene.answers(429) >= 10, 30)
        time.sleep(JOB_SECONDS)
        scene.api("DELETE", f"{FLOW_CONTROL}/flowschemas/tight")
        longest = 32  # the Retry-After of an apiserver that keeps refusing
        scene.recovers(longest + STATUS_TICK, jobs=longest + STATUS_TICK)
        scene.wait(lambda: scene.are_ready("burst"), longest)


def watches_compacted(sandbox):
    with Scene(sandbox, "compacted") as scene:
        scene.create_pods("vanishing")
        scene.start_jobs()
        scene.relay.drop()
        scene.change_pods()
        scene.delete_pods("vanishing", gracePeriodSeconds=0)  # only a list can show that these went
        time.sleep(3 * COMPACTION_SECONDS)
        scene.relay.restore()
        scene.recovers(2 * WATCH_BACKOFF)
        lists = [
            entry["user"]["username"]
            for entry in audit_entries(sandbox)
            if entry["verb"] == "list" and entry["objectRef"]["resource"] == "pods"
        ]
        assert all(lists.count(f"system:node:{name}") >= 2 for name in scene.hosts)
        scene.delete_pods("job")
        scene.wait(lambda: scene.metric("pods") <= 3 * len(scene.hosts), 5)


def token_expires(sandbox):
    api, file, secrets = Api(sandbox), sandbox.directory / "token", "/api/v1/namespaces/kube-system/secrets"

    def issue(name):
        data = {"token-id": name, "token-secret": "0" * 16, "usage-bootstrap-authentication": "true"}
        secret = {"metadata": {"name": f"bootstrap-token-{name}"}, "type": "bootstrap.kubernetes.io/token"}
        api("POST", secrets, {**secret, "stringData": data})
        file.write_text(f"{name}.{data['token-secret']}\n")

    binding = {
        "metadata": {"name": "tokens"},
        "roleRef": {"kind": "ClusterRole", "name": "cluster-admin"},
        "subjects": [{"kind": "Group", "name": "system:bootstrappers"}],
    }
    api("POST", "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings", binding)
    issue("first0")
    with Scene(sandbox, "token", "--identity", "impersonate", user={"tokenFile": "token"}) as scene:
        scene.start_jobs(10 + JOB_SECONDS)  # the apiserver remembers a token for 10 s
        api("PATCH", f"{secrets}/bootstrap-token-first0", {"stringData": {"expiration": "2001-01-01T00:00:00Z"}})
        scene.wait(lambda: scene.answers(401), 20)
        scene.change_pods()
        time.sleep(2 * JOB_SECONDS)
        issue("second")
        scene.recovers()
        assert "rejected the credentials" in scene.fleet.log and "0" * 16 not in scene.fleet.log


def certificate_expires(sandbox):
    """With no sandbox extension in the kubeconfig, certificates come from the controller manager."""
    with ExitStack() as stack:
        scene = _start_with_certificates(sandbox, stack)
        time.sleep(CERTIFICATE_SECONDS)
        scene.leases_are_renewed()
        assert scene.answers(401) == 0
        scene.start_jobs()
        scene.relay.drop()  # and now they expire while none can be renewed
        scene.change_pods()
        time.sleep(CERTIFICATE_SECONDS)
        scene.relay.restore()
        scene.recovers(2 * WATCH_BACKOFF)
        assert "cannot renew" in scene.fleet.log


def _start_with_certificates(sandbox, stack, tries=4):
    """While all the tests' fleets are starting, one request can take seconds, and the first certificate over 15 s."""
    try:
        return stack.enter_context(Scene(sandbox, "certificate", "--identity", "certificate", extensions=None))
    except AssertionError as error:
        if tries == 1 or "no certificate or answer came" not in str(error):
            raise
    return _start_with_certificates(sandbox, stack, tries - 1)


SCENARIOS = [goaway, too_many_requests, watches_compacted, token_expires, certificate_expires]


@pytest.fixture(scope="module")
def outcomes(request, tmp_path_factory):
    options = SandboxOptions(
        audit_log=tmp_path_factory.mktemp("audit") / "audit.log",
        audit_level="Metadata",
        flags=[
            "kube-apiserver:goaway-chance=0.02",
            "kube-apiserver:watch-cache-sizes=pods#0",  # so that pod watches go to etcd
            f"kube-apiserver:etcd-compaction-interval={COMPACTION_SECONDS}s",
            f"kube-controller-manager:cluster-signing-duration={CERTIFICATE_SECONDS}s",
        ],
    )
    with LocalControlPlane(options) as sandbox, overlapped(request, SCENARIOS, sandbox) as futures:
        yield futures


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_outage(outcomes, scenario):
    outcomes[scenario].result()
