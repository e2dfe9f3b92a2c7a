"""GPUs of DRA drivers and of device plugins, under the real scheduler."""

import json
from pathlib import Path

import pytest
import yaml

from hollownode.sandbox import LocalControlPlane, SandboxOptions
from tests.fleet.objects import node, pod, pod_spec, together
from tests.support import FleetProcess, audit_entries, eventually, hollownode

API, NVIDIA, PLUGIN = "resource.k8s.io/v1", "gpu.nvidia.com", "nvidia.com/gpu"
BARE = ["--set=daemonSets=null", "--set=agents=null", "--set=kubelet.nodeStatusUpdateFrequency=200ms"]
HASTY = [*BARE, r"--set=draDrivers.gpu\.nvidia\.com.syncDelay=200ms"]
ATTRIBUTE, CAPACITY = f"device.attributes['{NVIDIA}']", f"device.capacity['{NVIDIA}']"


def slices(kubectl, name):
    return kubectl.json("get", "resourceslices", "--field-selector", f"spec.nodeName={name}")["items"]


def published(kubectl, name):
    return [device["name"] for one in slices(kubectl, name) for device in one["spec"].get("devices") or ()]


def classes(kubectl):
    return [one["metadata"]["name"] for one in kubectl.json("get", "deviceclasses")["items"]]


def request(name, device_class, *expressions, count=1):
    selectors = [{"cel": {"expression": expression}} for expression in expressions]
    return {"name": name, "exactly": {"deviceClassName": device_class, "selectors": selectors, "count": count}}


def claiming(fleet, name, *requests, **devices):
    """A claim, and a pod of the same name that uses it."""
    spec = {"devices": {"requests": list(requests), **devices}}
    claim = {"apiVersion": API, "kind": "ResourceClaim", "metadata": {"name": name}, "spec": spec}
    uses = {"resources": {"claims": [{"name": "gpu"}]}}
    claims = [{"name": "gpu", "resourceClaimName": name}]
    return claim, pod(name, pod_spec(fleet, container=uses, resourceClaims=claims), labels={"of": fleet})


def phases(kubectl, fleet):
    return sorted(one["status"]["phase"] for one in kubectl.json("get", "pods", "-l", f"of={fleet}")["items"])


def status(fleet, kubeconfig, *flags):
    done = hollownode("status", "--fleet", fleet, "--kubeconfig", kubeconfig, *flags)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["fleets"][0]["gpus"] if flags else done


def writes(sandbox, name):
    """The verbs of the driver's writes, from the audit log."""
    ours = (one for one in audit_entries(sandbox) if one["user"]["username"] == f"system:node:{name}")
    mine = (one for one in ours if one["userAgent"].startswith("gpu-kubelet-plugin/v0.0.0 (linux/amd64)"))
    return [one["verb"] for one in mine if one["verb"] not in ("get", "list", "watch")]


def account(sandbox, kubectl, namespace, name, tmp_path):
    """A kubeconfig with a ServiceAccount's token."""
    config = yaml.safe_load(sandbox.kubeconfig.read_text())
    del config["clusters"][0]["cluster"]["extensions"]
    config["users"][0]["user"] = {"token": kubectl("-n", namespace, "create", "token", name)}
    (path := tmp_path / "account.conf").write_text(yaml.safe_dump(config))
    return path


@pytest.mark.control_plane
def test_a_server_without_the_api_is_named_once_and_the_nodes_run():
    options = SandboxOptions(controllers=False, kubernetes_version="1.30")
    with LocalControlPlane(options) as without, FleetProcess(without, "old", *BARE, profile="gpu-dra") as fleet:
        assert status("old", without.kubeconfig, "-o", "json") is None
        assert fleet.stop() == 0
    assert (fleet.log.count(API), "Requests failed" in fleet.log) == (1, False), fleet.log


