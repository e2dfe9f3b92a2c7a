import sys

import pytest

from hollownode.errors import HollownodeError, InputError
from hollownode.sandbox import binaries, flags

NAMES = ["etcd", "kube-apiserver"]


def programs(folder, version, names=NAMES):
    folder.mkdir(parents=True)
    for name in names:
        (folder / name).write_text(f"#!/bin/sh\necho Kubernetes v{version}\n")
        (folder / name).chmod(0o755)
    return folder


@pytest.mark.parametrize(
    ("version", "place"), [(None, "assets"), ("v1.33.2", "assets"), ("1.32", "path"), ("1.3", "cache")]
)
def test_the_first_place_with_the_version_wins(tmp_path, monkeypatch, version, place):
    monkeypatch.setenv("KUBEBUILDER_ASSETS", str(programs(tmp_path / "assets", "1.33.2")))
    monkeypatch.setenv("PATH", str(programs(tmp_path / "path", "1.32.0")))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (programs(tmp_path / "cache/hollownode/kubernetes-1.3/bin", "1.3.0").parent / "complete").touch()
    assert binaries.find(NAMES, None, version)["etcd"].is_relative_to(tmp_path / place)


@pytest.mark.parametrize(
    ("names", "version", "message"),
    [
        (["kube-apiserver"], None, "lacks etcd"),
        (NAMES, "1.30", "holds Kubernetes 1.34.3, not 1.30"),
        (NAMES, "latest", "not a Kubernetes version"),
    ],
)
def test_a_given_folder_is_never_passed_over(tmp_path, names, version, message):
    with pytest.raises(InputError, match=message):
        binaries.find(NAMES, programs(tmp_path / "bin", "1.34.3", names), version)


@pytest.mark.parametrize(
    ("version", "expected"),
    [((3, 4, 16), False), ((3, 4, 31), True), ((3, 5, 12), False), ((3, 5, 13), True), ((3, 6, 0), True)],
)
def test_which_etcd_reports_watch_progress(version, expected):
    assert flags.reports_watch_progress(version) is expected


def test_a_folder_from_setup_envtest_is_not_passed_over_in_silence(tmp_path, monkeypatch, caplog):
    everything = [*NAMES, "kube-scheduler"]
    monkeypatch.setenv("KUBEBUILDER_ASSETS", str(programs(tmp_path / "assets", "1.37.0")))
    monkeypatch.setenv("PATH", str(programs(tmp_path / "path", "1.34.3", everything)))
    assert binaries.find(everything, None, None)["etcd"].parent.name == "path"
    assert "KUBEBUILDER_ASSETS is passed over, as it lacks kube-scheduler" in caplog.text


def test_a_version_that_cannot_be_installed_is_told_where_to_get(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setitem(sys.modules, "rattler", None)
    with pytest.raises(HollownodeError, match=r"dl.k8s.io/v1.99.0/kubernetes-server-linux-.*setup-envtest"):
        binaries.find(NAMES, None, "1.99")
