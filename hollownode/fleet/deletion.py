"""Deleting objects, one by one and through short outages."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from hollownode.client.bulk import for_each
from hollownode.client.client import Client
from hollownode.client.retry import Backoff, retry
from hollownode.kube.errors import ApiError, ConflictError, ForbiddenError, NotFoundError, StatusError
from hollownode.kube.objects import Json
from hollownode.kube.paths import Resource
from hollownode.machine.ownership import created_by_us

RETRY_DELAYS = 1, 1
T = TypeVar("T")


async def created(client: Client, resource: Resource, selector: str) -> list[Json]:
    try:
        listed = client.items(resource, labelSelector=selector)
        return [one["metadata"] async for one in listed if created_by_us(one["metadata"])]
    except ForbiddenError:  # without this right, we cannot have created any
        return []


async def delete_created(client: Client, resource: Resource, selector: str) -> None:
    await for_each(await created(client, resource, selector), partial(delete, client, resource))


async def delete(client: Client, resource: Resource, metadata: Json) -> bool:
    return await retry_through_outage(partial(client.delete, resource.named(metadata["name"]), metadata["uid"]))


async def retry_through_outage(request: Callable[[], Awaitable[object]]) -> bool:
    """Retry a request, so that one lost connection does not leave a whole fleet behind.

    Returns False if another object has taken the name.
    """
    try:
        await retry(request, RETRY_DELAYS, raise_unless_outage)
    except NotFoundError:
        pass
    except ConflictError:
        return False
    except StatusError as error:
        raise_unless_outage(error)
        # An outage would fail the other objects too, so it is not raised as a refusal of this one.
        raise ApiError(str(error)) from None
    return True


async def outlast_outage(request: Callable[[], Awaitable[T]]) -> T:
    """Retry for as long as an outage lasts."""
    return await retry(request, Backoff(1, 5), raise_unless_outage)


def raise_unless_outage(error: ApiError) -> None:
    if isinstance(error, StatusError) and error.code < 500 and error.code != 429:
        raise error
