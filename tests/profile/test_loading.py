import codecs
import pickle

import pytest

from hollownode.errors import InputError
from hollownode.profile.loading import load_profile
from hollownode.profile.overrides import kubemark_overrides
from tests.profile.saving import load_saved


def parse(text, *overrides):
    return load_saved(f"version: 1\n{text}".encode(), "mine.yaml", overrides)


def test_scalars_keep_their_spelling():
    labels = parse("labels: {a: 1.30, b: true, c: no, d: 007, e: 1e3, f: 2026-01-01, g: , h: 'null'}").labels
    assert [labels[key] for key in "abcdefgh"] == ["1.30", "true", "no", "007", "1e3", "2026-01-01", "", "null"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: f"---\n{text}---\n".encode(),
        lambda text: f"{text}taints:\n".encode(),
    ],
)
def test_files_as_editors_save_them(save):
    text = "version: 1\nextends: gke\nannotations:\n  owner: Zoë\n"
    assert load_saved(save(text)) == load_saved(text.encode())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("lables: {}", ["mine.yaml:2: lables: unknown key", "Did you mean labels?", "Allowed: version"]),
        ("kubelet:\n  kubeApiQps: 5", ["mine.yaml:3: kubelet.kubeApiQps", "Did you mean kubeAPIQPS?"]),
        ("writers: {npd: {conditions: {A: {mesage: x}}}}", ["writers.npd.conditions.A.mesage", "mean message?"]),
        ("labels: {a: {oneof: [x]}}", ["labels.a.oneof", "Did you mean oneOf?"]),
        ("labels:\n  a: x\n  a: y", ["mine.yaml:4: labels.a: the key is given twice"]),
        ("labels: {a: two words}", ["labels.a: 'two words' is not a label value"]),
        ("labels: {'a b': x}", ["'a b' is not a key"]),
        ("labels: [a]", ["labels: should be a map, not a list"]),
        ("taints: [{key: a, effect: Never}]", ["taints[0].effect", "'NoSchedule', 'PreferNoSchedule' or 'NoExecute'"]),
        ("taints: [a=b]", ["is not a taint such as"]),
        ("machine: {maxPods: many}", ["machine.maxPods: should be a whole number, not 'many'"]),
        ("machine: {memory: 16 GB}", ["machine.memory", "is not a quantity"]),
        ("machine: {instanceType: m5.xlrge}", ["Did you mean m5.xlarge", "machine.cpu=8"]),
        ("machine: {instanceType: D8s_v5}", ["Standard_D8s_v5"]),
        ("reserved: gcp", ["reserved: 'gcp' is not a rule", "gke, eks, eks-tiers"]),
        ("name: n-${indx}", ["name: unknown placeholder ${indx}", "Did you mean index?"]),
        ("name: n-${hex}", ["give a length"]),
        ("name: n-${index", ["is not a placeholder"]),
        ("variables: {a: '${b}', b: '${a}'}", ["is defined by itself"]),
        ("variables: {zone: x}", ["variables.zone", "built-in placeholder"]),
        ("zones: {a: 0}", ["weight above 0"]),
        ("images: [{names: [x]}]", ["images[0]: `names` needs a `size`"]),
        ("pools:\n  a:\n    lables: {}", ["mine.yaml:4: pools.a.lables"]),
        ("pools: {a: {weight: 0}}", ["weight above 0"]),
        ("pools: [a]", ["pools: should be a map"]),
        ("pools: {Big_One: {}}", ["'Big_One' is not a name"]),
        ("pools: {a: {pools: {b: {}}}}", ["cannot have pools of its own"]),
        ("extends: gek", ["mine.yaml: extends: no profile or file is named 'gek'", "Did you mean gke?"]),
        ("labels:\n\ta: b", ["mine.yaml:3: not valid YAML"]),
        ("---\nversion: 1", ["holds 2 YAML documents"]),
        ("a: " + "[" * 40 + "]" * 40, ["nested more than 32 levels"]),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(28)),
            ["more than 500,000 values"],
        ),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_mistake_is_named(text, words):
    with pytest.raises(InputError) as error:
        parse(text)
    assert [word for word in words if word not in str(error.value)] == [], error.value


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "a profile is a YAML map"),
        (b"name: x", "start the file with `version: 1`"),
        (b"version: 2", "reads profiles of version 1, not 2"),
        (b'{"apiVersion": "v1", "kind": "List", "items": []}', "profile learn"),
        ("version: 1\ndescription: Zoë".encode("latin-1"), "not UTF-8"),
    ],
)
def test_what_is_no_profile_is_refused(data, words):
    with pytest.raises(InputError, match=words):
        load_saved(data)


def test_extends_merges_maps_replaces_lists_and_removes_nulls(tmp_path):
    (tmp_path / "base.yaml").write_text("version: 1\nlabels: {a: 1, b: 2}\ntaints: [a:NoSchedule]\nzones: {x: 1}\n")
    (tmp_path / "mine.yaml").write_text(
        "version: 1\nextends: base.yaml\nlabels: {b: null, c: 3}\ntaints: [b:NoExecute]\nzones: {y: 1}\n"
    )
    profile = load_profile(str(tmp_path / "mine.yaml"))
    assert {key: value for key, value in profile.labels.items() if "/" not in key} == {"a": "1", "c": "3"}
    assert [taint.key for taint in profile.taints] == ["b"]
    assert profile.zones == {"y": 1}


