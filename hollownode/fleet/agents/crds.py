"""The bare CRDs that a fleet brings for its agents. Fleets share them, and the last to end removes them."""

import asyncio
import contextlib
import logging
from collections.abc import Mapping
from functools import partial

from hollownode.client.bulk import for_each
from hollownode.client.client import MERGE, Client
from hollownode.client.discovery import Discovery
from hollownode.client.retry import retry
from hollownode.fleet.agents.objects import bare_crd, user_label, users_of
from hollownode.fleet.deletion import delete
from hollownode.fleet.shared_objects import NotOursError
from hollownode.kube.errors import ConflictError, ForbiddenError, NotFoundError, StatusError
from hollownode.kube.objects import Json
from hollownode.kube.paths import Resource
from hollownode.kube.resources import CUSTOM_RESOURCE_DEFINITIONS
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.ownership import OUR_MANAGER, created_by_us
from hollownode.profile.agents import CustomResource

log = logging.getLogger(__name__)
DELETION_SECONDS = 60
UNTIL_SERVED = (0.2,) * 50


async def bring_crds(
    client: Client, discovery: Discovery, fleet: str, wanted: Mapping[str, CustomResource]
) -> list[str]:
    """Returns the names of those that the cluster lacked."""
    crds = (bare_crd(fleet, name, resource) for name, resource in wanted.items())
    made = [crd for crd in crds if await _bring(client, discovery, fleet, crd)]
    await for_each(made, partial(_first_use, client))
    return [crd["metadata"]["name"] for crd in made]


async def _bring(client: Client, discovery: Discovery, fleet: str, crd: Json) -> bool:
    """Returns whether it had to be created."""
    name, mark = crd["metadata"]["name"], user_label(fleet)
    path = CUSTOM_RESOURCE_DEFINITIONS.named(name)
    for _ in range(DELETION_SECONDS):
        try:
            stored = (await client.get(path))["metadata"]
        except ForbiddenError:
            if await discovery.find(name):
                return False
            raise
        except NotFoundError:
            with contextlib.suppress(ConflictError):  # another process of the fleet was first
                await client.send("POST", CUSTOM_RESOURCE_DEFINITIONS.collection(), crd)
                return True
            continue
        if "deletionTimestamp" not in stored:
            if created_by_us(stored) and mark not in stored["labels"]:
                await client.patch(path, {"metadata": {"labels": {mark: ""}}}, MERGE)
            return False
        await asyncio.sleep(1)  # the fleet before this one has just ended
    raise NotOursError(f"the CRD {name} is being deleted")


async def _first_use(client: Client, crd: Json) -> None:
    """The apiserver starts its cache for a CRD at the first request, and answers 429 meanwhile."""
    with contextlib.suppress(StatusError):
        listing = partial(client.get, _resource(crd).collection(resourceVersion=0))
        await retry(listing, UNTIL_SERVED, errors=NotFoundError)


def _resource(crd: Json) -> Resource:
    spec = crd["spec"]
    return Resource(f"{spec['group']}/{spec['versions'][0]['name']}", spec["names"]["plural"])


async def remove_crds(client: Client, fleet: str) -> None:
    with contextlib.suppress(ForbiddenError):
        for crd in [one async for one in client.items(CUSTOM_RESOURCE_DEFINITIONS, labelSelector=user_label(fleet))]:
            with contextlib.suppress(NotFoundError):
                await _let_go(client, fleet, crd)


async def _let_go(client: Client, fleet: str, crd: Json) -> None:
    """Deleting a CRD deletes all its objects, so one that anyone else has a part in stays."""
    metadata, mark = crd["metadata"], user_label(fleet)
    if "deletionTimestamp" in metadata or not created_by_us(metadata):
        return
    path = CUSTOM_RESOURCE_DEFINITIONS.named(metadata["name"])
    managers = {entry["manager"] for entry in metadata["managedFields"] if entry.get("subresource") != "status"}
    if metadata["generation"] > 1 or managers != {OUR_MANAGER}:
        log.warning("The CRD %s stays, as someone has changed it.", metadata["name"])
        await client.patch(path, {"metadata": {"labels": {mark: None, FLEET_LABEL: None}}}, MERGE)
        return
    if users_of(metadata) != {mark}:
        # Look again after leaving, or two fleets that end together would each leave it to the other.
        await client.patch(path, {"metadata": {"labels": {mark: None}}}, MERGE)
        if users_of((await client.get(path))["metadata"]):
            return
    with contextlib.suppress(NotFoundError):  # its names were never accepted
        if (await client.get(_resource(crd).collection(limit=1)))["items"]:
            log.warning("The CRD %s stays, as it holds objects that are not this fleet's.", metadata["name"])
            return
    await delete(client, CUSTOM_RESOURCE_DEFINITIONS, metadata)
