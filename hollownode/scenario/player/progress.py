"""What a play tells of its progress."""

from typing import NamedTuple, Protocol


class TimeLeft(NamedTuple):
    """The seconds that are known. A step such as a wait takes as long as the cluster does."""

    in_step: float = 0
    after_step: float = 0
    exact: bool = False


class ProgressDisplay(Protocol):
    def begin(self, what: str, left: TimeLeft | None = None) -> None: ...

    def tell(self, detail: str) -> None:
        """How far it has come with what it began."""

    def say(self, line: str) -> None:
        """A line of another program's."""
