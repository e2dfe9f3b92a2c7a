"""Sentences for standard error that may quote the user's files."""

import sys
import textwrap


def say(text: str, indent: str = "") -> None:
    printable = "".join(character if character.isprintable() else "?" for character in text)
    wrapper = textwrap.TextWrapper(120, indent, indent + "    ", break_long_words=False, break_on_hyphens=False)
    print(wrapper.fill(printable), file=sys.stderr)
