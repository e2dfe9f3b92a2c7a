"""`test`, `[` and `[[`."""

import operator
from fnmatch import fnmatchcase

from hollownode.simulation.shell.process import UNKNOWN, World, integer
from hollownode.simulation.shell.syntax import UnreadableError

_COMPARISONS = {f"-{name}": getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}


def holds(words: list[str], world: World, patterns: bool) -> bool:
    if len(words) > 100:
        raise UnreadableError("so long a test")
    world.acted_on_guess |= any(UNKNOWN in word for word in words)
    match words:
        case []:
            return False
        case [text] | ["-n", text]:
            return bool(text)
        case ["-z", text]:
            return not text
        case [left, "=" | "==" | "!=" as sign, right] if UNKNOWN not in left + right or not (left and right):
            return (fnmatchcase(left, right) if patterns else left == right) != (sign == "!=")
        case [left, sign, right] if sign in _COMPARISONS:
            return bool(_COMPARISONS[sign](integer(left), integer(right)))
        case ["-e" | "-f" | "-r" | "-w", path] if path in world.files:
            return True
    for signs, either in ((("-o", "||"), True), (("-a", "&&"), False)):
        if at := next((at for at, word in enumerate(words) if at and word in signs), 0):
            left_holds = holds(words[:at], world, patterns)
            return either if left_holds == either else holds(words[at + 1 :], world, patterns)
    if words[0] == "!":
        return not holds(words[1:], world, patterns)
    raise UnreadableError(f"the test {' '.join(words)[:60]!r}")
