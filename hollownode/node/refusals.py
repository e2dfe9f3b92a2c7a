"""Tracks requests that the apiserver refuses. The node retries for ever, as a kubelet does, and the summary says so."""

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


def _may_be_temporary(error: ApiError) -> bool:
    """Whether the error may be temporary. Such an error counts as a refusal only after several tries."""
    return isinstance(error, ForbiddenError) or (isinstance(error, StatusError) and "webhook" in str(error))


class Refusals:
    """One node's refused requests. Each refusal stands until the same request succeeds."""

    __slots__ = ("_forbidden", "_node", "_on_refusal", "standing")

    def __init__(self, node: str, on_refusal: Callable[[], None]) -> None:
        self._node, self._on_refusal = node, on_refusal
        self._forbidden: dict[str, int] = {}
        self.standing: dict[str, str] = {}
        """A message for the user about each refusal, keyed by what was refused."""

    def failed(self, what: str, error: ApiError) -> None:
        if _may_be_temporary(error):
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
        """Retry a request that the node needs in order to boot. Returns None if the Node is gone."""

        async def unless_gone() -> T | None:
            with contextlib.suppress(NotFoundError):
                return await attempt()
            return None

        try:
            return await retry(unless_gone, kubelet_backoff(), partial(self.failed, what))
        finally:
            self.passed(what)
