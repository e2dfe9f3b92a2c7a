"""Reads the events of one audit log, a line or a piece at a time."""

import gzip
import io
import json
import re
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from typing import Any

import orjson

from hollownode.errors import InputError
from hollownode.inventory.documents import display_name
from hollownode.learn.agents.events import MAX_PARSED, AuditEvent, events_in
from hollownode.learn.agents.long_json import MAX_TEXT, OverLimitError, RecordParser

_PIECE = 256 * 2**10
# Only such a line goes on in the next. Any other that leaves a bracket open was cut, and the next line stands alone.
_OPENS_DOCUMENT = re.compile(r'\[|\{\s*$|\{\s*"(events|logEvents|records|items|results)"\s*:\s*\[')
_UNUSABLE = {
    "gke": "is from Google's Cloud Audit Logs, whose entries lack the request's URL, and with it the selectors, page "
    "sizes and timeouts. Start from the built-in profile gke instead",
    "legacy": "is in the legacy text format, which does not say which pod called; use --audit-log-format=json",
    "nodes": "holds Nodes, not audit events; give it as DUMP, without --audit-log",
    "early": "has only the stage RequestReceived, which lacks the answers; keep ResponseStarted and ResponseComplete",
    "broken": "has no whole audit event with a user, a verb and a time",
    "other": "has no audit events. It should be JSON, from an apiserver, CloudWatch or Azure Monitor",
}


class LogFile:
    def __init__(self, path: str) -> None:
        """`-` is standard input."""
        self._path, self.name = path, display_name(path)
        self.counts: Counter[str] = Counter()
        """Of `events`, of lines that are `cut`, `broken` or `other`, and of the keys of `_UNUSABLE`."""

    def events(self) -> Iterator[AuditEvent]:
        if self._path == "-" and not sys.stdin:
            raise InputError("standard input is closed; name a file")
        try:
            with nullcontext(sys.stdin.buffer) if self._path == "-" else open(self._path, "rb") as file:
                for record in self._records(_as_text(file)):
                    for event in events_in(record, self.counts):
                        # Every request is logged again at a later stage, with its answer and whom it impersonated.
                        early = event.stage == "RequestReceived"
                        self.counts["early" if early else "events"] += 1
                        if not early:
                            yield event
        except EOFError:
            self.counts["cut"] += 1
        except OverLimitError as error:
            raise InputError(f"{self.name} {error}") from None
        except (gzip.BadGzipFile, zlib.error) as error:
            raise InputError(f"{self.name} is a damaged gzip file: {error}") from None
        except OSError as error:
            raise InputError(f"cannot read {self.name}: {error.strerror}") from None
        except UnicodeError:
            raise InputError(f"{self.name} is not UTF-8 or UTF-16 text") from None

    @property
    def problem(self) -> str:
        """Why it gave no events."""
        reasons = (reason for sign, reason in _UNUSABLE.items() if self.counts[sign])
        otherwise = "is cut off before its first whole event" if self.counts["cut"] else "is empty"
        otherwise = _UNUSABLE["other"] if self.counts["json"] else otherwise
        return f"{self.name} {next(reasons, otherwise)}"

    def _records(self, text: io.TextIOWrapper) -> Iterator[Any]:
        while line := text.readline(MAX_PARSED):
            whole = line.endswith("\n") or len(line) < MAX_PARSED
            if not (start := line.lstrip("\ufeff \t\n")) and whole:
                continue
            # CloudWatch's exports put a time, and perhaps other columns, around each event.
            if not start.startswith(("{", "[")) and (brace := start.find('{"')) > 0:
                start = start[brace : start.rfind("}") + 1 or None] + "\n" if whole else start[brace:]
            try:
                record = orjson.loads(start if whole else "")
            except orjson.JSONDecodeError:
                if start.startswith(("{", "[")):
                    yield from self._document(start, text, line.endswith("\n"))
                else:
                    self.counts["legacy" if " AUDIT: id=" in line else "other"] += 1
                    _finish_line(line, text)
            else:
                self.counts["other"] += not isinstance(record, dict | list)
                self.counts["json"] += 1
                yield record

    def _document(self, piece: str, text: io.TextIOWrapper, has_line_end: bool) -> Iterator[Any]:
        parser, spans_lines = RecordParser(), _OPENS_DOCUMENT.match(piece)
        while piece:
            for at in range(0, len(piece), _PIECE):
                if not parser.failed:
                    yield from parser.feed(piece[at : at + _PIECE])
            if parser.failed or (has_line_end and not (spans_lines and parser.unfinished)):
                break
            piece = text.readline(_PIECE)
            has_line_end = piece.endswith("\n")
        if parser.failed or parser.unfinished:
            self.counts["broken" if piece else "cut"] += 1
            _finish_line("\n" if has_line_end else piece, text)
        else:
            self.counts["json"] += 1


def _as_text(file: Any) -> io.TextIOWrapper:
    for _ in range(2):  # Firehose can compress what CloudWatch has compressed already
        if file.peek(2).startswith(b"\x1f\x8b"):
            file = gzip.GzipFile(fileobj=file)
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), errors="replace")


def _finish_line(piece: str, text: io.TextIOWrapper) -> None:
    length = 0
    while piece and not piece.endswith("\n"):
        if (length := length + len(piece)) > MAX_TEXT:
            raise OverLimitError(f"has a line that is not JSON and is over the limit of {MAX_TEXT >> 20} MiB")
        piece = text.readline(_PIECE)
