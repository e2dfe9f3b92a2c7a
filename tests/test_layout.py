"""Rules about the source as a whole that import-linter cannot check."""

import ast
import re
from collections import Counter
from functools import cache

from tests.lowest.pins import ROOT


@cache
def nodes():
    files = {str(path.relative_to(ROOT)): path for path in (ROOT / "hollownode").rglob("*.py")}
    return [(name, node) for name, path in files.items() for node in ast.walk(ast.parse(path.read_bytes()))]


def files_with(pattern):
    texts = ((name, node.value) for name, node in nodes() if isinstance(node, ast.Constant))
    return {name for name, text in texts if isinstance(text, str) and re.match(pattern, text)}


def test_no_class_name_is_used_twice():
    names = Counter(node.name.lstrip("_") for _, node in nodes() if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_api_paths_paging_and_deletion_by_uid_are_each_written_once():
    assert files_with("/apis?/") == {"hollownode/simulation/pod/logs.py"}  # the made-up access log of a container
    assert files_with("preconditions$") == {"hollownode/client/client.py"}
    shell = "hollownode/simulation/shell/commands.py"  # where it is a keyword
    assert files_with("continue$") == {"hollownode/client/client.py", "hollownode/client/protobuf.py", shell}


def test_every_task_is_given_a_name():
    calls = [
        (name, node) for name, node in nodes() if getattr(getattr(node, "func", None), "attr", "") == "create_task"
    ]
    assert calls
    assert [name for name, call in calls if "name" not in (keyword.arg for keyword in call.keywords)] == []
