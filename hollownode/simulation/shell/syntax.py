"""A script as a tree that follows the shell's own rules more closely than the grammar's does."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from hollownode.simulation.shell.grammar import parse_tree

if TYPE_CHECKING:
    import tree_sitter

MAX_SCRIPT, MAX_DEPTH = 16384, 60
EXPANSIONS = {"simple_expansion", "expansion", "command_substitution", "arithmetic_expansion"}
_OPERATORS = {"&", "&&", "||", "|", "until", "then"}
"""The keywords and punctuation that have a meaning, beyond the shape of the tree."""
_CHAINS = {"list", "pipeline", "negated_command"}


class UnreadableError(Exception):
    """The message says what we cannot read."""


class Syntax(NamedTuple):
    type: str
    text: str = ""
    children: tuple["Syntax", ...] = ()
    field: str = ""
    """Its role in its parent, such as `condition`."""

    def fields(self, name: str) -> list["Syntax"]:
        return [child for child in self.children if child.field == name]

    def walk(self) -> Iterator["Syntax"]:
        yield self
        for child in self.children:
            yield from child.walk()


def parse(script: str) -> Syntax:
    if len(script) > MAX_SCRIPT:
        raise UnreadableError(f"a script of over {MAX_SCRIPT:,} characters")
    if isinstance(tree := _parse(script), str):
        raise UnreadableError(tree)
    return tree


def is_whole(script: str) -> bool:
    """Whether a shell would act on these lines, and not wait for more. So it does after a blank one, here."""
    return script.endswith("\n\n") or not (script.endswith("\\\n") or isinstance(_parse(script), str))


@lru_cache(maxsize=256)
def _parse(script: str) -> Syntax | str:
    root = parse_tree(script.encode(errors="replace"))
    try:
        return _convert(root, "", 0) if root else "a script with a syntax error"
    except UnreadableError as error:
        return str(error)


def _text(node: "tree_sitter.Node", start: int = 0, end: int | None = None) -> str:
    return (node.text or b"")[start:end].decode(errors="replace")


def _convert(node: "tree_sitter.Node", field: str, depth: int) -> Syntax:
    if depth > MAX_DEPTH:
        raise UnreadableError("a script that is nested so deeply")
    kind = node.type
    if kind == "heredoc_body":  # the grammar drops the first line's indent, and misses expansions after others
        return Syntax(kind, " " * node.start_point.column + _text(node), (), field)
    if kind == "string":
        return Syntax(kind, _text(node), tuple(_quoted_parts(node, depth)), field)
    if kind == "test_command":
        return _test(node, field, depth)
    children: list[Syntax] = []
    for at, child in enumerate(node.children):
        role = node.field_name_for_child(at) or ""
        meaningful = child.is_named or child.type in _OPERATORS or role == "operator" or kind.endswith("_redirect")
        if not child.is_named and kind in ("command", "concatenation"):  # as in `echo a == 5$`
            children.append(Syntax("word", _text(child), field=role))
        elif meaningful and child.type != "comment":
            converted = _convert(child, role, depth + (child.type != "list"))
            children += converted.children if converted.type == kind == "list" else [converted]
    if kind == "pipeline" and children[0].type != "|":
        return _pipeline(tuple(children))._replace(field=field)
    if kind == "redirected_statement":
        body = next((child for child in children if child.field == "body"), Syntax("command"))
        return _redirected(body, tuple(child for child in children if child is not body))._replace(field=field)
    if kind in ("declaration_command", "unset_command"):
        children.insert(0, Syntax("word", node.children[0].type, field="name"))
    if kind == "compound_statement" and _text(node).startswith("(("):
        kind = "arithmetic_command"
    return Syntax(kind, "" if kind in ("program", "list") else _text(node), tuple(children), field)


def _quoted_parts(node: "tree_sitter.Node", depth: int) -> Iterator[Syntax]:
    """The grammar drops some white space, so the text is taken from between the expansions."""
    done = _text(node).index('"') + 1
    for child in (child for child in node.children if child.type in EXPANSIONS):
        start = child.end_byte - node.start_byte - len((child.text or b"").lstrip())
        yield Syntax("literal", _text(node, done, start))
        yield _convert(child, "", depth + 1)
        done = child.end_byte - node.start_byte
    yield Syntax("literal", _text(node, done, -1))


def _test(node: "tree_sitter.Node", field: str, depth: int) -> Syntax:
    """`[` is a command like any other, and its operators are words. The grammar gives them the wrong precedence."""
    words: list[Syntax] = []
    pending, end = list(reversed(node.children)), -1
    while pending:
        if (part := pending.pop()).type.endswith("_expression"):
            pending += reversed(part.children)
            continue
        word = (
            _convert(part, "", depth + 1) if part.child_count or "string" in part.type else Syntax("word", _text(part))
        )
        words.append(Syntax("concatenation", "", (words.pop(), word)) if part.start_byte == end else word)
        end = part.end_byte
    arguments = (word._replace(field="argument") for word in words[1:])
    return Syntax("command", _text(node), (words[0]._replace(field="name"), *arguments), field)


def _pipeline(parts: tuple[Syntax, ...]) -> Syntax:
    """The grammar nests the later stages of `a | b | c && d`, and gives the `!` of `! a | b` to the first."""
    first, last = parts[0], parts[-1]
    if last.type == "list":
        return last._replace(children=(_pipeline((*parts[:-1], last.children[0])), *last.children[1:]))
    if last.type == "pipeline":
        return _pipeline((*parts[:-1], *last.children))
    if first.type == "negated_command":
        return first._replace(children=(_pipeline((*first.children, *parts[1:])),))
    return Syntax("pipeline", "", parts)


def _redirected(body: Syntax, redirects: tuple[Syntax, ...]) -> Syntax:
    """In `a && b > f`, the redirection is b's alone. In `echo >&2 hi`, the last word is an argument."""
    if body.type in _CHAINS:
        return body._replace(children=(*body.children[:-1], _redirected(body.children[-1], redirects)))
    stray = [word._replace(field="argument") for one in redirects for word in one.fields("destination")[1:]]
    body = body._replace(children=(*body.children, *stray))
    return Syntax("redirected_statement", body.text, (body, *redirects))
