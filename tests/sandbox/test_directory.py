"""A kept directory: what others can read of it, and what a full disk or damage does to it."""

import os
import re

import pytest
from cryptography import x509

from hollownode.errors import HollownodeError, InputError
from hollownode.sandbox import LocalControlPlane, SandboxOptions
from hollownode.sandbox.credentials import write_pki
from hollownode.sandbox.directory import prepare_audit_log
from hollownode.sandbox.logs import ComponentLog
from tests.limits import files_of_at_most
from tests.support import Kubectl, eventually


def cut(path, size):
    path.write_bytes(path.read_bytes()[:size])


def open_to_others(directory):
    return {path.name for path in directory.iterdir() if path.stat().st_mode & 0o077}


@pytest.mark.control_plane
def test_a_directory_comes_through_a_full_disk_and_damage_and_keeps_its_secrets(tmp_path):
    tmp_path.chmod(0o755)
    audit_log = tmp_path / "audit.log"
    flags = ["kube-apiserver:audit-log-maxsize=1"]
    options = SandboxOptions(directory=tmp_path, controllers=False, audit_log=audit_log, flags=flags)
    for size, chosen, sentence in (
        (0, options, "cannot write .*egress.yaml"),
        (1000, options, "cannot write .*audit-policy.yaml"),
        (1000, SandboxOptions(directory=tmp_path, controllers=False), "cannot write .*sa.key"),
        (2**20, options, "etcd exited"),
    ):
        with pytest.raises(HollownodeError, match=sentence), files_of_at_most(size), LocalControlPlane(chosen):
            pass

    # Version 0.1.0 left empty keys after a full disk, and went on to start etcd. Its logs were open to all.
    cut(tmp_path / "sa.key", 0)
    (tmp_path / "audit-2026-01-02T03-04-05.678.log").touch()
    for path in (*tmp_path.glob("*.log"), *tmp_path.glob("*.key"), tmp_path / "etcd"):
        path.chmod(0o755)
    with LocalControlPlane(options) as sandbox:
        for name in "ab":
            large = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}, "data": {"x": "x" * 600_000}}
            Kubectl(sandbox)("create", "-f", "-", stdin=large)
        eventually(lambda: len(list(tmp_path.glob("audit*.log"))) == 3)
        public = r".*\.(crt|yaml|json|lock)|kubectl-cache"
        assert not {name for name in open_to_others(tmp_path) if not re.fullmatch(public, name)}

    for name, voided in (("sa.key", "service account tokens"), ("ca.key", "certificates")):
        cut(tmp_path / name, 100)
        with pytest.raises(InputError, match=f"{name} is damaged; restore it, or delete it .* voids the {voided}"):
            write_pki(tmp_path)
        assert (tmp_path / name).stat().st_size == 100
        (tmp_path / name).unlink()
    cut(tmp_path / "etcd-ca.key", 0)
    with LocalControlPlane(options) as sandbox:
        assert Kubectl(sandbox)("get", "configmap", "a", "-o", "name") == "configmap/a\n"


@pytest.mark.parametrize("size", [0, 100])
def test_keys_that_nothing_depends_on_yet_are_made_anew(tmp_path, size):
    write_pki(tmp_path)
    for path in tmp_path.glob("*.key"):
        cut(path, size)
    authority = write_pki(tmp_path)
    assert authority.pair.certificate == (tmp_path / "ca.crt").read_bytes()
    assert all(path.read_bytes().endswith(b"PRIVATE KEY-----\n") for path in tmp_path.glob("*.key"))


def test_an_authority_whose_certificate_is_cut_still_vouches_for_what_it_signed(tmp_path):
    issued = x509.load_pem_x509_certificate(write_pki(tmp_path).issue("user").certificate)
    cut(tmp_path / "ca.crt", 100)
    write_pki(tmp_path)
    issued.verify_directly_issued_by(x509.load_pem_x509_certificate((tmp_path / "ca.crt").read_bytes()))


def test_a_whole_key_of_the_wrong_kind_is_not_replaced(tmp_path):
    write_pki(tmp_path)
    (tmp_path / "ca.key").write_bytes(rsa_key := (tmp_path / "sa.key").read_bytes())
    with pytest.raises(InputError, match=r"cannot use .*ca\.key"):
        write_pki(tmp_path)
    assert (tmp_path / "ca.key").read_bytes() == rsa_key


def test_only_the_audit_log_and_its_rotated_files_are_closed(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name in ("a[1].log", "a[1]-2026-01-02T03-04-05.678.log", "a[1]-notes.log", "pipe"):
        (tmp_path / name).touch()
        (tmp_path / name).chmod(0o644)
    for name in ("a[1].log", "new.log", "pipe"):
        prepare_audit_log(tmp_path / name)
    assert open_to_others(tmp_path) == {"a[1]-notes.log", "pipe"}


@pytest.mark.parametrize(
    ("written", "explanation"),
    [
        (b"", "its log is empty"),
        (b"starting\npanic: bad page\n\ngoroutine 1:\n\tmain.go:28 +0x20\n", "its log ends: panic: bad page"),
        (b"panic: create wal error: no space left on device\n\tmain.go:28\n", "is too full: free some space"),
    ],
)
def test_a_failure_is_explained_from_this_runs_log(tmp_path, written, explanation):
    (tmp_path / "etcd.log").write_text("panic: of an earlier run\n")
    log = ComponentLog(tmp_path / "etcd.log")
    with log.open() as file:
        file.write(written)
    assert explanation in log.explain()
