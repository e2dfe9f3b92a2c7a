"""Has the apiserver check a label selector that the user typed."""

from hollownode.client.client import Client
from hollownode.errors import InputError
from hollownode.kube.errors import StatusError
from hollownode.kube.resources import NODES


async def check_selector(client: Client, selector: str) -> None:
    try:
        await client.get(NODES.collection(labelSelector=selector, limit=1))
    except StatusError as error:
        if error.code != 400:
            raise
        raise InputError(f"{selector!r} is not a label selector such as type=kwok: {error}") from None
