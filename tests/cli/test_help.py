import os
import re
from importlib.metadata import version

import pytest

from hollownode.cli.command_tree import build, walk
from tests.support import hollownode


def paths(command, path=()):
    yield path
    for name, child in getattr(command, "commands", {}).items():
        yield from paths(child, (*path, name))


@pytest.fixture
def help_of(capsys):
    def read(*path):
        with pytest.raises(SystemExit, match="0"):
            build()([*path, "--help"], prog_name="hollownode", terminal_width=1000)
        return capsys.readouterr().out

    return read


@pytest.mark.parametrize("path", list(paths(build())), ids=" ".join)
def test_help_names_no_type_and_doubles_no_bracket(help_of, path):
    text = help_of(*path)
    assert text.startswith(f"Usage: {' '.join(['hollownode', *path])} ")
    assert not re.search(r"<\w|\b(TEXT|INTEGER|FLOAT|BOOLEAN|None)\b|\[\[|\{", text)


def test_every_option_is_explained():
    options = [each for command in walk(build()) for each in command.params if each.param_type_name == "option"]
    assert options
    assert not [each.opts for each in options if not each.help]


@pytest.mark.parametrize(
    ("path", "row"),
    [
        ("", "--version  Show the version and exit."),
        ("run", "--keep  Leave the nodes in the cluster at the end."),
        ("run", "--workers N  How many processes run the nodes. Default: 1."),
        ("generate nodes", "-o, --output json|yaml  The format. Default: json."),
        ("measure", "[-- COMMAND...]  A command to run; the measurement lasts as long as it does."),
    ],
)
def test_a_row_of_help(help_of, path, row):
    assert row in [re.sub(" {2,}", "  ", line.strip()) for line in help_of(*path.split()).splitlines()]


def test_the_version_is_a_flag_and_no_variable():
    assert hollownode("--version").stdout == f"hollownode {version('hollownode')}\n"
    assert "Commands:" in hollownode("profile", "--help", env=os.environ | {"HOLLOWNODE_VERSION": "1"}).stdout
