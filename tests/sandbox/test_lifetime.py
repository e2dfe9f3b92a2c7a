import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hollownode.errors import InputError
from hollownode.sandbox import LocalControlPlane, SandboxOptions
from tests.support import Kubectl, eventually

pytestmark = pytest.mark.control_plane


def running(group):
    """The live processes of a process group."""
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, its_group = path.read_text().rpartition(")")[2].split()[:3]
        except OSError:
            continue
        if int(its_group) == group and state != "Z":
            found.append(path.parent.name)
    return found


def test_two_start_at_once_and_neither_ctrl_c_nor_kill_9_leaves_anything():
    command = [sys.executable, "-m", "hollownode", "sandbox"]
    owners = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True, process_group=0) for _ in range(2)]
    try:
        directories = [Path(owner.stdout.readline().strip()).parent for owner in owners]
        groups = [os.getpgid(json.loads((d / "components.json").read_text())["etcd"]["pid"]) for d in directories]
        assert [len(running(group)) for group in groups] == [5, 5]
        assert not {owner.pid for owner in owners} & set(groups)
        os.killpg(owners[0].pid, signal.SIGINT)
        assert owners[0].wait(30) == 0
        assert len(running(groups[1])) == 5
    finally:
        for owner in owners:
            owner.kill()
            owner.communicate()
    eventually(lambda: not any(map(running, groups)) and not any(d.exists() for d in directories), 10)


def test_a_kept_directory_of_any_length_is_locked_and_resumed(tmp_path):
    options = SandboxOptions(directory=tmp_path / ("long name " * 12), controllers=False)
    with LocalControlPlane(options) as first:
        Kubectl(first)("create", "namespace", "kept")
        with pytest.raises(InputError, match="another sandbox is running"), LocalControlPlane(options):
            pass
        first.stop_apiserver()
        with pytest.raises(AssertionError, match="refused"):
            Kubectl(first)("get", "--raw", "/readyz")
        first.start_apiserver()
        assert Kubectl(first)("get", "--raw", "/readyz") == "ok"
    with LocalControlPlane(options) as second:
        assert Kubectl(second)("get", "namespace", "kept", "-o", "name") == "namespace/kept\n"


def test_a_directory_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "admin.conf").write_text("mine")
    with pytest.raises(InputError, match="other files"), LocalControlPlane(SandboxOptions(directory=tmp_path)):
        pass
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_component_that_fails_is_quoted():
    sandbox = LocalControlPlane(SandboxOptions(flags=["kube-apiserver:no-such-flag"]))
    with pytest.raises(InputError, match=r"kube-apiserver did not start.*unknown flag: --no-such-flag"), sandbox:
        pass
    assert not sandbox.directory.exists()
