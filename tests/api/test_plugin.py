"""The pytest plugin, as a project that has installed hollownode meets it. Each test runs a pytest of its own."""

import contextlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

WATCHED_PYTEST = """
import json, sys

STARTS = {"subprocess.Popen", "os.fork", "os.forkpty", "os.posix_spawn", "os.exec", "os.system"}
started = []
sys.addaudithook(lambda event, _: event in STARTS and started.append(event))

import pytest

code = pytest.main(sys.argv[1:])
print(json.dumps({"modules": list(sys.modules), "started": started}))
sys.exit(code)
"""

FLEET_TESTS = """
import json
from pathlib import Path

import pytest
from kubernetes import client, config

from hollownode import Sandbox


@pytest.fixture(autouse=True)
def record(request, worker_id, hollownode_cluster, hollownode_fleet):
    assert isinstance(hollownode_cluster, Sandbox)
    with config.new_client_from_config(hollownode_cluster.kubeconfig) as api:
        nodes = client.CoreV1Api(api).list_node().items
    seen = {
        "worker": worker_id,
        "kubeconfig": hollownode_cluster.kubeconfig,
        "fleet": hollownode_fleet.name,
        "labels": [node.metadata.labels for node in nodes],
        "ready": [one.status for node in nodes for one in node.status.conditions if one.type == "Ready"],
    }
    Path(f"{request.node.name}.json").write_text(json.dumps(seen))


@pytest.mark.xdist_group("one")
@pytest.mark.hollownode("minimal", nodes=2)
def test_failing():
    pytest.fail("on purpose")


@pytest.mark.xdist_group("one")
@pytest.mark.hollownode("eks", nodes=1, instance_type="c5.large")
def test_next():
    pass


@pytest.mark.xdist_group("other")
@pytest.mark.hollownode("minimal", 3, name="chosen")
def test_elsewhere():
    pass
"""

# Arguments are checked before the kubeconfig is read, so no cluster is needed.
BAD_MARKER_TEST = """
import pytest

import hollownode


@pytest.fixture(scope="session")
def hollownode_cluster():
    return hollownode.Cluster("absent.conf")


@pytest.mark.hollownode({arguments})
def test_it(hollownode_fleet):
    pass
"""


def run_python(project, tests, *arguments):
    """Runs in a project that holds these tests, with `tmp` in it for temporary files."""
    (project / "tmp").mkdir(exist_ok=True)
    (project / "pytest.ini").write_text("[pytest]\naddopts = --strict-markers --basetemp=basetemp\n")
    (project / "test_it.py").write_text(tests)
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    env["TMPDIR"] = str(project / "tmp")
    return subprocess.run([sys.executable, *arguments], cwd=project, env=env, capture_output=True, text=True)


def processes_in(folder):
    """A fleet works in the folder of its caller, and a control plane in its temporary directory."""
    found = []
    for link in Path("/proc").glob("[0-9]*/cwd"):
        with contextlib.suppress(OSError):
            if link.readlink().is_relative_to(folder):
                found.append(link.with_name("cmdline").read_text())
    return found


def test_it_imports_next_to_nothing_and_starts_nothing_where_no_test_uses_it(tmp_path):
    def watch(*options):
        done = run_python(tmp_path, "def test_it(): pass", "-c", WATCHED_PYTEST, *options)
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout.splitlines()[-1])

    without, with_it = watch("-p", "no:hollownode"), watch()
    assert set(with_it["modules"]) - set(without["modules"]) == {
        "hollownode",
        "hollownode.errors",
        "hollownode.testing",
    }
    assert with_it["started"] == []


@pytest.mark.control_plane
def test_under_xdist_each_worker_has_a_sandbox_and_each_test_a_fleet_and_nothing_is_left(tmp_path):
    done = run_python(tmp_path, FLEET_TESTS, "-m", "pytest", "-n", "2", "--dist", "loadgroup")
    assert re.search(r"= 1 failed, 2 passed(, \d+ warnings?)? in ", done.stdout), done.stdout + done.stderr
    assert "Failed: on purpose" in done.stdout
    failing, following, elsewhere = (
        json.loads((tmp_path / f"test_{name}.json").read_text()) for name in ("failing", "next", "elsewhere")
    )

    assert failing["worker"] == following["worker"] != elsewhere["worker"]
    assert failing["kubeconfig"] == following["kubeconfig"] != elsewhere["kubeconfig"]

    # Each test listed all of its cluster's nodes, so the failing test's were gone when the next began.
    for seen, size in ((failing, 2), (following, 1), (elsewhere, 3)):
        assert [labels["hollownode.io/fleet"] for labels in seen["labels"]] == [seen["fleet"]] * size
        assert seen["ready"] == ["True"] * size
    assert failing["fleet"] != following["fleet"]
    assert following["labels"][0]["node.kubernetes.io/instance-type"] == "c5.large"
    assert elsewhere["fleet"] == "chosen"

    assert Path(failing["kubeconfig"]).is_relative_to(tmp_path / "tmp")
    assert list((tmp_path / "tmp").iterdir()) == []
    assert processes_in(tmp_path) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("nodes='many'", "nodes='many': input should be a valid integer"),
        ("node=3", "node=3: unexpected keyword argument"),
        ("'ekss'", "no profile or file is named 'ekss'. Did you mean eks?"),
    ],
)
def test_a_bad_argument_of_the_marker_is_explained(tmp_path, arguments, message):
    done = run_python(tmp_path, BAD_MARKER_TEST.format(arguments=arguments), "-m", "pytest")
    assert "= 1 error in " in done.stdout, done.stdout + done.stderr
    assert re.search(rf"^E +hollownode\.errors\.InputError: .*{re.escape(message)}", done.stdout, re.M), done.stdout
