import json
from pathlib import Path

import pytest

from hollownode.errors import InputError
from hollownode.inventory.sources import nodes_of
from tests.inventory import clusters
from tests.inventory.clusters import cluster, condition, manager
from tests.profile.command import hollownode


def compare(*arguments, **options):
    result = json.loads(hollownode("compare", *arguments, "-o", "json", **options).stdout)
    return result, {row["section"]: row for row in result["sections"]}


def save(path, nodes):
    path.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": nodes}))
    return path


def compact(value):
    return len(json.dumps(value, separators=(",", ":")))


def test_kubemark_lacks_every_item_of_the_known_gap():
    result, rows = compare("kubemark", "gce-realistic", "--encoding", "kubectl")
    gap = {name: row["b"] - row["a"] for name, row in rows.items()}
    assert (gap["condition KernelDeadlock"], gap["condition NetworkUnavailable"]) == (330, 336)
    assert gap["labels"] + gap["annotations"] > 340
    assert gap["images"] > 570
    assert gap["nodeInfo"] + gap["addresses"] > 300
    lacks = result["a"]["lacks"]
    assert "topology.kubernetes.io/zone" in lacks["labels"]
    assert "ExternalIP" in lacks["addresses"]
    assert "registry.k8s.io/kube-proxy" in lacks["images"]
    assert result["b"]["lacks"] == {}


def test_two_dumps_differ_by_exactly_what_was_added(tmp_path):
    (node,) = cluster(clusters.aws, 1)
    before, size = save(tmp_path / "a.json", [node]), compact(node)
    node["metadata"]["labels"]["team"] = "web"
    node["status"]["conditions"].append(added := condition("Swap", "False", "NoSwap", "no swap"))
    result, rows = compare(before, save(tmp_path / "b.json", [node]))
    assert (rows["total"]["a"], rows["total"]["b"]) == (size, compact(node))
    assert rows["labels"]["b"] - rows["labels"]["a"] == len(',"team":"web"')
    assert rows["condition Swap"] == {"section": "condition Swap", "a": 0, "b": compact(added) + 1, "ratio": None}
    assert rows["images"]["ratio"] == 1
    assert result["a"]["lacks"] == {"labels": ["team"], "conditions": ["Swap"]}


def test_managed_fields_count_only_when_both_sides_show_them(tmp_path):
    (node,) = cluster(clusters.aws, 1)
    hidden = save(tmp_path / "hidden.json", [node])
    node["metadata"]["managedFields"] = [manager("kubelet", labels=node["metadata"]["labels"])]
    shown = save(tmp_path / "shown.json", [node])
    result, rows = compare(hidden, shown)
    assert (result["managedFieldsCounted"], rows["total"]["ratio"], result["a"]["lacks"]) == (False, 1, {})
    result, rows = compare(shown, shown)
    assert (result["managedFieldsCounted"], rows["total"]["a"]) == (True, compact(node))


def test_a_learned_profile_is_like_its_dump_on_standard_input(tmp_path):
    dump = json.dumps(cluster(clusters.aws, 5))
    learned = hollownode("profile", "learn", "-o", tmp_path / "mine.yaml", stdin=dump)
    assert (learned.stdout, "topology.kubernetes.io/zone=eu-west-1a" in learned.stderr) == ("", True)
    result, rows = compare("-", tmp_path / "mine.yaml", stdin=dump)
    assert rows["total"]["ratio"] == pytest.approx(1, abs=0.03)
    assert result["b"]["lacks"].keys() <= {"images"}


def test_the_table_has_the_figures_and_what_is_lacking():
    _, rows = compare("kubemark", "eks", "--encoding", "protobuf")
    text = hollownode("compare", "kubemark", "eks", "--encoding", "protobuf").stdout
    total = next(line.split() for line in text.splitlines() if line.startswith("total"))
    assert total[1:3] == [f"{rows['total'][side]:,}" for side in "ab"]
    assert "eks.amazonaws.com/nodegroup" in text.partition("A lacks:")[2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(("gek", "eks"), "Did you mean gke"), (("-", "-"), "only one side"), (("gke", "eks", "--html", "x"), "--html")],
)
def test_a_mistake_is_named(arguments, message):
    assert message in hollownode("compare", *arguments, code=2).stderr


MEASUREMENT = Path(__file__).parents[1] / "measure" / "version-1.json"


def test_files_without_nodes_are_passed_over_among_others(tmp_path):
    dump = save(tmp_path / "nodes.json", cluster(clusters.aws, 2))
    others = {"pods.json": '{"kind": "Pod"}', "empty.yaml": "", "tool.json": '{"version": "2.1"}'}
    for name, text in (others := others | {"run.json": MEASUREMENT.read_text()}).items():
        (tmp_path / name).write_text(text)
    learned = hollownode("profile", "learn", *tmp_path.iterdir())
    compared = hollownode("compare", tmp_path, dump, "-o", "json")
    assert ("Learned from 2 nodes" in learned.stdout, json.loads(compared.stdout)["a"]["nodes"]) == (True, 2)
    for done in (learned, compared):
        said = " ".join(done.stderr.split())
        assert (said.count("so it is passed over"), [name for name in others if name not in said]) == (4, [])


@pytest.mark.parametrize(
    ("first", "second", "message"),
    [
        ("", "{}", "a is empty; .*b holds no Node; give"),
        ('{"kind": "Node"}', '{"kind": "No', "cannot read .*b as JSON"),
    ],
)
def test_some_file_must_have_nodes_and_none_may_be_damaged(tmp_path, first, second, message):
    (tmp_path / "a").write_text(first)
    (tmp_path / "b").write_text(second)
    with pytest.raises(InputError, match=message):
        list(nodes_of(f"{tmp_path}/*", None, None, "hollow", pytest.fail))


def test_other_files_among_measurements_are_passed_over(tmp_path):
    (tmp_path / "run.json").write_text(MEASUREMENT.read_text())
    (tmp_path / "notes.yaml").write_text("ran: yesterday")
    assert (
        "notes.yaml is not a measurement, so it is passed over" in hollownode("compare", tmp_path, MEASUREMENT).stderr
    )
    assert "compare like with like" in hollownode("compare", "gke", MEASUREMENT, code=2).stderr


def test_a_measurement_may_come_from_standard_input():
    result = json.loads(hollownode("compare", "-", MEASUREMENT, "-o", "json", stdin=MEASUREMENT.read_text()).stdout)
    assert (result["match"], result["a"][0]["nodes"]) == (True, 12)
