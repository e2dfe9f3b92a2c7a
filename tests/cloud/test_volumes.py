"""The sidecars, beside the real scheduler and controller manager."""

from collections import Counter

import pytest

from tests.cloud.objects import claim, stateful_set, storage_class, user_of, volume
from tests.fleet.objects import together
from tests.support import FleetProcess, audit_entries, condition, eventually

FLEET, DRIVER, ZONE = "disks", "disk.example.com", "topology.example.com/zone"
PROFILE = f"""
version: 1
extends: minimal
zones: {{a: 1, b: 1}}
csiDrivers:
  {DRIVER}: {{topology: {{{ZONE}: "${{zone}}"}}, maxVolumes: 4}}
  few.example.com: {{maxVolumes: 1}}
kubelet: {{nodeStatusUpdateFrequency: 1s}}
"""


@pytest.fixture(scope="module")
def fleet(sandbox, kubectl, tmp_path_factory):
    (profile := tmp_path_factory.mktemp("profile") / "disks.yaml").write_text(PROFILE)
    waits = {"volumeBindingMode": "WaitForFirstConsumer", "allowVolumeExpansion": True}
    in_b = [{"matchLabelExpressions": [{"key": ZONE, "values": ["b"]}]}]
    classes = [
        storage_class("waits", DRIVER, **waits),
        storage_class("at-once", DRIVER, allowedTopologies=in_b, reclaimPolicy="Retain", allowVolumeExpansion=True),
        storage_class("few", "few.example.com"),
        storage_class("theirs", "other.example.com"),
    ]
    kubectl("create", "-f", "-", stdin=together(*classes))
    with FleetProcess(sandbox, FLEET, nodes=4, profile=profile) as running:
        yield running
        assert "cannot do its work" not in running.log


def create(kubectl, *objects):
    kubectl("create", "-f", "-", stdin=together(*objects))


def ready(kubectl, name, unlike=None):
    def check():
        pod = kubectl.json("get", "pod", name)
        return condition(pod, "Ready") == "True" and pod["metadata"]["uid"] != unlike and pod

    return eventually(check)


def volume_of(kubectl, name):
    return kubectl.json("get", "pv", eventually(lambda: kubectl.json("get", "pvc", name)["spec"].get("volumeName")))


def reasons(kubectl, name):
    events = kubectl.json("get", "events", f"--field-selector=involvedObject.name={name}")["items"]
    return {event["reason"] for event in events}


def zone_of(kubectl, pod):
    return kubectl.json("get", "node", pod["spec"]["nodeName"])["metadata"]["labels"][ZONE]


def allowed_zones(made):
    (term,) = made["spec"]["nodeAffinity"]["required"]["nodeSelectorTerms"]
    return {one["key"]: one["values"] for one in term["matchExpressions"]}


def test_a_volume_is_made_follows_its_pod_and_is_deleted(sandbox, kubectl, fleet):
    create(kubectl, stateful_set("db", FLEET, storageClassName="waits"))
    first, made = ready(kubectl, "db-0"), volume_of(kubectl, "data-db-0")
    name = made["metadata"]["name"]
    assert allowed_zones(made) == {ZONE: [zone_of(kubectl, first)]}
    assert made["metadata"]["finalizers"] == ["kubernetes.io/pv-protection"]
    assert {"Provisioning", "ProvisioningSucceeded"} <= reasons(kubectl, "data-db-0")
    assert "SuccessfulAttachVolume" in reasons(kubectl, "db-0")

    kubectl("cordon", first["spec"]["nodeName"])
    kubectl("delete", "pod", "db-0")
    second = ready(kubectl, "db-0", unlike=first["metadata"]["uid"])
    kubectl("uncordon", first["spec"]["nodeName"])
    assert second["spec"]["nodeName"] != first["spec"]["nodeName"]
    assert zone_of(kubectl, second) == zone_of(kubectl, first)

    kubectl("delete", "statefulset/db", "pvc/data-db-0")
    kubectl("wait", "--for=delete", f"pv/{name}", "--timeout=60s")
    writes = Counter(
        (entry["userAgent"].partition("/")[0], entry["verb"], entry["objectRef"]["resource"])
        for entry in audit_entries(sandbox)
        if entry.get("userAgent", "").startswith("csi-") and entry["verb"] not in ("list", "watch")
    )
    assert writes["csi-provisioner", "create", "persistentvolumes"] >= 1
    assert writes["csi-attacher", "patch", "volumeattachments"] >= 2


def test_a_claim_with_no_class_is_served_unless_a_volume_of_the_users_fits(kubectl, fleet):
    mine = volume("mine", hostPath={"path": "/data"})
    create(kubectl, claim("small"), claim("large", "5Gi"), user_of("small", FLEET), user_of("large", FLEET), mine)
    ready(kubectl, "large")
    ready(kubectl, "small")
    assert volume_of(kubectl, "small")["metadata"]["name"] == "mine"
    assert volume_of(kubectl, "large")["spec"]["csi"]["driver"] == DRIVER
    kubectl("delete", "pod/small", "pod/large")