def test_a_mistake_is_traced_to_the_file_or_flag_that_made_it(tmp_path):
    (tmp_path / "base.yaml").write_text("version: 1\nmachine:\n  cpu: lots\n")
    (tmp_path / "mine.yaml").write_text("version: 1\nextends: base.yaml\nmachine: {memory: 4Gi}\n")
    with pytest.raises(InputError, match=r"base.yaml:3: machine.cpu.*\n--set machine.maxPods=-1: machine.maxPods"):
        load_profile(str(tmp_path / "mine.yaml"), ["machine.maxPods=-1"])


def test_a_circle_of_extends_is_refused(tmp_path):
    (tmp_path / "a.yaml").write_text("version: 1\nextends: b.yaml\n")
    (tmp_path / "b.yaml").write_text("version: 1\nextends: a.yaml\n")
    with pytest.raises(InputError, match="leads back"):
        load_profile(str(tmp_path / "a.yaml"))


def test_set_takes_dotted_keys_json_text_lists_and_null():
    profile = load_profile(
        "gce-realistic",
        [
            "labels.example.com/v=1.30",
            'annotations.example.com/config={"a": [1]}',
            "labels.tier={oneOf: [a, b]}",
            "zones=[x, y]",
            "daemonSets.fluentd=null",
            "machine.capacity.example.com/dongle=2",
            r"csiDrivers.disk\.example\.com.maxVolumes=4",
            "kubelet.nodeStatusReportFrequency=1m",
        ],
    )
    assert profile.labels["example.com/v"] == "1.30"
    assert profile.annotations["example.com/config"] == '{"a": [1]}'
    assert profile.labels["tier"].one_of == {"a": 1, "b": 1}
    assert profile.zones == {"x": 1, "y": 1}
    assert list(profile.daemon_sets) == ["kube-proxy", "node-problem-detector"]
    assert profile.machine.capacity == {"example.com/dongle": "2"}
    assert profile.csi_drivers["disk.example.com"].max_volumes == 4
    assert profile.kubelet.node_status_report_frequency == 60


def test_a_changed_label_stays_with_its_writer():
    profile = load_profile("gke", ["labels.cloud.google.com/private-node=true", "labels.topology.gke.io/zone=null"])
    assert profile.writers["gcp-controller-manager"].labels["cloud.google.com/private-node"] == "true"
    assert "cloud.google.com/private-node" not in profile.labels
    assert profile.csi_drivers["pd.csi.storage.gke.io"].topology == {}


def test_one_part_of_a_named_rule_can_be_changed():
    reserved = load_profile("eks", ["reserved.memory=2Gi"]).reserved
    assert [each.fixed for each in reserved.memory] == ["2Gi"]
    assert reserved.cpu == load_profile("eks").reserved.cpu


def test_pools_inherit_and_the_command_line_wins():
    profile = parse(
        "extends: gke\nlabels: {team: a}\npools:\n  plain:\n  other: {extends: eks, weight: 3, machine: {maxPods: 5}}",
        "machine.maxPods=7",
        "pools.plain.machine.maxPods=9",
    )
    plain, other = profile.pools.values()
    assert (plain.weight, plain.labels["team"], plain.machine.max_pods) == (1, "a", 9)
    assert (other.weight, other.labels["team"], other.machine.max_pods) == (3, "a", 7)
    assert list(other.writers) == ["aws-cloud-controller-manager"]
    assert pickle.loads(pickle.dumps(profile)) == profile


def test_an_instance_type_replaces_figures_given_by_hand():
    machine = load_profile("kubemark", instance_type="m5.large").machine
    assert (machine.instance_type, machine.capacity) == ({"m5.large": 1}, {})


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        (["machine.maxPods=9"], {"cpu": "2", "capacity": {"cpu": "1", "memory": "3Gi"}, "allocatable": {"cpu": "1"}}),
        (["machine.instanceType=m5.large"], {"cpu": None, "capacity": {"pods": "5"}, "allocatable": {}}),
        (["machine.cpu=7", "machine.instanceType=m5.large"], {"cpu": "7", "capacity": {"pods": "5"}}),
        (["machine.capacity.cpu=8"], {"capacity": {"cpu": "8", "memory": "3Gi", "pods": "5"}, "allocatable": {}}),
    ],
)
def test_an_inherited_exact_figure_does_not_hide_a_change(overrides, expected):
    text = "machine: {cpu: 2, capacity: {cpu: 1, memory: 3Gi, pods: 5}, allocatable: {cpu: 1}}"
    assert parse(text, *overrides).machine.model_dump(include=set(expected)) == expected


def test_a_pool_keeps_the_figures_of_its_own_file():
    profile = parse("machine: {capacity: {cpu: 3}}\npools: {a: {machine: {instanceType: m5.large}}}")
    assert profile.pools["a"].machine.capacity == {"cpu": "3"}


def test_image_sizes_are_keyed_by_full_name():
    sizes = parse("imageSizes: {'nginx:1.27': 1Mi, team/app: 2k, 'localhost:5000/app': 3}").image_sizes
    assert sizes == {"docker.io/library/nginx:1.27": 2**20, "docker.io/team/app": 2000, "localhost:5000/app": 3}


def test_kubemarks_flags():
    overrides = kubemark_overrides("a.io/b=1.30, c=", "k=v:NoSchedule,j:NoExecute", 7, "nvidia.com/gpu=2,cpu=4")
    profile = load_profile("kubemark", overrides)
    assert (profile.labels["a.io/b"], profile.labels["c"], profile.machine.max_pods) == ("1.30", "", 7)
    assert [(t.key, t.value, t.effect) for t in profile.taints] == [("k", "v", "NoSchedule"), ("j", "", "NoExecute")]
    assert profile.machine.capacity == {"cpu": "4", "memory": "3840Mi", "nvidia.com/gpu": "2"}
    with pytest.raises(InputError, match="--node-labels a: write KEY=VALUE"):
        kubemark_overrides("a", None, None, None)
