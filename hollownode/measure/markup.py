"""What every HTML page shares: the frame, the style sheet and small elements. None needs a script or the network."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files
from string import Template


def document(title: str, parts: Iterable[str]) -> str:
    """`title` is text, and `parts` are HTML."""
    frame, style = (files(__package__).joinpath(name).read_text("utf-8") for name in ("page.html", "page.css"))
    return Template(frame).substitute(title=escape(title), style=style, body="\n".join(filter(None, parts)))


def headline(sentence: str, style: str, remarks: Iterable[str] = ()) -> str:
    return f'<header class="{style}"><h1>{escape(sentence)}</h1>{"".join(map(paragraph, remarks))}</header>'


def paragraph(text: str, style: str = "") -> str:
    return f'<p class="{style}">{escape(text)}</p>' if text else ""


def bullets(texts: Iterable[str], style: str = "") -> str:
    items = "".join(f"<li>{escape(text)}</li>" for text in texts)
    return items and f'<ul class="{style}">{items}</ul>'


def small(text: str, style: str = "") -> str:
    return f'<small class="{style}">{escape(text)}</small>' if text else ""


def folded(title: str, content: str) -> str:
    return content and f"<details><summary>{escape(title)}</summary>{content}</details>"


def table(head: str, body: str, style: str = "") -> str:
    """A table that is too wide scrolls by itself, so that the page does not."""
    return body and f'<div class="scroll"><table class="{style}"><thead><tr>{head}</thead>{body}</table></div>'


def bar(share: float) -> str:
    """It leaves room for a label on the same line."""
    return f'<i class="bar" style="width:calc({share:.3f}*(100% - 4rem))"></i>'
