import os
from pathlib import Path

import pytest
import yaml

from hollownode.errors import InputError
from hollownode.sandbox import LocalControlPlane, SandboxOptions
from hollownode.sandbox.logs import cause_in
from hollownode.sandbox.merging import merged, runs_controller
from hollownode.sandbox.scheduler_config import read_scheduler_config
from hollownode.sandbox.user_flags import parse_flags
from tests.support import hollownode


def parsed(*flags):
    return parse_flags(SandboxOptions(flags=flags))


@pytest.mark.parametrize(
    ("typed", "component", "argument"),
    [
        ("kube-apiserver:max-requests-inflight=200", "kube-apiserver", "--max-requests-inflight=200"),
        ("apiserver:--profiling", "kube-apiserver", "--profiling"),
        ("Scheduler:-v=4", "kube-scheduler", "--v=4"),
        ("controller-manager:cluster_name=a b:c=d,e", "kube-controller-manager", "--cluster-name=a b:c=d,e"),
        ("apiserver:runtime-config=api/all=true", "kube-apiserver", "--runtime-config=api/all=true"),
        ("apiserver:audit-log-path=-", "kube-apiserver", "--audit-log-path=-"),
        ("apiserver:token-auth-file=", "kube-apiserver", "--token-auth-file="),
        ("apiserver:token-auth-file=~/t.csv", "kube-apiserver", f"--token-auth-file={Path.home()}/t.csv"),
        ("scheduler:config=a.yaml", "kube-scheduler", "--config={cwd}/a.yaml"),
        ("etcd:log-outputs=stderr,e.log", "etcd", "--log-outputs=stderr,{cwd}/e.log"),
    ],
)
def test_a_flag_is_read_as_users_type_it(typed, component, argument):
    [flag] = parsed(typed)
    assert (flag.component, flag.argument) == (component, argument.format(cwd=Path.cwd()))


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        ("max-requests-inflight=200", "write COMPONENT:NAME=VALUE"),
        ("etcd:", "write COMPONENT:NAME=VALUE"),
        ("etcd:snapshot-count 5", "write COMPONENT:NAME=VALUE"),
        ("kube-schedular:v=2", "did you mean kube-scheduler"),
        ("kubelet:v=2", "from the profile"),
        ("coredns:v=2", "write one of etcd, kube-apiserver"),
        ("apiserver:secure_port=1", "ports that it picks"),
        ("apiserver:egress-selector-config-file=", "made-up addresses"),
        ("scheduler:kubeconfig=other", "no other cluster"),
        ("etcd:data-dir=x", "--sandbox-dir"),
        ("etcd:client-crl-file=absent", "does not exist"),
        ("scheduler:config=absent.yaml", "cannot read the scheduler's configuration"),
        ("scheduler:config", "needs a file"),
    ],
)
def test_a_bad_flag_is_refused_before_anything_starts(typed, sentence, tmp_path):
    options = SandboxOptions(flags=[typed], directory=tmp_path / "kept")
    with pytest.raises(InputError, match=sentence), LocalControlPlane(options):
        pass
    assert not options.directory.exists()


def test_the_environment_is_split_as_a_shell_would():
    done = hollownode("sandbox", env=os.environ | {"HOLLOWNODE_FLAG": "etcd:debug 'scheduler:config=no such.yaml'"})
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"{Path.cwd()}/no such.yaml: No such file" in done.stderr


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ("--authorization-mode=Node,RBAC --v=1", "authorization-mode=RBAC", "--authorization-mode=RBAC --v=1"),
        ("--authorization-mode=Node,RBAC", "authorization-config=/a", "--authorization-config=/a"),
        (
            "--feature-gates=A=false",
            "feature-gates=B=true feature-gates=kube:C=true,B=false",
            "--feature-gates=A=false,B=false,C=true",
        ),
        ("--feature-gates=A=false", "feature-gates=A=true", "--feature-gates=A=true"),
        (
            "--enable-admission-plugins=A",
            "enable-admission-plugins=B",
            "--enable-admission-plugins=B --enable-admission-plugins=A",
        ),
        (
            "--enable-admission-plugins=NodeRestriction",
            "disable-admission-plugins=NodeRestriction",
            "--disable-admission-plugins=NodeRestriction",
        ),
        ("--controllers=*,a", "controllers=-a", "--controllers=-a --controllers=*,a"),
        ("--controllers=*,a", "controllers=b", "--controllers=b"),
        ("--a=1", "profiling", "--a=1 --profiling"),
        ("--a=1", "profiling profiling=false", "--profiling=false --a=1"),
    ],
)
def test_the_users_flags_win_or_add_to_ours(ours, theirs, expected):
    assert merged(ours.split(), parsed(*(f"apiserver:{one}" for one in theirs.split()))) == expected.split()


