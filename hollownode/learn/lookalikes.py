"""Stand-ins for private text, which keep its length and style but reveal nothing else about it."""

import re
import string
from collections.abc import Callable, Collection
from random import Random

from hollownode.learn.markers import NOT_ASCII

IPV4 = r"(?<![0-9.])(?:(?:25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])(?![0-9])"
HEX = re.compile(r"[0-9a-fA-F]+")

_PIECE = re.compile(rf"(?P<address>{IPV4})|[A-Za-z0-9]+|(?P<foreign>{NOT_ASCII}+)")
_TRIES = 20


class LookAlikes:
    """The same word always gets the same stand-in.

    Stand-ins are drawn from a stream that never sees the text. A hash of the text would let a reader test guesses.
    """

    def __init__(self, distinct_from: Collection[str] | None = None) -> None:
        """With `distinct_from`, no stand-in is one of those or another word's, even if it must change its style."""
        self._distinct = distinct_from is not None
        self._random = Random(0)
        self._given: dict[str, str] = {}
        self._taken = set(distinct_from or ())

    def text(self, text: str) -> str:
        """Every word, number and address is replaced. ASCII punctuation stays."""
        return _PIECE.sub(self._piece, text)

    def number(self, number: int) -> int:
        """Return a number within a tenth of this one, because an image's exact size would identify the image."""
        return round(float(f"{number:.2g}") * self._random.uniform(0.95, 1.05))

    def _piece(self, match: re.Match[str]) -> str:
        if match["address"]:
            return self._stand_in(match[0], self._address)
        if match["foreign"]:
            return self._word("x" * len(match[0].encode()))
        stand_in = self._stand_in(match[0].lower(), self._word)
        if match[0].isupper():
            return stand_in.upper()
        return stand_in.capitalize() if match[0][0].isupper() else stand_in

    def _stand_in(self, text: str, draw: Callable[[str], str]) -> str:
        if text not in self._given:
            self._taken.add(text)
            for _ in range(_TRIES):  # short words run out of unused stand-ins
                if (stand_in := draw(text)) not in self._taken:
                    break
            tries = 0
            while self._distinct and stand_in in self._taken:
                tries += 1
                stand_in = "".join(self._random.choices(string.ascii_lowercase, k=len(text) + tries // _TRIES))
            self._given[text] = stand_in
            self._taken.add(stand_in)
        return self._given[text]

    def _word(self, word: str) -> str:
        choice, length = self._random.choice, len(word)
        if word.isalpha() and not HEX.fullmatch(word):
            return "".join(choice("aeiou" if place % 2 else "bdfgklmnprstvz") for place in range(length))
        if word.isdigit():
            first, rest = "123456789", string.digits
        elif HEX.fullmatch(word):
            first = rest = "0123456789abcdef"
        else:
            first, rest = string.ascii_lowercase, string.ascii_lowercase + string.digits
        return choice(first) + "".join(self._random.choices(rest, k=length - 1))

    def _address(self, address: str) -> str:
        """Return a stand-in from a reserved range: 240.0.0.0/4, or 0.0.0.0/8 if the address is short."""
        first = str(self._random.randint(240, 254)) if len(address) > 8 else "0"
        digits = len(address) - len(first) - 3
        ranges = {1: (1, 9), 2: (10, 99), 3: (100, 254)}
        return ".".join([first, *(str(self._random.randint(*ranges[(digits + place) // 3])) for place in range(3))])
