import pytest

from hollownode.clone import node_sets
from tests.clone.objects import controller, node, owned_by, pod, template
from tests.clone.twins import Cloned

TEAM, ZONE, HOST = "corp.example/team", "topology.kubernetes.io/zone", "kubernetes.io/hostname"


def cluster():
    """Twelve nodes that `profile learn` would put in two pools."""
    for n in range(12):
        labels = {TEAM: ("red", "blue", "green-us-east-1a")[n % 3], ZONE: f"us-east-1{'ab'[n % 2]}", "cores": str(n)}
        labels |= {"hollownode.io/fleet": "a" if n < 5 else "b"} | ({"fast": ""} if n < 3 else {})
        taints = [{"key": "only", "value": f"team-{'xy'[n % 2]}", "effect": "NoSchedule"}] * (n >= 9)
        yield node(f"host-{n}", labels, taints)


def requiring(key, operator, *values, by="matchExpressions"):
    terms = [{by: [{"key": key, "operator": operator, "values": list(values)}]}]
    return {
        "affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms}}}
    }


@pytest.mark.parametrize(
    ("spec", "nodes"),
    [
        ({}, 9),
        ({"nodeSelector": {TEAM: "red"}}, 3),
        ({"nodeSelector": {TEAM: "green-us-east-1a"}}, 3),
        ({"nodeSelector": {TEAM: "red", ZONE: "us-east-1b"}}, 1),
        ({"nodeSelector": {"fast": ""}}, 3),
        ({"nodeSelector": {TEAM: "nobody"}}, 0),
        ({"nodeSelector": {HOST: "host-4"}}, 1),
        ({"nodeSelector": {HOST: "gone"}}, 0),
        ({"nodeSelector": {"hollownode.io/fleet": "a"}}, 5),
        ({"nodeName": "host-10"}, 1),
        (requiring(TEAM, "NotIn", "red"), 6),
        (requiring("fast", "DoesNotExist"), 6),
        (requiring("cores", "Gt", "6"), 2),
        (requiring(HOST, "NotIn", "host-1", "host-2"), 7),
        (requiring("metadata.name", "In", "host-3", by="matchFields"), 1),
        ({"tolerations": [{"key": "only", "value": "team-y"}]}, 11),
        ({"tolerations": [{"key": "only", "value": "team-y"}], "nodeSelector": {TEAM: "red"}}, 4),
    ],
)
def test_a_pod_fits_on_as_many_nodes_as_it_did_at_any_size(spec, nodes):
    twin = Cloned(*cluster(), controller("Deployment", "web", template(**spec)))
    cloned = twin.template("Deployment")["spec"]
    assert (twin.fits(cloned), twin.fits(cloned, times=3), twin.unready) == (nodes, 3 * nodes, int(not nodes))
    assert "host-" not in twin.text.replace("hostname", "")


@pytest.mark.parametrize(
    ("spec", "on"), [({"nodeSelector": {TEAM: "renamed"}}, "host-0"), (requiring("cores", "Gt", "9"), "host-11")]
)
def test_a_running_pod_outlives_a_change_of_labels_or_taints(spec, on):
    pods = template(**spec)
    twin = Cloned(
        *cluster(), controller("StatefulSet", "web", pods), pod("web-0", on, owned_by("StatefulSet", "web"), pods)
    )
    assert twin.fits(twin.template("StatefulSet")["spec"]) and not twin.unready


def test_the_pods_of_an_unknown_daemon_set_get_as_many_nodes():
    pods = [
        pod(
            f"d-{n}",
            f"host-{n}",
            owned_by("DaemonSet", "d"),
            template(**requiring("metadata.name", "In", f"host-{n}", by="matchFields")),
        )
        for n in (1, 2, 11)
    ]
    twin = Cloned(*cluster(), *pods)
    assert twin.fits(twin.template("DaemonSet")["spec"]) == 3


