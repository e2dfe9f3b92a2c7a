"""Parses a script with tree-sitter's grammar of bash, into a tree that follows the shell's own rules more closely."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import tree_sitter

MAX_SCRIPT, MAX_DEPTH = 16384, 60
EXPANSIONS = {"simple_expansion", "expansion", "command_substitution", "arithmetic_expansion"}
_OPERATORS = {"&", "&&", "||", "|", "until", "then"}
"""The keywords and punctuation that have a meaning, beyond the shape of the tree."""
_NAME = re.compile(rb"\$([A-Za-z_]\w*|\d)")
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


@cache
def _parser() -> "tree_sitter.Parser":
    import tree_sitter  # many fleets never see a script
    import tree_sitter_bash

    return tree_sitter.Parser(tree_sitter.Language(tree_sitter_bash.language()))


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
    source = script.encode(errors="replace")
    root = _parser().parse(source).root_node
    if (braced := _NAME.sub(partial(_braced, root), source)) != source:
        root = _parser().parse(braced).root_node
    try:
        return "a script with a syntax error" if root.has_error else _convert(root, "", 0)
    except UnreadableError as error:
        return str(error)


def _braced(root: "tree_sitter.Node", name: re.Match[bytes]) -> bytes:
    """The grammar takes the second `$` of `$HOST:$PORT/path` for plain text, but reads `${PORT}` well."""
    node = root.descendant_for_byte_range(name.start(), name.start() + 1)
    return b"${%s}" % name[1] if node and node.type == "$" else name[0]


def _text(node: "tree_sitter.Node", start: int = 0, end: int | None = None) -> str:
    return (node.text or b"")[start:end].decode(errors="replace")


def _convert(node: "tree_sitter.Node", field: str, depth: int) -> Syntax:
    if depth > MAX_DEPTH:
        raise UnreadableError("a script that is nested so deeply")
    kind = node.type
    if kind in ("string", "heredoc_body"):
        return Syntax(kind, _text(node), tuple(_quoted_parts(node, depth)), field)
    if kind == "test_command":
        return _test(node, field, depth)
    children: list[Syntax] = []
    for at, child in enumerate(node.children):
        role = node.field_name_for_child(at) or ""
        meaningful = child.is_named or child.type in _OPERATORS or role == "operator" or kind.endswith("_redirect")
        if meaningful and child.type != "comment":
            converted = _convert(child, role, depth + (child.type != "list"))
            children += converted.children if child.type == kind == "list" else [converted]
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
    quote = node.type == "string"
    done = _text(node).index('"') + 1 if quote else 0
    for child in (child for child in node.children if child.type in EXPANSIONS):
        start = child.end_byte - node.start_byte - len((child.text or b"").lstrip())
        yield Syntax("literal", _text(node, done, start))
        yield _convert(child, "", depth + 1)
        done = child.end_byte - node.start_byte
    yield Syntax("literal", _text(node, done, -1 if quote else None))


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


def _redirected(body: Syntax, redirects: tuple[Syntax, ...]) -> Syntax:
    """In `a && b > f`, the redirection is b's alone. In `echo >&2 hi`, the last word is an argument."""
    if body.type in _CHAINS:
        return body._replace(children=(*body.children[:-1], _redirected(body.children[-1], redirects)))
    stray = [word._replace(field="argument") for one in redirects for word in one.fields("destination")[1:]]
    body = body._replace(children=(*body.children, *stray))
    return Syntax("redirected_statement", body.text, (body, *redirects))
