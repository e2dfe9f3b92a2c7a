"""Markers, which stand for placeholders while a node's text is being analysed and disguised.

A marker is one private-use character until `template` spells it out, so that no step mistakes a placeholder's letters
for the node's own text.
"""

import re

from hollownode.profile.templates import escape

MARKER = "[\U000f0000-\U000ffffd]"
NOT_ASCII = "[^\x00-\x7f\U000f0000-\U000ffffd]"

_FIRST = 0xF0000
_markers: dict[str, str] = {}


def marker(placeholder: str) -> str:
    """`marker("hex:8")` becomes `${hex:8}` in `template`."""
    return _markers.setdefault(placeholder, chr(_FIRST + len(_markers)))


def without_markers(text: str) -> str:
    """Replace any marker characters that the input happens to contain."""
    return text if text.isascii() else re.sub(MARKER, "????", text)


def template(text: str) -> str:
    placeholders = list(_markers)
    # A profile has no way to spell a dollar sign just before a placeholder.
    text = re.sub(rf"\$(?={MARKER})", "_", escape(text))
    return re.sub(MARKER, lambda match: f"${{{placeholders[ord(match[0]) - _FIRST]}}}", text)
