import gzip
import json

import pytest
import yaml

from hollownode.inventory import streaming
from hollownode.inventory.streaming import stream_objects
from tests.clone.objects import controller, node, pod
from tests.support import hollownode

OBJECTS = [node("a"), node("b"), controller("Deployment", "web"), pod("p", "a")]
LIST = {"apiVersion": "v1", "items": OBJECTS, "kind": "List"}
TYPED = [
    {"kind": f"{one['kind']}List", "items": [{key: one[key] for key in one.keys() - {"kind", "apiVersion"}}]}
    for one in OBJECTS
]
LOG = '==== START logs for container c of pod a/b ====\n{"kind": "Pod"\n==== END logs for container c of pod a/b ====\n'
FORMS = {
    "a list": json.dumps(LIST, indent=4).encode(),
    "an array": json.dumps(OBJECTS).encode(),
    "JSON lines": "\n".join(map(json.dumps, OBJECTS)).encode(),
    "typed lists": "".join(json.dumps(one, sort_keys=True) for one in TYPED).encode(),
    "cluster-info dump": LOG.join(map(json.dumps, TYPED)).encode(),
    "a warning first": b"Warning: v1 Endpoints is deprecated\n" + json.dumps(LIST).encode(),
    "PowerShell's": json.dumps(LIST, indent=4).replace("\n", "\r\n").encode("utf-16"),
    "gzip": gzip.compress(json.dumps(LIST).encode()),
    "a YAML list": yaml.safe_dump(LIST).encode(),
    "YAML documents": b"# Source: chart\n---\n" + yaml.safe_dump_all(OBJECTS).encode(),
    "typed YAML lists": yaml.safe_dump_all(TYPED).encode(),
}


@pytest.mark.parametrize("chunk", [60, 2**20])
@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_dump_gives_the_same_objects(form, chunk, tmp_path, monkeypatch):
    monkeypatch.setattr(streaming, "_CHUNK", chunk)
    (tmp_path / "dump").write_bytes(FORMS[form])
    found = [(kind, obj["metadata"], obj["spec"]) for kind, obj in stream_objects(str(tmp_path / "dump"))]
    assert found == [(obj["kind"], obj["metadata"], obj["spec"]) for obj in OBJECTS]


def test_folders_files_and_standard_input_add_up_and_overlap(tmp_path):
    (tmp_path / "dump/shop").mkdir(parents=True)
    (tmp_path / "dump/shop/pods.json").write_text(json.dumps(LIST))
    (tmp_path / "dump/shop/logs.txt").write_text("{")
    done = hollownode(
        "clone", tmp_path / "dump", "-", "-o", tmp_path / "twin", input=json.dumps([node("a"), node("c")])
    )
    assert (done.returncode, done.stdout) == (0, "") and "3 nodes and 2 pods" in done.stderr
    assert hollownode("scenario", "validate", tmp_path / "twin/scenario.yaml").returncode == 0


def test_edited_files_are_replaced_only_when_asked(tmp_path):
    (tmp_path / "scenario.yaml").write_text("mine")
    done = hollownode("clone", "-", "-o", tmp_path, input=json.dumps(LIST))
    assert (done.returncode, [file.read_text() for file in tmp_path.iterdir()]) == (2, ["mine"])
    assert hollownode("clone", "-", "-o", tmp_path, "--overwrite", input=json.dumps(LIST)).returncode == 0
    done = hollownode("clone", tmp_path, "-o", tmp_path, "--overwrite")
    assert done.returncode == 2 and "also to be read" in done.stderr


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "found no Nodes or workloads"),
        (b"NAME   READY\nweb    1/1\n", "save it with -o json"),
        (FORMS["a list"][:-200], "line "),
        (FORMS["gzip"][:-20], "cut gzip"),
        (b"[" * 100_000, "nests deeper"),
        (b"a: [", "line 2"),
        (b"\xff\x80\x81abc", "not UTF-8"),
        (
            json.dumps(controller("Deployment", "web", replicas="many")).encode(),
            "'shop/web': spec.replicas should be a whole",
        ),
        (b'{"kind": "Deployment", "metadata": {"name": "web"}, "spec": {}}', "lacks 'template'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_explained_and_writes_nothing(content, reason, tmp_path):
    (tmp_path / "dump").write_bytes(content)
    done = hollownode("clone", tmp_path / "dump", "-o", tmp_path / "twin")
    assert done.returncode == 2 and reason in done.stderr and not (tmp_path / "twin").exists()