@pytest.mark.parametrize(("listed", "runs"), [("-b", True), ("*,-b", True), ("a", True), ("b", False), ("*,-a", False)])
def test_the_sandbox_waits_only_for_a_controller_that_runs(listed, runs):
    assert runs_controller(parsed(f"kcm:controllers={listed}"), "a") is runs


@pytest.mark.parametrize(
    ("typed", "recorded"),
    [
        ("max-requests-inflight=200", "max-requests-inflight=200"),
        ("feature-gates=ServiceAccountTokenJTI=true", "feature-gates=ServiceAccountTokenJTI=true"),
        ("service-account-max-token-expiration=2h", "service-account-max-token-expiration=2h"),
        ("token-auth-file=/home/me/tokens.csv", "token-auth-file=tokens.csv"),
        ("oidc-required-claim=a=b", "oidc-required-claim=(hidden)"),
        ("oidc-issuer-url=https://me:word@localhost", "oidc-issuer-url=(hidden)"),
    ],
)
def test_what_may_be_a_credential_is_not_recorded(typed, recorded):
    assert parsed(f"apiserver:{typed}")[0].shareable == f"kube-apiserver:{recorded}"


def test_a_scheduler_configuration_is_pointed_at_the_sandbox(tmp_path, caplog):
    path = tmp_path / "s.yaml"
    path.write_text("clientConnection: {kubeconfig: /other.conf, qps: 7}\nleaderElection: {leaderElect: true}")
    config = read_scheduler_config(parsed(f"scheduler:config={path}", "scheduler:kube-api-burst=9"))
    copy = yaml.safe_load(config.text)
    assert copy["clientConnection"] == {"kubeconfig": "kube-scheduler.conf", "qps": 7, "burst": 9}
    assert copy["leaderElection"] == {"leaderElect": True}
    assert config.arguments([f"--config={path}", "--leader-elect=false"], []) == ["--config=kube-scheduler.yaml"]
    assert "not the /other.conf" in caplog.text
    for text, sentence in (("a: [", "not one valid YAML"), ("", "is not a Kube"), ("leaderElection: 1", "a map under")):
        path.write_text(text)
        with pytest.raises(InputError, match=sentence):
            read_scheduler_config(parsed(f"scheduler:config={path}"))


@pytest.mark.parametrize(
    ("log", "words"),
    [
        ("flag provided but not defined: -x\nUsage:\n\n  etcd [flags]\n", "flag provided but not defined: -x"),
        ("Usage:\n  kube-scheduler [flags]\n\nError: unknown flag: --x\n", "unknown flag: --x"),
        ('E0101 00:00:00.0 1 run.go:72] "command failed" err="no \\"x\\""\nI0101 00:00:00.0 1 a.go:1] bye', 'no "x"'),
        ('E0101 00:00:00.0 1 run.go:72] "command failed" err=<\n\tone\n\ttwo\n >\n', "one two"),
        ("2026-01-01 00:00:00.000000 E | etcdmain: too short\n", "etcdmain: too short"),
    ],
)
def test_a_components_own_words_are_found_in_its_log(log, words):
    assert cause_in(log) == words


@pytest.mark.control_plane
@pytest.mark.parametrize(
    ("flag", "words"),
    [("etcd:snapshot-count=x", 'invalid value "x"'), ("controller-manager:cluster-cidr=x", "invalid CIDR address: x")],
)
def test_a_rejected_flag_is_one_line_in_the_components_words(flag, words, tmp_path):
    done = hollownode("sandbox", "--flag", flag, env=os.environ | {"TMPDIR": str(tmp_path)})
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr
    assert not list(tmp_path.iterdir())
