"""What a fleet brings for its agents and takes away again, and what it leaves alone."""

import pytest

from tests.fleet.objects import node, pod, pod_spec
from tests.node.agents.scene import asked, open_watches, save_profile, users_agent
from tests.support import FleetProcess, eventually, hollownode

BROUGHT = "daemonsets,serviceaccounts,configmaps,clusterroles,clusterrolebindings,crds"


def keeper(*plurals):
    """An agent that keeps an object of each of these custom resources."""
    resources = ", ".join(f"{one}.example.org: {{kind: {one[:-1].title()}, namespaced: false}}" for one in plurals)
    requests = ", ".join(f"{{verb: create, resource: {one}.example.org, name: '${{name}}'}}" for one in plurals)
    return f"""
    keeper:
      match: {{labels: {{app: keeper}}}}
      daemonSet: {{containers: {{main: {{image: "example.com/keeper:1"}}}}}}
      customResources: {{{resources}}}
      watches: [{{resource: nodes}}]
      requests: [{requests}]
    """


def names(kubectl, kinds, *more):
    return sorted(kubectl("get", kinds, "-A", "-o", "jsonpath={.items[*].metadata.name}", *more).split())


def test_a_crd_goes_only_if_it_is_ours_unchanged_and_holds_nothing_else(sandbox, kubectl, tmp_path):
    plurals = ["plains", "edits", "labels", "helds", "copies", "owneds"]
    profile = save_profile(tmp_path, keeper(*plurals))
    version = {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": {"type": "object"}}}
    spec = {"group": "example.org", "scope": "Cluster", "names": {"plural": "owneds", "kind": "Owned"}}
    marks = {"hollownode.io/fleet": "crds", "hollownode.io/used-by-crds": ""}
    theirs = {"metadata": {"name": "owneds.example.org", "labels": marks}, "spec": spec | {"versions": [version]}}
    kubectl(
        "create",
        "-f",
        "-",
        stdin={"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", **theirs},
    )
    with FleetProcess(sandbox, "crds", "--keep", nodes=1, profile=profile):
        eventually(lambda: [one.code for one in asked(sandbox, "keeper-crds", "create")].count(201) == 6)
    kubectl("patch", "crd/edits.example.org", "--type=merge", '--patch={"spec": {"names": {"shortNames": ["ed"]}}}')
    kubectl("label", "crd/labels.example.org", "app.kubernetes.io/managed-by=Helm")
    kubectl("create", "-f", "-", stdin={"apiVersion": "example.org/v1", "kind": "Held", "metadata": {"name": "mine"}})
    copy = kubectl.json("get", "copies.example.org", "crds-node-0")
    kubectl("create", "-f", "-", stdin=copy | {"metadata": {"name": "mine", "labels": copy["metadata"]["labels"]}})

    done = eventually(
        lambda: (
            (done := hollownode("cleanup", "--fleet", "crds", "--kubeconfig", sandbox.kubeconfig)).returncode == 0
            and done
        )
    )
    staying = sorted(f"{one}.example.org" for one in plurals[1:])
    eventually(lambda: [one for one in names(kubectl, "crds") if one.endswith(".example.org")] == staying)
    assert names(kubectl, ",".join(staying)) == ["mine", "mine"]
    assert (done.stderr.count("someone has changed it"), done.stderr.count("not this fleet's")) == (2, 2), done.stderr
    assert names(kubectl, BROUGHT.removesuffix(",crds"), "-l", "hollownode.io/fleet=crds") == []
    kubectl("delete", "crds", *staying)


def test_fleets_share_a_crd_and_the_last_removes_it(sandbox, kubectl, tmp_path):
    profile = save_profile(tmp_path, keeper("shares"))
    with FleetProcess(sandbox, "one", nodes=1, profile=profile) as first:  # noqa: SIM117
        with FleetProcess(sandbox, "two", nodes=1, profile=profile):
            eventually(lambda: names(kubectl, "shares.example.org") == ["one-node-0", "two-node-0"])
            assert first.stop() == 0
            assert names(kubectl, "shares.example.org") == ["two-node-0"]
    eventually(lambda: "shares.example.org" not in names(kubectl, "crds"))


@pytest.mark.parametrize("first", [True, False], ids=["applied first", "applied later"])
def test_the_clusters_own_daemon_set_takes_the_place_of_ours(sandbox, kubectl, tmp_path, first):
    name = f"place-{first}".lower()
    theirs = users_agent("keeper", name)
    if first:
        kubectl("apply", "-f", "-", stdin=theirs)
    with FleetProcess(sandbox, name, profile=save_profile(tmp_path, keeper("places"))) as fleet:
        if not first:
            eventually(lambda: open_watches(sandbox, f"keeper-{name}") == 2)
            kubectl("apply", "-f", "-", stdin=theirs)
        eventually(lambda: (open_watches(sandbox, "keeper"), open_watches(sandbox, f"keeper-{name}")) == (2, 0))
        assert names(kubectl, "daemonsets", "-l", fleet.selector) == ([] if first else [f"keeper-{name}"])
        eventually(lambda: len(names(kubectl, "places.example.org")) == 2)
    kubectl("delete", "-f", "-", stdin=theirs)


def test_a_fleet_from_before_its_agents_keeps_its_pods_and_runs_them(sandbox, kubectl):
    def pods():
        listed = kubectl.json("get", "pods", "-n", "kube-system", "-l", "hollownode.io/fleet=old")["items"]
        return sorted((one["metadata"]["uid"], one["status"]["phase"]) for one in listed)

    with FleetProcess(sandbox, "old", "--keep", "--set", "agents=null", nodes=1, profile="eks"):
        eventually(lambda: [phase for _, phase in pods()] == ["Running"] * 3)
    before = pods()
    with FleetProcess(sandbox, "old", nodes=1, profile="eks"):
        eventually(lambda: open_watches(sandbox, "aws-node-old") and open_watches(sandbox, "ebs-csi-node-old"))
        daemon_sets = kubectl.json("get", "daemonsets", "-n", "kube-system")["items"]
        assert [one["metadata"]["generation"] for one in daemon_sets] == [1, 1, 1]
        assert pods() == before


@pytest.fixture
def real_node(kubectl):
    def join():
        kubectl("create", "-f", "-", stdin=node("real", status={"nodeInfo": {"bootID": "b"}}))

    yield join
    kubectl("delete", "node", "real")


@pytest.mark.parametrize(("flags", "writes"), [((), False), (("--agent-writes",), True)])
def test_beside_a_real_node_agents_only_read_unless_told(sandbox, kubectl, real_node, flags, writes):
    name = f"beside-{writes}".lower()
    real_node()
    with FleetProcess(sandbox, name, "--set", "agents.cilium={}", *flags, nodes=1) as fleet:
        kubectl("create", "-f", "-", stdin=pod(name, pod_spec(name)))
        eventually(lambda: asked(sandbox, f"cilium-{name}", "get", "ciliumendpoints"))
        kubectl("delete", "pod", name)
        made = {one.verb for one in asked(sandbox, f"cilium-{name}")}
        role = kubectl.json("get", "clusterrole", f"hollownode:{name}:agent:cilium")
    for verbs in (made, {verb for rule in role["rules"] for verb in rule["verbs"]}):
        assert (verbs > {"get", "list", "watch"}) == writes
    assert ("these only read: cilium" in fleet.log) != writes


def test_agents_stop_writing_when_a_real_node_joins(sandbox, kubectl, real_node):
    with FleetProcess(sandbox, "joined", "--set", "agents.cilium={}", nodes=1) as fleet:
        eventually(lambda: asked(sandbox, "cilium-joined", "create", "ciliumnodes"))
        real_node()
        eventually(lambda: "The real node real has joined" in fleet.log)
        kubectl("create", "-f", "-", stdin=pod("joined", pod_spec("joined")))
        eventually(lambda: asked(sandbox, "cilium-joined", "get", "ciliumendpoints"))
        kubectl("delete", "pod", "joined")
        assert asked(sandbox, "cilium-joined", "create", "ciliumendpoints") == []
