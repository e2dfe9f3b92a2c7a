"""Requests that the apiserver refuses a node. It tries again for ever, as a kubelet does, and the summary shows it."""

import contextlib
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from hollownode.client.retry import kubelet_backoff, retry
from hollownode.kube.errors import ApiError, ForbiddenError, NotFoundError, StatusError

T = TypeVar("T")
INVALID = (400, 413, 422)
FORBIDDEN_TRIES = 5
"""An apiserver that has just started answers 403 until its authorizers have read their rules."""


class NameTakenError(ApiError):
    """Someone else's Node has our node's name."""


def _may_pass(error: ApiError) -> bool:
    """Such an answer is a refusal only once it has come several times."""
    return isinstance(error, ForbiddenError) or (isinstance(error, StatusError) and "webhook" in str(error))


class Refusals:
    """One node's. Each stands until the same request goes through."""

    __slots__ = ("_forbidden", "_node", "_on_refusal", "standing")

    def __init__(self, node: str, on_refusal: Callable[[], None]) -> None:
        self._node, self._on_refusal = node, on_refusal
        self._forbidden: dict[str, int] = {}
        self.standing: dict[str, str] = {}
        """A sentence, by what was refused."""

    def failed(self, what: str, error: ApiError) -> None:
        if _may_pass(error):
            self._forbidden[what] = self._forbidden.get(what, 0) + 1
            refused = self._forbidden[what] >= FORBIDDEN_TRIES
        else:
            refused = isinstance(error, NameTakenError) or (isinstance(error, StatusError) and error.code in INVALID)
        if refused:
            remedy = "; grant the rights that docs/cluster.md lists" if " cannot " in str(error) else ""
            self.standing[what] = f"the apiserver refused {what} of node {self._node}: {error}{remedy}"
            self._on_refusal()

    def passed(self, what: str) -> None:
        self._forbidden.pop(what, None)
        self.standing.pop(what, None)

    async def until_done(self, what: str, attempt: Callable[[], Awaitable[T]]) -> T | None:
        """For a request without which a node cannot boot. None if the Node has gone."""

        async def unless_gone() -> T | None:
            with contextlib.suppress(NotFoundError):
                return await attempt()
            return None

        try:
            return await retry(unless_gone, kubelet_backoff(), partial(self.failed, what))
        finally:
            self.passed(what)
