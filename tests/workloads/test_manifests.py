import base64
import copy
from random import Random

import pytest

from hollownode.errors import InputError
from hollownode.machine.marks import FILL_ANNOTATION, FLEET_LABEL, PLAY_LABEL
from hollownode.workloads.confining import Confinement
from hollownode.workloads.manifests import filled, pod_of, read_manifests
from hollownode.workloads.multiplying import Multiplier
from tests.scenario.manifests import claim, manifest, mounting, template, workload

MAP = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n"
RBAC = "rbac.authorization.k8s.io/v1"
OURS = {"key": FLEET_LABEL, "operator": "In", "values": ["prod"]}


def read(tmp_path, text):
    (tmp_path / "a.yaml").write_text(text)
    return read_manifests(tmp_path)


def test_values_have_the_types_that_kubectl_gives_them(tmp_path):
    [one] = read(tmp_path, f"---\n{MAP}x: [0644, 0.5, yes, False, '1', 2027-01-01, 1.2.3, !!str 5, -3, oN]\n---\n")
    assert one["x"] == [420, 0.5, True, False, "1", "2027-01-01", "1.2.3", "5", -3, "oN"]


def test_what_kubectl_get_saved_can_be_applied(tmp_path):
    pod = "{apiVersion: v1, kind: Pod, metadata: {name: a, uid: x, finalizers: [f]}, status: {}}"
    text = f"apiVersion: v1\nkind: List\nitems:\n- {pod}"
    assert read(tmp_path, text) == [manifest("Pod", "a")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no Kubernetes object"),
        (f"{MAP}---\n- a", "document 2: this is not a Kubernetes object"),
        ("apiVersion: v1\nkind: Pod\nmetadata: {name: 1}", "needs a metadata.name"),
        ("apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: a}\nspec: []", "spec should be a map"),
        (f"{MAP}---\n{MAP}data: {{a: b}}", "ConfigMap a is given twice"),
        (MAP.replace("a}", f"a, annotations: {{{FILL_ANNOTATION}: 2Mi}}}}"), "a number of bytes"),
    ],
)
def test_a_wrong_manifest_is_named(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


@pytest.mark.parametrize(("kind", "content"), [("ConfigMap", str), ("Secret", base64.b64decode)])
def test_a_fill_has_exactly_its_bytes(kind, content):
    empty = manifest(kind, "a", data=dict.fromkeys("abc", ""))
    empty["metadata"]["annotations"] = {FILL_ANNOTATION: "1000"}
    assert sorted(len(content(value)) for value in filled(empty)["data"].values()) == [333, 333, 334]


@pytest.mark.parametrize(
    ("kind", "version", "spec", "tripled"),
    [
        ("Deployment", "apps/v1", {}, {"replicas": 3}),
        ("StatefulSet", "apps/v1", {"replicas": 0}, {"replicas": 0}),
        ("DaemonSet", "apps/v1", {}, {}),
        ("Job", "batch/v1", {}, {"completions": 3, "parallelism": 3}),
        ("Job", "batch/v1", {"parallelism": 2}, {"parallelism": 6}),
        ("Job", "batch/v1", {"completions": 4}, {"completions": 12, "parallelism": 3}),
        ("PodDisruptionBudget", "policy/v1", {"minAvailable": 2}, {"minAvailable": 6}),
        ("PodDisruptionBudget", "policy/v1", {"maxUnavailable": "10%"}, {"maxUnavailable": "10%"}),
        ("Deployment", "example.com/v1", {"replicas": 2}, {"replicas": 2}),
    ],
)
def test_what_is_multiplied(kind, version, spec, tripled):
    original = manifest(kind, "a", version=version, spec=spec | {"template": template("a")})
    before = copy.deepcopy(original)
    [one] = Multiplier(3).objects([original], None)
    assert one["spec"] == tripled | {"template": template("a")}
    assert original == before


def test_bare_pods_are_copied():
    pods = Multiplier(3).objects([manifest("Pod", "a", spec={})], None)
    assert [pod["metadata"]["name"] for pod in pods] == ["a", "a-copy-2", "a-copy-3"]


@pytest.mark.parametrize("seed", range(20))
def test_the_total_is_multiplied_whatever_the_rounding(seed):
    random = Random(seed)
    counts, times = [random.choice((0, 1, 1, 1, 2, 3, 50)) for _ in range(100)], random.uniform(0.01, 4)
    objects = Multiplier(times).objects([workload(f"w{at}", replicas=n) for at, n in enumerate(counts)], None)
    assert 0 <= sum(each["spec"]["replicas"] for each in objects) - sum(counts) * times < 1


def test_pods_that_could_never_start_are_not_added():
    def apart(key):
        return {
            "affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [{"topologyKey": key}]}}
        }

    pods = {
        "rwo": mounting("one"),
        "rwx": mounting("many"),
        "zone": apart("zone"),
        "node": apart("kubernetes.io/hostname"),
    }
    originals = [claim("one"), claim("many", mode="ReadWriteMany"), *(workload(k, pod=v) for k, v in pods.items())]
    objects = list((multiplier := Multiplier(2)).objects(originals, None))
    assert [each["spec"].get("replicas", 1) for each in objects[2:]] == [1, 2, 1, 2]
    assert multiplier.kept == ["Deployment rwo", "Deployment zone"]


def confined(*manifests):
    Confinement.of("id", ["prod"], manifests).confine(manifests[0])
    return manifests[0]


@pytest.mark.parametrize(
    "original",
    [
        manifest("Pod", "a", spec={}),
        workload("a", kind="DaemonSet"),
        manifest("CronJob", "a", version="batch/v1", spec={"jobTemplate": {"spec": {"template": template("a")}}}),
    ],
    ids=lambda original: original["kind"],
)
def test_every_term_of_a_pod_keeps_to_the_fleet(original):
    zone = {"key": "zone", "operator": "Exists"}
    required = {"nodeSelectorTerms": [{"matchExpressions": [zone]}, {"matchFields": [zone]}]}
    pod_of(original)["spec"]["affinity"] = {
        "nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": required}
    }
    assert pod_of(confined(original))["metadata"]["labels"][PLAY_LABEL] == "id"
    assert [term["matchExpressions"] for term in required["nodeSelectorTerms"]] == [[zone, OURS], [OURS]]