def test_nine_claims_run_eight_and_a_fault_takes_gpus_away(sandbox, kubectl, tmp_path):
    name = "nine-worker-gpu-0"
    nine = together(*(one for at in range(9) for one in claiming("nine", f"nine-{at}", request("gpu", NVIDIA))))
    with FleetProcess(sandbox, "nine", *BARE, nodes=1, profile="gpu-dra") as fleet:
        (first,), (stored,) = slices(kubectl, name), fleet.nodes()
        owner = {"apiVersion": "v1", "kind": "Node", "name": name, "uid": stored["metadata"]["uid"], "controller": True}
        assert (first["metadata"]["generateName"], first["metadata"]["ownerReferences"]) == (
            f"{name}-{NVIDIA}-",
            [owner],
        )
        assert first["spec"]["pool"] == {"name": name, "generation": 1, "resourceSliceCount": 1}
        assert PLUGIN not in stored["status"]["capacity"]
        kubectl("create", "-f", "-", stdin=nine)
        eventually(lambda: phases(kubectl, "nine") == ["Pending", *["Running"] * 8])
        assert status("nine", sandbox.kubeconfig, "-o", "json")["dra"] == {"healthy": 8, "free": 0, "used": 8}

        kubectl("create", "serviceaccount", "no-claims")
        kubectl("create", "clusterrole", "no-claims", "--verb=list", "--resource=nodes,pods,resourceslices")
        kubectl(
            "create", "clusterrolebinding", "no-claims", "--clusterrole=no-claims", "--serviceaccount=default:no-claims"
        )
        limited = status("nine", account(sandbox, kubectl, "default", "no-claims", tmp_path))
        assert limited.stdout.split()[-2:] == ["unknown", "unknown"] and "list ResourceClaims" in limited.stderr

        fleet.fault("gpu-unhealthy", name)
        eventually(lambda: published(kubectl, name) == [])
        fleet.fault("gpu-unhealthy:3", name)
        eventually(lambda: published(kubectl, name) == [f"gpu-{at}" for at in range(3, 8)])
        assert status("nine", sandbox.kubeconfig).stdout.split()[-2:] == ["0", "8"]
        fleet.fault("clear")
        eventually(lambda: [one["spec"] for one in slices(kubectl, name)] == [first["spec"]])
        assert phases(kubectl, "nine") == ["Pending", *["Running"] * 8]
        assert writes(sandbox, name) == ["create", "update", "update", "update"]
        kubectl("delete", "-f", "-", "--force", "--wait=false", stdin=nine)
    assert (slices(kubectl, name), classes(kubectl), "Requests failed" in fleet.log) == ([], [], False)


def test_nvidias_selectors_and_constraints_match(sandbox, kubectl):
    profiles = enumerate(["1g.5gb", "1g.5gb", "2g.10gb", "3g.20gb"])
    cut = [request(f"mig-{at}", "mig.nvidia.com", f"{ATTRIBUTE}.profile == '{one}'") for at, one in profiles]
    a100 = f"{ATTRIBUTE}.productName.lowerAscii().matches('^.*a100.*$') && {ATTRIBUTE}.index in [4, 6]"
    recent = f"{ATTRIBUTE}.cudaComputeCapability.compareTo(semver('8.0.0')) >= 0"
    claims = {
        "one-gpu": (cut, [{"matchAttribute": f"{NVIDIA}/parentUUID"}]),
        "big-slice": (
            [request("a", "mig.nvidia.com", f"{CAPACITY}.multiprocessors.isGreaterThan(quantity('30'))")],
            [],
        ),
        "a100": ([request("a", NVIDIA, a100, recent, f"{CAPACITY}.memory.isGreaterThan(quantity('10Gi'))")], []),
        "pair": (
            [request("a", NVIDIA, f"{ATTRIBUTE}.index > 5", count=2)],
            [{"matchAttribute": "resource.kubernetes.io/pcieRoot"}],
        ),
    }
    objects = [one for key, (asks, ties) in claims.items() for one in claiming("mig", key, *asks, constraints=ties)]
    with FleetProcess(sandbox, "mig", *BARE, "--set=variables.mig=half-balanced", nodes=1, profile="gpu-dra"):
        kubectl("create", "-f", "-", stdin=together(*objects))
        eventually(lambda: phases(kubectl, "mig") == ["Running"] * 4)
        results = kubectl.json("get", "resourceclaim", "one-gpu")["status"]["allocation"]["devices"]["results"]
        assert len({one["device"].partition("-mig-")[0] for one in results}) == 1
        assert status("mig", sandbox.kubeconfig).stdout.split()[-2:] == ["12", "8"]
        kubectl("delete", "-f", "-", "--force", "--wait=false", stdin=together(*objects))


