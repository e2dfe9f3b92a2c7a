"""Reads the manual's Markdown."""

import re
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [
    page
    for pattern in ("README.md", "CONTRIBUTING.md", "docs/*.md", "examples/*.md")
    for page in sorted(ROOT.glob(pattern))
]


class Block(NamedTuple):
    heading: str
    language: str
    text: str


def _tokens(markdown):
    return MarkdownIt().enable("table").parse(markdown)


def _plain(inline):
    return "".join(child.content for child in inline.children if child.type in ("text", "code_inline"))


def blocks(markdown):
    """The fenced blocks, each with the heading above it."""
    heading, tokens = "", _tokens(markdown)
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = _plain(tokens[index + 1])
        elif token.type == "fence":
            yield Block(heading, token.info.strip(), token.content)


def links(markdown):
    """Where links and images point."""
    children = (child for token in _tokens(markdown) for child in token.children or ())
    return [target for child in children if (target := child.attrs.get("href") or child.attrs.get("src"))]


def anchors(markdown):
    """As GitHub makes them from headings."""
    found, tokens = [], _tokens(markdown)
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            anchor = re.sub(r"[^\w -]", "", _plain(tokens[index + 1]).lower()).replace(" ", "-")
            numbered = (f"{anchor}-{number}" for number in range(1, len(found) + 1))
            found.append(next(each for each in (anchor, *numbered) if each not in found))
    return found
