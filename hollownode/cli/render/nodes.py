"""A comparison of Nodes, for people."""

import textwrap

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from hollownode.inventory.sizes import CONDITION
from hollownode.kube.objects import Json

MAX_LISTED = 30

_ENCODINGS = {"compact": "compact JSON", "kubectl": "kubectl's JSON", "protobuf": "protobuf"}
_UNWRAPPED = 400


def print_comparison(result: Json) -> None:
    compared = {"A": result["a"], "B": result["b"]}
    for letter, side in compared.items():
        print(f"{letter}: {_plain(side['name'])} ({side['nodes']:,} node{'s' * (side['nodes'] > 1)})")
    print(f"The median node's bytes, in {_ENCODINGS[result['encoding']]}:\n")

    table = Table("section", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in ("A", "B", "B - A", "B / A"):
        table.add_column(heading, justify="right", no_wrap=True)
    for row in result["sections"]:
        name = _plain(row["section"].replace(CONDITION, "  ", 1))
        ratio = "-" if row["ratio"] is None else f"{row['ratio']:.2f}"
        cells = (f"{row['a']:,}", f"{row['b']:,}", f"{row['b'] - row['a']:+,}", ratio)
        table.add_row(Text(name), *cells, style="bold" if name == "total" else None)
    Console(width=None if Console().is_terminal else _UNWRAPPED).print(table)
    if not result["managedFieldsCounted"]:
        print("\nThe totals leave out managedFields, which a profile lacks offline and kubectl hides by default.")

    for letter, side in compared.items():
        print(f"\n{letter} lacks{':' if side['lacks'] else ' nothing.'}")
        for trait, names in side["lacks"].items():
            more = f", and {len(names) - MAX_LISTED} more (-o json lists all)" if len(names) > MAX_LISTED else ""
            text = _plain(f"{trait}: {', '.join(names[:MAX_LISTED])}{more}")
            print(textwrap.TextWrapper(120, "  ", "    ", break_long_words=False, break_on_hyphens=False).fill(text))


def _plain(text: str) -> str:
    """A dump's text must not steer the terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)