def test_slices_are_repaired_and_outlast_restarts_without_churn(sandbox, kubectl):
    name, flags = "mend-worker-gpu-0", [*HASTY, "--set=machine.gpus=19", "--set=variables.mig=all-1g.5gb", "--keep"]

    def state():
        return {one["metadata"]["uid"]: one["metadata"]["resourceVersion"] for one in slices(kubectl, name)}

    def whole():
        found = slices(kubectl, name)
        assert sorted(len(one["spec"].get("devices") or ()) for one in found) == [5, 128]
        assert all(one["spec"]["pool"] == found[0]["spec"]["pool"] for one in found)
        assert all(one["metadata"].get("labels") == {"hollownode.io/published-by": "mend"} for one in found)
        return found[0]["metadata"]["name"]

    with FleetProcess(sandbox, "mend", *flags, nodes=1, profile="gpu-dra") as fleet:
        for patch in ({"spec": {"devices": []}}, {"metadata": {"labels": None}}):
            kubectl("patch", "resourceslice", whole(), "--type=merge", "-p", json.dumps(patch))
            eventually(whole)
        kubectl("delete", "resourceslice", whole())
        eventually(whole)
        for kind in ("kubelet-restart", "reboot"):  # the new kubelet deletes them
            before = state()
            fleet.fault(kind, name, "--for=1s")
            eventually(lambda before=before: not before.keys() & state().keys() and whole())
        before = state()
    with FleetProcess(sandbox, "mend", *flags, nodes=1, profile="gpu-dra"):
        assert state() == before
    assert hollownode("cleanup", "--fleet=mend", "--kubeconfig", sandbox.kubeconfig).returncode == 0
    assert (state(), classes(kubectl)) == ({}, [])


def test_classes_are_shared_and_what_others_wrote_is_left_alone(sandbox, kubectl):
    their_class = {"apiVersion": API, "kind": "DeviceClass", "metadata": {"name": "mig.nvidia.com"}, "spec": {}}
    pool = {"name": "taken", "generation": 1, "resourceSliceCount": 1}
    spec = {"driver": NVIDIA, "nodeName": "taken", "pool": pool, "devices": [{"name": "theirs"}]}
    their_slice = {"apiVersion": API, "kind": "ResourceSlice", "metadata": {"name": "theirs"}, "spec": spec}
    theirs = together(their_class, their_slice, *(node(one, labels={"lent": "dra"}) for one in ("taken", "vacant")))
    kubectl("create", "-f", "-", stdin=theirs)
    before = kubectl("get", "deviceclass/mig.nvidia.com", "resourceslice/theirs", "-o", "yaml")
    with FleetProcess(sandbox, "second", *HASTY, "--adopt=lent=dra", nodes=0, profile="gpu-dra") as second:
        eventually(lambda: len(published(kubectl, "vacant")) == 8 and "theirs is not this fleet's" in second.log)
        with FleetProcess(sandbox, "third", *HASTY, "--traffic=light", "--workers=2", profile="gpu-dra") as third:
            names = third.names
            kubectl("delete", "resourceslice", slices(kubectl, names[0])[0]["metadata"]["name"])
            assert second.stop() == 0
            assert (classes(kubectl), published(kubectl, "vacant")) == ([NVIDIA, "mig.nvidia.com"], [])
            eventually(lambda: [len(published(kubectl, name)) for name in names] == [8, 8])
    assert (classes(kubectl), published(kubectl, "taken")) == (["mig.nvidia.com"], ["theirs"])
    assert kubectl("get", "deviceclass/mig.nvidia.com", "resourceslice/theirs", "-o", "yaml") == before
    kubectl("delete", "-f", "-", stdin=theirs)


