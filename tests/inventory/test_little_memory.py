"""Reading a file takes memory for what it holds, and not for the most that it may hold."""

import json
import resource
import tracemalloc
from pathlib import Path

import pytest

from hollownode.cli.run_comparison import saved_kind
from hollownode.inventory.dumps import read_nodes
from hollownode.measure.measurement import load
from hollownode.profile.loading import load_profile
from tests.inventory import clusters
from tests.support import hollownode

DUMP = json.dumps(clusters.cluster(clusters.aws, 1))
MEASUREMENT = Path(__file__).parents[1] / "measure" / "version-1.json"


@pytest.mark.parametrize(
    ("read", "content"),
    [
        (lambda path: read_nodes(str(path)), DUMP),
        (lambda path: load_profile(str(path)), "version: 1"),
        (load, MEASUREMENT.read_text()),
        (saved_kind, MEASUREMENT.read_text()),
    ],
    ids=["dump", "profile", "measurement", "any side"],
)
def test_a_small_file_takes_little(tmp_path, read, content):
    (tmp_path / "file").write_text(content)
    tracemalloc.start()
    try:
        assert read(tmp_path / "file")
        assert tracemalloc.get_traced_memory()[1] < 8 * 2**20
    finally:
        tracemalloc.stop()


def within_a_limit():
    resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20,) * 2)


def test_standard_input_is_read_under_a_limit():
    done = hollownode("profile", "learn", input=DUMP, preexec_fn=within_a_limit)
    assert "Learned from 1 node." in done.stdout, done.stderr


def test_a_file_that_does_not_fit_gets_a_sentence():
    done = hollownode("profile", "learn", "/dev/zero", preexec_fn=within_a_limit)
    assert (done.returncode, done.stderr.count("\n"), "does not fit in the memory" in done.stderr) == (2, 1, True)