def test_beyond_the_limit_of_pools_a_pod_loses_its_node_and_still_runs(monkeypatch):
    monkeypatch.setattr(node_sets, "MAX_KINDS", 5)
    twin = Cloned(*cluster(), *(controller("Deployment", f"d{n}", template(nodeName=f"host-{n}")) for n in range(6)))
    assert sorted(twin.fits(one["spec"]["template"]["spec"]) for one in twin.all("Deployment")) == [1, 1, 9, 9, 9, 9]
    assert "4 workloads select among more kinds of node" in twin.report


def test_static_pods_stay_on_their_nodes_and_out_of_the_workload():
    proxy = template(container={"image": "registry.k8s.io/kube-proxy:v1.34.0"})
    mirrors = [pod(f"proxy-host-{n}", f"host-{n}", owned_by("Node", f"host-{n}", "v1"), proxy) for n in range(4)]
    twin = Cloned(*cluster(), *mirrors)
    assert sum(pool.weight for pool in twin.profile.pools.values() if pool.static_pods and pool.kube_proxy) == 4
    assert not twin.objects


@pytest.mark.parametrize("user", [pod("p", "host"), controller("Deployment", "web")])
def test_a_node_does_not_boot_with_the_images_that_its_pods_will_pull(user):
    host = node("host")
    host["status"]["images"] = [
        {"names": [f"docker.io/library/{name}:1.27"], "sizeBytes": 1} for name in ("nginx", "redis")
    ]
    assert [image.names for image in Cloned(host, user).profile.images] == [("docker.io/library/redis:1.27",)]


def test_without_nodes_there_are_enough_guessed_ones():
    large = template(
        container={"resources": {"limits": {"cpu": "10", "nvidia.com/gpu": "1"}}}, nodeSelector={TEAM: "red"}
    )
    windows = template("w", nodeSelector={"kubernetes.io/os": "windows"})
    twin = Cloned(controller("Deployment", "web", large, replicas=20), controller("DaemonSet", "w", windows))
    spec, nodes = twin.template("Deployment")["spec"], twin.nodes()
    assert twin.fits(spec) == len(nodes) >= 20 and int(nodes[0]["status"]["capacity"]["cpu"]) > 10
    assert spec["containers"][0]["resources"] == {"limits": {"cpu": "10"}}
    assert not twin.fits(twin.template("DaemonSet")["spec"]) and "no Nodes" in twin.report


def test_short_values_stay_distinct():
    racks = [*map(str, range(10)), *(f"rack-{each}" for each in "0123456789abcdef")]
    twin = Cloned(*(node(f"host-{n}", {"rack": rack}) for n, rack in enumerate(racks * 2)))
    assert len({one["metadata"]["labels"]["rack"] for one in twin.nodes()}) == len(racks)


@pytest.mark.parametrize(("cpu", "replicas"), [("3", [3]), ("2", [1, 2])])
def test_pods_that_found_no_room_do_not_take_that_of_others(cpu, replicas):
    pods, owner = template(container={"resources": {"requests": {"cpu": cpu}}}), owned_by("ReplicaSet", "web-1")
    real = [pod("a", "host", owner, pods), *(pod(name, None, owner, pods, "Pending") for name in "bc")]
    twin = Cloned(node("host"), controller("Deployment", "web", pods, replicas=3), *real)
    assert ([one["spec"]["replicas"] for one in twin.all("Deployment")], twin.unready) == (replicas, 2)


def test_a_stuck_rollout_keeps_its_extra_pod():
    real = [
        pod("a", "host", owned_by("ReplicaSet", "web-1")),
        pod("b", None, owned_by("ReplicaSet", "web-2"), phase="Pending"),
    ]
    twin = Cloned(node("host"), controller("Deployment", "web"), *real)
    assert ([one["spec"]["replicas"] for one in twin.all("Deployment")], twin.unready) == ([1, 1], 1)


def test_pods_without_their_nodes_tell_how_many_there_were():
    assert len(Cloned(*(pod(f"p{n}", f"host-{n % 7}") for n in range(20))).nodes()) == 7
