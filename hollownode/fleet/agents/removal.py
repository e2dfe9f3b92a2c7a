"""Removes what a fleet brought for its agents, and what they created."""

import contextlib
import logging
from functools import partial

from hollownode.client.bulk import for_each
from hollownode.client.client import Client
from hollownode.client.discovery import Discovery
from hollownode.fleet.agents.crds import remove_crds
from hollownode.fleet.agents.objects import record_name
from hollownode.fleet.deletion import delete, delete_created
from hollownode.fleet.shared_objects import is_ours
from hollownode.kube.errors import ForbiddenError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.paths import Resource
from hollownode.kube.resources import CLUSTER_ROLES, CONFIG_MAPS, SERVICE_ACCOUNTS
from hollownode.machine.marks import CREATOR_LABEL, FLEET_LABEL
from hollownode.machine.ownership import created_by_agent
from hollownode.machine.system_pods import NAMESPACE

log = logging.getLogger(__name__)


async def remove_agents(client: Client, fleet: str) -> None:
    """Call it when no node of the fleet runs any more."""
    selector = f"{FLEET_LABEL}={fleet}"
    await delete_created(client, SERVICE_ACCOUNTS.within(NAMESPACE), selector)
    await delete_created(client, CLUSTER_ROLES, selector)
    with contextlib.suppress(ForbiddenError, NotFoundError):  # without the right, we cannot have made the record
        maps = CONFIG_MAPS.within(NAMESPACE)
        record = await client.get(maps.named(record_name(fleet)))
        if is_ours(record["metadata"], fleet) and await _remove_creations(client, fleet, record.get("data", {})):
            await delete(client, maps, record["metadata"])
    await remove_crds(client, fleet)


async def _remove_creations(client: Client, fleet: str, managers_by_resource: dict[str, str]) -> bool:
    """Returns whether all are gone."""
    discovery, all_gone = Discovery(client), True
    for name, managers in managers_by_resource.items():
        if not (served := await discovery.find(name)) or not served.stored:
            continue
        try:
            labelled = client.items(served.resource, labelSelector=f"{CREATOR_LABEL}={fleet}")
            ours = [
                {key: one["metadata"].get(key) for key in ("name", "namespace", "uid")}
                async for one in labelled
                if created_by_agent(one["metadata"], managers.splitlines())
            ]
            await for_each(ours, partial(_delete_anywhere, client, served.resource))
        except ForbiddenError as error:
            log.warning("The %s that agents created are left: %s.", name, error)
            all_gone = False
    return all_gone


async def _delete_anywhere(client: Client, resource: Resource, metadata: Json) -> None:
    await delete(client, resource.within(metadata["namespace"]) if metadata["namespace"] else resource, metadata)
