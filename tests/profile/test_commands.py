import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from hollownode.profile.built_in import built_in_profiles
from tests.profile.command import hollownode
from tests.profile.saving import load_saved


@pytest.mark.parametrize("count", [0, 3])
def test_json_and_yaml_hold_the_same_list(count):
    as_json, as_yaml = (
        hollownode("generate", "nodes", "--nodes", count, "-o", kind).stdout for kind in ("json", "yaml")
    )
    assert json.loads(as_json) == yaml.safe_load(as_yaml)
    assert (json.loads(as_json)["kind"], len(json.loads(as_json)["items"])) == ("List", count)


@pytest.mark.parametrize("output", ["json", "yaml"])
def test_kubectl_creates_nodes_of_every_profile(kubectl, tmp_path, output):
    pools = {name: {"extends": name, "name": name + "-${index}"} for name in built_in_profiles()}
    tricky = {f"n{at}": text for at, text in enumerate(["y", "n", "1e3", "12e45", "0o7", "089", "1_000", "1.30", ""])}
    (tmp_path / "all.yaml").write_text(json.dumps({"version": 1, "labels": tricky, "pools": pools}))
    text = hollownode(
        "generate", "nodes", "--profile", tmp_path / "all.yaml", "--nodes", len(pools), "-o", output
    ).stdout
    created = kubectl("create", "--dry-run=server", "--validate=strict", "-f", "-", "-o", "yaml", stdin=text)
    nodes = list(yaml.load_all(created, yaml.CBaseLoader))
    assert len(nodes) == len(pools)
    assert all(node["metadata"]["labels"].items() >= tricky.items() for node in nodes)


def test_too_many_nodes_are_refused_before_any_is_printed():
    done = hollownode("generate", "nodes", "--set", "name=n-${hex:1}", "--nodes", 17, code=2)
    assert (done.stdout, "can have 16 nodes" in done.stderr) == ("", True)


def test_list():
    assert [line.split()[0] for line in hollownode("profile", "list").stdout.splitlines()] == list(built_in_profiles())


def test_show_explains_the_reservation():
    text = hollownode("profile", "show", "eks", "--instance-type", "m5.xlarge").stdout
    assert "893Mi  255Mi + 11Mi x 58 ENI pods" in text


def test_validate_reports_every_file(tmp_path):
    (tmp_path / "a.yaml").write_text("version: 1\nzone: a\n")
    (tmp_path / "b.yaml").write_text("version: 1\nname: Big-${index}\n")
    errors = hollownode("profile", "validate", tmp_path / "a.yaml", "gke", tmp_path / "b.yaml", code=2).stderr
    assert "a.yaml:2: zone: unknown key. Did you mean zones?" in errors
    assert "gke is valid" in errors
    assert "b.yaml: name:" in errors


def test_the_schema_accepts_our_profiles_and_examples_and_refuses_mistakes():
    validator = jsonschema.Draft202012Validator(json.loads(hollownode("profile", "schema").stdout))
    manual = (Path(__file__).parents[2] / "docs" / "profiles.md").read_text()
    examples = [block.partition("```")[0] for block in manual.split("```yaml\n")[1:]]
    examples = [text if "version: 1" in text else f"version: 1\n{text}" for text in examples]
    for text in examples:
        load_saved(text.encode())
    for text in examples + [path.read_text() for path in built_in_profiles().values()]:
        validator.validate(yaml.safe_load(text))
    for mistake in ({}, {"version": 1, "lables": {}}, {"version": 1, "machine": {"maxPods": "many"}}):
        assert not validator.is_valid(mistake)


@pytest.mark.parametrize("command", ["profile validate minimal", "generate nodes", "run --sandbox --duration 1s"])
def test_every_command_refuses_an_unknown_kind_of_fault(command):
    done = hollownode(*command.split(), "--set", "faults=[{kind: not-redy, meanTimeBetween: 1h}]", code=2)
    assert "Did you mean not-ready?" in done.stderr
