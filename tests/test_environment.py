"""Options given as HOLLOWNODE_* variables."""

import json
import os

from tests.support import hollownode


def test_a_variable_sets_an_option_but_never_names_an_output_file(tmp_path):
    env = {**os.environ, "HOLLOWNODE_NODES": "3", "HOLLOWNODE_OUTPUT": "yaml"}
    dump = hollownode("generate", "nodes", env=env).stdout
    assert len(json.loads(dump)["items"]) == 3
    assert "version: 1" in hollownode("profile", "learn", "-", input=dump, env=env, cwd=tmp_path).stdout
    assert not list(tmp_path.iterdir())