def test_a_class_says_where_a_volume_is_and_whether_it_stays(kubectl, fleet):
    create(kubectl, claim("unused", storageClassName="waits"), claim("foreign", storageClassName="theirs"))
    create(kubectl, claim("kept", storageClassName="at-once"))
    made = volume_of(kubectl, "kept")
    assert allowed_zones(made) == {ZONE: ["b"]}
    kubectl("delete", "pvc/kept")
    create(kubectl, claim("later", storageClassName="at-once"))
    volume_of(kubectl, "later")
    assert kubectl.json("get", "pv", made["metadata"]["name"])["status"]["phase"] == "Released"
    assert kubectl("get", "pvc", "unused", "foreign", "-o", "jsonpath={..status.phase}") == "Pending Pending"


def test_the_resizer_grows_a_volume_and_the_kubelet_its_file_system(kubectl, fleet):
    def grow(name):
        volume_of(kubectl, name)
        kubectl("wait", f"pvc/{name}", "--for=jsonpath={.status.phase}=Bound")
        theirs = '{"status": {"conditions": [{"type": "Unused", "status": "False"}]}}'
        kubectl("patch", "pvc", name, "--subresource=status", "-p", theirs)
        kubectl("patch", "pvc", name, "-p", '{"spec": {"resources": {"requests": {"storage": "3Gi"}}}}')

    block = claim("block", storageClassName="at-once", volumeMode="Block")
    create(kubectl, claim("grows", storageClassName="waits"), user_of("grows", FLEET), block)
    ready(kubectl, "grows")
    grow("grows")
    grow("block")
    kubectl("wait", "pvc/grows", "--for=condition=FileSystemResizePending")
    kubectl("label", "pod", "grows", "prompts=a-sync")  # or it would take the kubelet's minute
    kubectl("wait", "pvc/grows", "pvc/block", "--for=jsonpath={.status.capacity.storage}=3Gi")
    assert volume_of(kubectl, "grows")["spec"]["capacity"] == {"storage": "3Gi"}
    assert kubectl("get", "pvc", "grows", "-o", "jsonpath={.status.conditions[*].type}") == "Unused"
    eventually(
        lambda: {"Resizing", "FileSystemResizeRequired", "FileSystemResizeSuccessful"} <= reasons(kubectl, "grows")
    )
    kubectl("delete", "pod/grows")


def test_a_node_takes_no_more_volumes_than_its_limit(kubectl, fleet):
    node = fleet.names[0]
    create(kubectl, *(claim(name, storageClassName="few") for name in ("one", "two", "three")))
    kubectl("wait", "pvc/one", "pvc/two", "pvc/three", "--for=jsonpath={.status.phase}=Bound")
    create(kubectl, user_of("one", FLEET, nodeName=node))
    ready(kubectl, "one")
    scheduled = user_of("three", FLEET)
    scheduled["spec"]["nodeSelector"] = {"kubernetes.io/hostname": node}
    create(kubectl, user_of("two", FLEET, nodeName=node), scheduled)
    eventually(lambda: "FailedAttachVolume" in reasons(kubectl, "two"))
    assert "exceed max volume count" in kubectl("get", "pod", "three", "-o", "jsonpath={..conditions[0].message}")
    kubectl("delete", "pod/three", "pod/one")
    ready(kubectl, "two")
    kubectl("delete", "pod/two")


def test_a_volume_stays_with_an_unreachable_node(kubectl, fleet):
    create(kubectl, stateful_set("stuck", FLEET, storageClassName="waits"))
    first = ready(kubectl, "stuck-0")
    node = first["spec"]["nodeName"]
    fleet.fault("unreachable", node)
    kubectl("cordon", node)
    kubectl("delete", "pod", "stuck-0", "--force")
    events = "get", "events", "--field-selector=involvedObject.name=stuck-0"
    eventually(lambda: "already exclusively attached to one node" in kubectl(*events))
    assert kubectl.json("get", "pod", "stuck-0")["status"]["phase"] == "Pending"
    fleet.fault("clear", node)
    kubectl("uncordon", node)
    ready(kubectl, "stuck-0", unlike=first["metadata"]["uid"])
    kubectl("delete", "statefulset/stuck")


def test_what_another_attacher_has_begun_is_left_to_it(kubectl, fleet):
    def attachment(name, **metadata):
        spec = {"attacher": DRIVER, "nodeName": fleet.names[0], "source": {"persistentVolumeName": name}}
        kind = {"apiVersion": "storage.k8s.io/v1", "kind": "VolumeAttachment"}
        return {**kind, "metadata": {"name": name, **metadata}, "spec": spec}

    create(kubectl, attachment("begun", finalizers=["external-attacher/disk-example-com"]))
    for name in ("first", "second"):  # by the end of which the other would have had its turn
        create(kubectl, attachment(name))
        kubectl("wait", f"volumeattachment/{name}", "--for=jsonpath={.status.attached}=true")
        kubectl("delete", f"volumeattachment/{name}")
    assert kubectl.json("get", "volumeattachment", "begun")["status"] == {"attached": False}
