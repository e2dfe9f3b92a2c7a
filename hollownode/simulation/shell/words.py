"""Turns a script's words into text: quotes, variables, arithmetic and the output of commands."""

import operator
import re
from collections.abc import Callable, Generator
from fnmatch import fnmatchcase
from typing import NamedTuple, TypeVar

from hollownode.simulation.shell.process import UNKNOWN, ExitError, Print, Process, Step, bounded, integer
from hollownode.simulation.shell.syntax import Syntax, UnreadableError

T = TypeVar("T")
Reading = Generator[Step, None, T]
Substitute = Callable[[Process, Syntax], Reading[str]]
MAX_PATTERN_TEXT = 1024
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "a": "\a", "b": "\b", "e": "\x1b", "\\": "\\", "'": "'", '"': '"'}
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1),
    "%": lambda a, b: abs(a) % abs(b) * (-1 if a < 0 else 1),
    "**": lambda a, b: pow(a, max(b, 0), 2**64),
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "&&": lambda a, b: bool(a and b),
    "||": lambda a, b: bool(a or b),
}


class _Piece(NamedTuple):
    text: str
    splits: bool = False
    """It is an expansion outside quotes."""


class Words:
    def __init__(self, process: Process, substitute: Substitute) -> None:
        self._process, self._substitute = process, substitute

    def text(self, word: Syntax) -> Reading[str]:
        return bounded("".join(piece.text for piece in (yield from self._pieces(word))))

    def fields(self, words: list[Syntax]) -> Reading[list[str]]:
        """The arguments that these words become."""
        fields: list[str] = []
        for word in words:
            if word.text in ('"$@"', '"${@}"'):
                fields += self._process.arguments[1:]
            elif word.type == "brace_expression":
                first, last = (integer(end.text) for end in word.children)
                self._process.world.spend(abs(last - first) // 8)
                fields += map(str, range(first, last + 1) if first <= last else range(first, last - 1, -1))
            else:
                fields += _split((yield from self._pieces(word)))
        self._process.world.spend(sum(map(len, fields)) // 256)
        return fields

    def number(self, node: Syntax) -> Reading[int]:
        sign = next((child.text for child in node.fields("operator")), "")
        parts = [child for child in node.children if child.field != "operator"]
        match node.type, parts:
            case "parenthesized_expression" | "arithmetic_expansion" | "arithmetic_command", [inner]:
                return (yield from self.number(inner))
            case "postfix_expression" | "unary_expression", [name] if sign in ("++", "--"):
                before = yield from self.number(name)
                after = self._assign(name, before + int(f"{sign[0]}1"))
                return before if node.type == "postfix_expression" else after
            case "unary_expression", [inner] if sign in ("-", "+", "!"):
                value = yield from self.number(inner)
                return {"-": -value, "+": value, "!": int(not value)}[sign]
            case "variable_assignment" | "binary_expression", [name, right] if sign in ("", "="):
                return self._assign(name, (yield from self.number(right)))
            case "binary_expression", [left, right]:
                first, second = (yield from self.number(left)), (yield from self.number(right))
                if sign in ("+=", "-=", "*=", "/="):
                    return self._assign(left, _calculate(sign[0], first, second))
                return _calculate(sign, first, second)
            case "variable_name" | "word", []:
                return integer(node.text if node.text.isdecimal() else self._process.get(node.text) or "0")
        return integer((yield from self.text(node)) or "0")

    def _assign(self, name: Syntax, value: int) -> int:
        self._process.variables[name.text] = str(value)
        return value

    def _pieces(self, word: Syntax) -> Reading[list[_Piece]]:
        match word.type:
            case "word" | "number" | "variable_name" | "extglob_pattern" | "regex" if not word.children:
                return [_Piece(re.sub(r"\\\n|\\(.)", r"\1", word.text))]
            case "raw_string":
                return [_Piece(word.text[1:-1])]
            case "ansi_c_string":
                return [_Piece(unescape(word.text[2:-1]))]
            case "literal":
                return [_Piece(re.sub(r'\\\n|\\([$`"\\])', r"\1", word.text))]
            case "concatenation" if re.search(r"(?<!\$)\{[^{}]*(,|\.\.)", word.text) and _has_bare_brace(word):
                pass
            case "string" | "concatenation" | "command_name":
                pieces = []
                for part in word.children:
                    pieces += yield from self._pieces(part)
                bounded(text := "".join(piece.text for piece in pieces))
                return [_Piece(text)] if word.type == "string" else pieces
            case "simple_expansion" | "expansion":
                return [_Piece((yield from self._parameter(word)), True)]
            case "command_substitution":
                return [_Piece((yield from self._substitute(self._process, word)).rstrip("\n"), True)]
            case "arithmetic_expansion":
                return [_Piece(str((yield from self.number(word))))]
        raise UnreadableError(f"the word {word.text[:40]!r}")

    def _parameter(self, word: Syntax) -> Reading[str]:
        process, parts = self._process, list(word.children)
        length = len(parts) == 2 and parts[0].text == "#"
        if not parts or not parts[length].type.endswith("variable_name"):
            raise UnreadableError(f"the word {word.text[:40]!r}")
        name, *rest = parts[length:]
        value, sign = process.get(name.text), rest[0].text if rest else ""
        process.world.assumed_unset |= value is None and sign in ("", "?", ":?")
        missing = not value if sign.startswith(":") else value is None
        other = Syntax("concatenation", "", tuple(rest[1:]))
        match sign.removeprefix(":") or sign:
            case "" if value is None and "u" in process.options:
                yield from self._fail(name.text, "parameter not set")
            case "":
                return str(len(value or "")) if length and UNKNOWN not in (value or "") else value or ""
            case "-" | "=" if missing:
                value = yield from self.text(other)
                if sign.endswith("="):
                    process.variables[name.text] = value
            case "+":
                return "" if missing else (yield from self.text(other))
            case "?" if missing:
                yield from self._fail(name.text, (yield from self.text(other)) or "parameter not set or null")
            case "#" | "##" | "%" | "%%":
                process.world.spend(len(value or "") // 32)
                return _trimmed(value or "", sign, (yield from self.text(other)))
            case other_sign if other_sign not in ("-", "=", "?"):
                raise UnreadableError(f"the word {word.text[:40]!r}")
        return value or ""

    def _fail(self, name: str, problem: str) -> Reading[None]:
        yield Print(f"{self._process.arguments[0]}: {name}: {problem}\n", True)
        raise ExitError("exit", 2)


def unescape(text: str) -> str:
    """Backslashes, as `echo -e` and `printf` read them."""

    def character(match: re.Match[str]) -> str:
        return chr(int(match[1], 8)) if match[1] else _ESCAPES.get(match[2], match[0])

    return re.sub(r"\\(?:0?([0-3][0-7]{0,2})|(.))", character, text)


def _has_bare_brace(word: Syntax) -> bool:
    return any(part.text == "{" for part in word.children)


def _split(pieces: list[_Piece]) -> list[str]:
    fields: list[str | None] = [None]
    for text, splits in pieces:
        for at, part in enumerate(re.split(r"[ \t\n]+", text) if splits else [text]):
            fields += [None] * bool(at)
            if part or not splits:
                fields[-1] = (fields[-1] or "") + part
    return [field for field in fields if field is not None]


def _calculate(sign: str, first: int, second: int) -> int:
    if sign not in _ARITHMETIC or (sign in "/%" and not second):
        raise UnreadableError(f"the arithmetic {first} {sign} {second}")
    return (_ARITHMETIC[sign](first, second) + 2**63) % 2**64 - 2**63


def _trimmed(value: str, sign: str, pattern: str) -> str:
    if UNKNOWN in value or len(value) + len(pattern) > MAX_PATTERN_TEXT:
        return UNKNOWN
    cuts = range(len(value) + 1)
    for cut in cuts if sign in ("#", "%%") else reversed(cuts):
        gone, kept = (value[:cut], value[cut:]) if "#" in sign else (value[cut:], value[:cut])
        if fnmatchcase(gone, pattern):
            return kept
    return value
