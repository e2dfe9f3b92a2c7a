"""The manual against itself and the command line."""

import os
import re
import shlex
import subprocess
import sys
from itertools import dropwhile, takewhile
from urllib.parse import unquote, urlsplit

import pytest

from hollownode.cli.command_tree import build, with_default_command
from tests.docs import reference
from tests.docs.pages import PAGES, ROOT, anchors, blocks, links

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
OPERATORS = "();<>|&"
# What may stand before a program's name: a variable, a keyword, or a command that runs another.
PREFIX = re.compile(r"\w+=.*|!|if|then|else|while|until|do|time|exec|env|nohup|sudo")


@pytest.fixture(scope="module")
def root():
    return build()


def test_the_page_of_commands_is_up_to_date():
    assert reference.PAGE.read_text() == reference.render(), "run `make docs`"


def test_the_page_of_commands_is_the_same_in_any_terminal():
    environment = os.environ | {"COLUMNS": "30", "FORCE_COLOR": "1", "HOLLOWNODE_NODES": "7"}
    command = [sys.executable, "-c", "from tests.docs.reference import render; print(render(), end='')"]
    assert subprocess.check_output(command, cwd=ROOT, env=environment, text=True) == reference.render()


def resolves(page, link):
    parts = urlsplit(link)
    if parts.scheme or parts.netloc:
        return True
    target = page.parent / unquote(parts.path) if parts.path else page
    if not (target.exists() and target.resolve().is_relative_to(ROOT.resolve())):
        return False
    return not parts.fragment or target.suffix != ".md" or unquote(parts.fragment) in anchors(target.read_text())


@each_page
def test_links_resolve(page):
    assert not [link for link in links(page.read_text()) if not resolves(page, link)]


def test_a_broken_link_is_found():
    text = "# A `b`, c\n# Twice\n# Twice\n[1](#a-b-c) [2](#twice-1) `[code](x)`\n\n|a|\n|-|\n|![3](gone.svg)|"
    assert anchors(text) == ["a-b-c", "twice", "twice-1"]
    assert links(text) == ["#a-b-c", "#twice-1", "gone.svg"]
    assert resolves(reference.PAGE, "../README.md#hollownode")
    assert not any(resolves(reference.PAGE, link) for link in ("gone.md", "#gone", "../README.md#gone", "../.."))


def invocations(script):
    """The arguments of each hollownode command in a shell script."""
    script = re.sub(r"(?ms)<<-? *['\"]?(\w+)['\"]?([^\n]*\n).*?^\s*\1$", r"\2", script)  # here-documents are data
    for line in script.replace("\\\n", " ").splitlines():
        if "hollownode" not in line:
            continue
        lexer = shlex.shlex(line, posix=True, punctuation_chars=OPERATORS)
        lexer.whitespace_split = True
        words = iter(list(lexer))
        for first in words:
            if first.strip(OPERATORS):
                yield from _in_command([first, *takewhile(lambda word: word.strip(OPERATORS) or not word, words)])


def _in_command(words):
    program, *arguments = list(dropwhile(PREFIX.fullmatch, words)) or [""]
    if program.rpartition("/")[2] == "hollownode":
        yield arguments
        if "--" in arguments:  # as `measure` runs one
            yield from _in_command(arguments[arguments.index("--") + 1 :])
    elif arguments[:2] == ["-m", "hollownode"]:
        yield arguments[2:]


def unknown_words(root, arguments):
    """Commands and options that do not exist. Values are not looked at, since many are placeholders."""
    command, words = root, iter(with_default_command(arguments))
    for word in takewhile(lambda word: word != "--", words):
        if word.startswith("-") and word != "-":
            name, attached, _ = word.partition("=") if word.startswith("--") else (word[:2], word[2:], "")
            option = next((each for each in command.params if name in (*each.opts, *each.secondary_opts)), None)
            if not option and name not in ("-h", "--help"):
                yield word
            elif option and not (option.is_flag or option.count or attached):
                next(words, None)
        elif hasattr(command, "commands") and not (command := command.commands.get(word)):
            yield word
            return


@each_page
def test_examples_use_commands_and_options_that_exist(root, page):
    scripts = [block.text for block in blocks(page.read_text()) if block.language == "sh"]
    commands = [arguments for script in scripts for arguments in invocations(script)]
    assert not {shlex.join(each): unknown for each in commands if (unknown := list(unknown_words(root, each)))}


@pytest.mark.parametrize(
    ("script", "unknown"),
    [
        ("hollownode --no-taint --nodes=3 --seed -1 2> log &  # --comment", []),
        ("kubectl -n hollownode scale --replicas 5", []),
        ("cat <<'END'\nhollownode --data\nEND", []),
        ("hollownode --sandbox \\\n  --node 3", ["--node"]),
        ("hollownode stats", ["stats"]),
        ("hollownode status --nodes 3", ["--nodes"]),
        ("hollownode profile lean", ["lean"]),
        ("kubectl get nodes -o json | hollownode profile learn -x | head -n 1", ["-x"]),
        ("A=1 .venv/bin/hollownode --one && python -m hollownode --two", ["--one", "--two"]),
        ("hollownode measure -- hollownode --nodes 3 --last 1m", ["--last"]),
        ("hollownode measure -- kubectl apply -f x", []),
    ],
)
def test_a_wrong_example_is_found(root, script, unknown):
    assert [word for arguments in invocations(script) for word in unknown_words(root, arguments)] == unknown
