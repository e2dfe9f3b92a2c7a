"""Rewrites the values in a field or label selector, and finds names within text."""

import re
from collections.abc import Callable, Iterator

_TERM = re.compile(r"([^\s,=!()]+)(?:(\s*(?:==|!=|=)\s*)((?:\\.|[^,\\])*)|(\s+(?:in|notin)\s*\()([^()]*))?")
_WORD = re.compile(r"[A-Za-z0-9]+")
_MOST_WORDS = 24


def rewrite_selector(selector: str, value: Callable[[str, str], str], key: Callable[[str], str] = str) -> str:
    """`value` is given each key and one of its values."""

    def term(match: re.Match[str]) -> str:
        if match[2]:
            return key(match[1]) + match[2] + value(match[1], match[3])
        if match[4]:
            return key(match[1]) + match[4] + ",".join(value(match[1], each.strip()) for each in match[5].split(","))
        return key(match[1])

    return _TERM.sub(term, selector)


def spans(text: str) -> Iterator[tuple[int, int]]:
    """Where a name could be within the text: each run of whole words, the longest first."""
    words = [word.span() for word in _WORD.finditer(text)][:_MOST_WORDS]
    for length in range(len(words), 0, -1):
        for first, last in zip(words, words[length - 1 :], strict=False):
            yield first[0], last[1]