def test_others_pods_and_roles_are_not_affected():
    term = {"topologyKey": "zone", "labelSelector": {"matchLabels": {"app": "db"}}}
    confined(
        workload("a", pod={"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}})
    )
    assert term["labelSelector"]["matchLabels"] == {"app": "db", PLAY_LABEL: "id"}
    role = manifest("ClusterRole", "a", version=RBAC)
    role["metadata"]["labels"] = {"rbac.authorization.k8s.io/aggregate-to-view": "true", "app": "a"}
    assert confined(role)["metadata"]["labels"] == {"app": "a"}


def test_nothing_real_is_asked_for():
    spec = {"type": "LoadBalancer", "externalIPs": ["192.0.2.1"], "ports": [{"port": 80, "nodePort": 30080}]}
    service = confined(manifest("Service", "a", spec=spec | {"selector": {"app": "a"}}))
    assert service["spec"] == {"ports": [{"port": 80}], "selector": {"app": "a", PLAY_LABEL: "id"}}
    real = confined(claim("a", storageClassName="gp3", volumeName="real"))["spec"]
    assert real["storageClassName"] == "hollownode-prod" and "volumeName" not in real
    storage = manifest("StorageClass", "gp3", version="storage.k8s.io/v1", provisioner="ebs.csi.aws.com")
    assert confined(storage)["provisioner"] == "disk.hollownode.io"
    assert confined(claim("a", storageClassName="gp3"), storage)["spec"]["storageClassName"] == "gp3"
    assert "globalDefault" not in confined(
        manifest("PriorityClass", "a", None, "scheduling.k8s.io/v1", globalDefault=True)
    )


@pytest.mark.parametrize(
    "original",
    [
        workload("a", pod=mounting("theirs")),
        manifest("ResourceQuota", "a", "theirs"),
        manifest("Rollout", "a", version="argoproj.io/v1alpha1"),
        manifest("ValidatingWebhookConfiguration", "a", version="admissionregistration.k8s.io/v1"),
        manifest("PersistentVolume", "a"),
        manifest("ClusterRoleBinding", "a", version=RBAC, subjects=[{"kind": "Group", "name": "everyone"}]),
        manifest("RoleBinding", "a", "theirs", RBAC, subjects=[{"kind": "ServiceAccount", "name": "default"}]),
    ],
    ids=lambda original: original["kind"],
)
def test_what_could_reach_real_things_is_refused(original):
    with pytest.raises(ValueError):
        confined(original, manifest("Namespace", "ours"))
