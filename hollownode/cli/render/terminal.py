"""A fleet's progress bar and live summary, with the log scrolling above them."""

from rich.console import Console, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text


class FleetDisplay:
    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False, soft_wrap=True)
        self._live = Live(console=self._console, auto_refresh=False, redirect_stdout=False, redirect_stderr=False)
        self.can_redraw = self._console.is_terminal

    def line(self, text: str, *, warning: bool) -> None:
        self._console.print(Text(text, "yellow" if warning else ""))

    def bar(self, started: int, nodes: int) -> None:
        row = Table.grid(padding=(0, 1))
        row.add_row("Registering", ProgressBar(nodes, started, 40), f"{started:,}/{nodes:,}")
        self._draw(row)

    def table(self, summary: dict[str, str]) -> None:
        table = Table(*summary, box=None, header_style="dim", pad_edge=False)
        table.add_row(*summary.values(), style="bold")
        self._draw(table)

    def freeze(self) -> None:
        self._live.stop()

    def _draw(self, picture: RenderableType) -> None:
        self._live.start()
        self._live.update(picture, refresh=True)
