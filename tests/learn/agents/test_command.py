import json

import pytest
import yaml

from hollownode.profile.loading import load_profile
from tests.inventory import clusters
from tests.learn.agents.logs import lines, log_of, typical
from tests.support import hollownode


@pytest.fixture
def log(tmp_path):
    (tmp_path / "audit.log").write_text(lines(log_of(typical)))
    return tmp_path / "audit.log"


def test_the_agents_replace_those_of_the_built_in_profile(log, tmp_path):
    output = tmp_path / "mine.yaml"
    done = hollownode("profile", "learn", "--audit-log", "-", "--extends", "eks", "-o", output, input=log.read_text())
    assert done.returncode == 0, done.stderr
    profile = load_profile(str(output), strict=True)
    assert (profile.extends, list(profile.agents)) == ("eks", ["telemetry"])
    assert "ServiceAccounts: telemetry" in done.stderr and "get nodes every 1m" in done.stderr


def test_with_a_dump_the_agents_join_its_nodes(log):
    done = hollownode("profile", "learn", "-", "--audit-log", log, input=json.dumps(clusters.cluster(clusters.aws, 2)))
    profile = yaml.safe_load(done.stdout)
    assert "extends" not in profile and "machine" in profile and list(profile["agents"]) == ["telemetry"]


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (["-o", "LOG"], "is the audit log"),
        (["--extends", "ekss"], "no built-in profile"),
        (["LOG", "--extends", "eks"], "in place of a dump"),
        (["--audit-log", "missing.log"], "cannot read missing.log"),
    ],
)
def test_mistakes(flags, reason, log):
    before = log.read_text()
    done = hollownode("profile", "learn", "--audit-log", log, *(log if flag == "LOG" else flag for flag in flags))
    assert (done.returncode, log.read_text()) == (2, before)
    assert reason in done.stderr
