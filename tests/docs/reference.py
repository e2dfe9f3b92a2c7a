"""Writes docs/commands.md from the command line's own help: `python -m tests.docs.reference`."""

import inspect
import re

from hollownode.cli.command_tree import build, walk
from hollownode.cli.render import help_text
from tests.docs.pages import ROOT

PAGE = ROOT / "docs/commands.md"
INTRODUCTION = """# Commands

`make docs` generates this page from the command line's own help, so do not edit it by hand.

Every command takes `-h` or `--help`. An option that has a variable can also be set in the environment, and the command
line wins. [Running a fleet](running.md) has the exit statuses."""


def contexts():
    """One for each command, parents first. A context knows its command's path, and the options that it inherits."""
    found, places = [], {}
    for command in walk(build()):
        name, parent = places.get(command, ("hollownode", None))
        found.append(command.context_class(command, parent, name, **command.context_settings))
        places |= {child: (name, found[-1]) for name, child in getattr(command, "commands", {}).items()}
    return found


def render():
    return "\n\n".join([INTRODUCTION, *(part for context in contexts() for part in _parts(context))]) + "\n"


def _parts(context):
    command, path = context.command, context.command_path
    yield f"## {path}"
    yield f"```text\n{path} {' '.join(command.collect_usage_pieces(context))}\n```"
    yield _prose(inspect.cleandoc(command.help))
    for title, rows in help_text.sections(command, context).items():
        if title == "Commands":
            anchor = path.replace(" ", "-")
            cells = [(f"[`{row.name}`](#{anchor}-{row.name})", _prose(row.description)) for row in rows]
            yield _table(("Command", "What it does"), cells)
        elif title == "Arguments":
            yield _table(("Argument", "Meaning"), [(f"`{row.name}`", _prose(row.description)) for row in rows])
        elif options := [row for row in rows if row.name != "-h, --help"]:
            if title != "Options":
                yield f"### {title}"
            cells = [(f"`{row.name}`", _prose(row.description), _code(row.variable)) for row in options]
            yield _table(("Option", "Meaning", "Variable"), cells)


def _code(text):
    return f"`{text}`" if text else ""


def _prose(text):
    """Help is plain text but for its backticks. Options become code too, and the rest must not turn into markup."""

    def mark(match):
        code, option, sign = match.groups()
        return code or _code(option) or f"\\{sign}"

    return re.sub(r"(`[^`]*`)|(?<![\w-])(--\w[\w-]*)|([*<~\[\\])", mark, text)


def _table(headings, rows):
    lines = [" | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in row) for row in (headings, *rows)]
    head, *body = (f"| {line} |" for line in lines)
    return "\n".join([head, "|---" * len(headings) + "|", *body])


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
