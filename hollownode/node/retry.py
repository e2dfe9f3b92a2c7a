"""Requests without which a node cannot boot: tried until they work, unless the apiserver will never take them."""

from collections.abc import Awaitable, Callable

from hollownode.api.errors import ApiError, NotFoundError, StatusError
from hollownode.api.limits import Backoff
from hollownode.errors import HollownodeError

INVALID = (400, 422)
FORBIDDEN_TRIES = 5
"""An apiserver that has just started answers 403 until its authorizers have read their rules."""


async def until_done(what: str, attempt: Callable[[], Awaitable[None]]) -> None:
    """Also returns if the Node has gone."""
    backoff, forbidden = Backoff(0.2, 7), 0
    while True:
        try:
            return await attempt()
        except NotFoundError:
            return None
        except ApiError as error:
            code = error.code if isinstance(error, StatusError) else 0
            forbidden += code == 403
            if code in INVALID or forbidden == FORBIDDEN_TRIES:
                remedy = "; grant the rights that docs/cluster.md lists" if code == 403 else ""
                raise HollownodeError(f"the apiserver refused {what}: {error}{remedy}") from None
            await backoff.wait()
