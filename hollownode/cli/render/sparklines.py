"""Values, steps and faults over time, each as one line of text of the same width."""

from collections.abc import Sequence

from hollownode.measure.time_chart import Series
from hollownode.scenario.result import Span

_BLOCKS = "▁▂▃▄▅▆▇█"
_WIDTH = 40


def line(series: Series, seconds: float) -> str:
    """A value fills the columns of the interval that it ends."""
    cells: list[float | None] = [None] * _WIDTH
    previous = -1
    for at, value in series.points:
        column = _column(at, seconds)
        if value is not None:
            for x in range(min(previous + 1, column), column + 1):
                cells[x] = max(cells[x] or 0, value)
        previous = column
    top = max(series.values) or 1
    return "".join(" " if cell is None else _BLOCKS[round(cell / top * (len(_BLOCKS) - 1))] for cell in cells)


def ruler(steps: Sequence[Span], seconds: float) -> str:
    """Each step's number where it starts. If two numbers would touch, the longer step keeps its own."""
    cells = [" "] * _WIDTH
    for number, step in sorted(enumerate(steps, 1), key=lambda each: each[1].start - each[1].end):
        label = str(number)
        start = min(_column(step.start, seconds), _WIDTH - len(label))
        if not "".join(cells[max(0, start - 1) : start + len(label) + 1]).strip():
            cells[start : start + len(label)] = label
    return "".join(cells)


def marks(spans: Sequence[Span], seconds: float) -> str:
    covered = {x for span in spans for x in range(_column(span.start, seconds), _column(span.end, seconds) + 1)}
    return "".join("^" if x in covered else " " for x in range(_WIDTH))


def _column(at: float, seconds: float) -> int:
    return min(_WIDTH - 1, int(at / seconds * _WIDTH))
