"""tree-sitter's grammar of bash. Where it misreads a script, the script is respelt in a way that it reads well."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

MAX_RESPELLINGS = 8
_NAME = re.compile(rb"\$([A-Za-z_]\w*|\d)")
Edit = tuple[int, int, bytes]


@cache
def _parser() -> "Parser":
    import tree_sitter  # many fleets never see a script
    import tree_sitter_bash

    return tree_sitter.Parser(tree_sitter.Language(tree_sitter_bash.language()))


def parse_tree(source: bytes) -> "Node | None":
    """None if the script has a syntax error."""
    for _ in range(MAX_RESPELLINGS):
        root = _parser().parse(source).root_node
        if not (edits := sorted(_respellings(root, source), reverse=True)):
            return None if root.has_error else root
        for start, end, text in edits:
            source = source[:start] + text + source[end:]
    return None


def _respellings(root: "Node", source: bytes) -> Iterator[Edit]:
    pending = [root]
    while pending:
        pending += (node := pending.pop()).children
        if node.type == "$" and (name := _NAME.match(source, node.end_byte - 1)):
            yield *name.span(), b"${%s}" % name[1]  # it takes the second `$` of `$HOST:$PORT/path` for plain text
        elif node.type == "``" and node.end_byte - node.start_byte > 2:
            yield node.start_byte, node.end_byte, b'`"" ""`'  # it joins two substitutions that a space parts
        elif node.type == "command":  # after a pipeline of three, it can take the next line for more arguments
            for before, after in pairwise(child for child in node.children if child.type != "comment"):
                if re.search(rb"(?<!\\)\n", source[before.end_byte : after.start_byte]):
                    yield before.end_byte, before.end_byte, b";"
                    break