def test_the_rights_in_the_manifests_are_enough_and_a_rate_strikes(sandbox, kubectl, tmp_path):
    manifests = Path(__file__).parents[2] / "manifests"
    rights = kubectl("kustomize", manifests / "rbac/shared")
    kubectl("apply", "-k", manifests / "account")
    kubectl("apply", "-f", "-", stdin=rights)
    config = account(sandbox, kubectl, "hollownode", "hollownode", tmp_path)
    flags = [*BARE, "--identity=shared", "--set=faults=[{kind: 'gpu-unhealthy:2', meanTimeBetween: 200ms}]"]
    with FleetProcess(sandbox, "rights", *flags, nodes=1, profile="gpu-dra", kubeconfig=config) as fleet:
        eventually(lambda: len(published(kubectl, "rights-worker-gpu-0")) == 6)
        assert classes(kubectl) == [NVIDIA, "mig.nvidia.com"]
    assert (classes(kubectl), "Requests failed" in fleet.log) == ([], False)
    kubectl(
        "delete",
        "-f",
        "-",
        stdin=yaml.safe_dump_all(one for one in yaml.safe_load_all(rights) if "Binding" in one["kind"]),
    )


def test_a_device_plugins_unhealthy_gpus_are_not_allocatable(sandbox, kubectl):
    def figures(name):
        stored = kubectl.json("get", "node", name)["status"]
        return stored["capacity"][PLUGIN], stored["allocatable"][PLUGIN]

    def user(name):
        spec = pod_spec("plugin", container={"resources": {"limits": {PLUGIN: 1}}}, nodeName=own)
        return pod(name, spec, labels={"of": "plugin"})

    own, bare, pools = "plugin-node-0", "plugin-node-1", "--set=pools={a: {machine: {gpus: 4}}, b: {}}"
    resources = {"capacity": {PLUGIN: 8}, "allocatable": {PLUGIN: 7}}
    kubectl("create", "-f", "-", stdin=node("lent", status=resources, labels={"lent": "plugin"}))
    with FleetProcess(sandbox, "plugin", *BARE, pools, "--adopt=lent=plugin") as fleet:
        kubectl("create", "-f", "-", stdin=user("early"))
        eventually(lambda: phases(kubectl, "plugin") == ["Running"] and "lent" in fleet.names)
        refused = hollownode("fault", "gpu-unhealthy", own, bare, "--kubeconfig", sandbox.kubeconfig)
        assert refused.returncode == 2 and f"there are no GPUs on node {bare}" in refused.stderr

        assert fleet.fault("gpu-unhealthy", "--fleet=plugin", "--percent=100") == ["lent", own]
        eventually(lambda: (figures(own), figures("lent")) == (("4", "0"), ("8", "0")))
        kubectl("create", "-f", "-", stdin=user("late"))
        eventually(lambda: phases(kubectl, "plugin") == ["Failed", "Running"])
        fleet.fault("clear")
        eventually(lambda: (figures(own), figures("lent")) == (("4", "4"), ("8", "7")))
        fleet.fault("gpu-unhealthy:2", own, "lent")
        eventually(lambda: (figures(own), figures("lent")) == (("4", "2"), ("8", "5")))
        assert status("plugin", sandbox.kubeconfig, "-o", "json")["devicePlugin"] == {
            "healthy": 7,
            "free": 6,
            "used": 1,
        }
    assert figures("lent") == ("8", "7")
    assert "hollownode.io/" not in kubectl("get", "node", "lent", "-o", "yaml")
    kubectl("delete", "node", "lent")
