"""Timestamps as the API spells them."""

from datetime import UTC, datetime
from functools import lru_cache


def timestamp(seconds: float) -> str:
    return _whole_seconds(int(seconds))


@lru_cache(maxsize=256)
def _whole_seconds(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def micro_time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def parse_timestamp(text: str) -> float:
    return datetime.fromisoformat(text).timestamp()
