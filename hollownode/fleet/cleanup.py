"""Removes what a fleet created, and nothing else. An adopted Node loses our marks, but is never deleted."""

import contextlib
from collections.abc import Callable, Collection, Iterable
from functools import partial

from hollownode.client.bulk import for_each
from hollownode.client.client import MERGE, Client
from hollownode.fleet.agents.devices import remove_device_classes, remove_slices
from hollownode.fleet.agents.removal import remove_agents
from hollownode.fleet.claims import CLAIMS, is_held, list_claims
from hollownode.fleet.controllers import remove_controllers
from hollownode.fleet.deletion import created, delete, delete_created, retry_through_outage
from hollownode.fleet.shared_objects import SYSTEM_DAEMON_SETS
from hollownode.kube.errors import ForbiddenError, StatusError
from hollownode.kube.objects import Json
from hollownode.kube.resources import (
    CERTIFICATE_SIGNING_REQUESTS,
    CLUSTER_ROLE_BINDINGS,
    CSI_NODES,
    NODE_LEASES,
    NODES,
    PODS,
)
from hollownode.machine.gpus import recorded_gpus
from hollownode.machine.marks import ADOPTION_ANNOTATIONS, FLEET_LABEL
from hollownode.machine.ownership import Origin, is_adopted, origin_of
from hollownode.machine.system_pods import POOL_LABEL

SYSTEM_PODS = PODS.within("kube-system")


async def labelled_nodes(client: Client, fleet: str) -> list[Json]:
    """The metadata of each Node with the fleet's label, whoever made it."""
    return await client.metadata(NODES, labelSelector=f"{FLEET_LABEL}={fleet}")


async def remove_nodes(client: Client, nodes: Iterable[Json]) -> None:
    """Remove the Nodes with this metadata. If the apiserver refuses one, the rest are removed before this raises."""
    refusals = []

    async def remove(node: Json) -> None:
        try:
            await _remove_node(client, node)
        except StatusError as error:
            refusals.append(error)

    await for_each(nodes, remove)
    if refusals:
        raise refusals[0]


async def remove_chosen_nodes(client: Client, fleet: str, chosen: Callable[[Json], bool], removed: set[str]) -> None:
    """Remove the fleet's Nodes whose metadata is chosen, and add their names to `removed`."""
    # A node that was being created as it stopped may show only in a second list.
    while batch := [one for one in await labelled_nodes(client, fleet) if chosen(one) and one["name"] not in removed]:
        await remove_nodes(client, batch)
        removed.update(node["name"] for node in batch)


async def remove_what_ran_on(client: Client, fleet: str, removed: Collection[str]) -> None:
    """Delete the system pods and slices of these nodes, which a fleet that runs on has lost."""
    daemon_sets = await created(client, SYSTEM_DAEMON_SETS, f"{FLEET_LABEL}={fleet}")
    await remove_slices(client, fleet, removed)
    await _remove_system_pods(client, fleet, daemon_sets, removed.__contains__)


async def remove_the_rest(client: Client, fleet: str, removed: Collection[str], strangers: Collection[str]) -> None:
    """Delete the removed nodes' system pods and slices and, if the fleet has no node or process left, all else.

    `strangers` names the Nodes that have the fleet's label but are not ours.
    """
    selector, claims = f"{FLEET_LABEL}={fleet}", await list_claims(client, fleet)
    daemon_sets, staying = await created(client, SYSTEM_DAEMON_SETS, selector), set()
    last = not any(map(is_held, claims))
    if last:
        async for node in client.items(NODES, labelSelector=selector, limit="50"):
            if (name := node["metadata"]["name"]) not in removed:
                staying.add(name)
                if name not in strangers and origin_of(node) is not Origin.FOREIGN:
                    last = False
                    break
    if last or removed:
        await remove_slices(client, fleet, None if last else removed)
    if last:
        await remove_device_classes(client, fleet)
        await for_each((claim["metadata"] for claim in claims), lambda claim: delete(client, CLAIMS, claim))
        await for_each(daemon_sets, partial(delete, client, SYSTEM_DAEMON_SETS))
        await delete_created(client, CLUSTER_ROLE_BINDINGS, selector)
        await remove_agents(client, fleet)
        await remove_controllers(client, fleet)
        with contextlib.suppress(ForbiddenError):  # the controller manager does it within a day
            await delete_created(client, CERTIFICATE_SIGNING_REQUESTS, selector)
    await _remove_system_pods(
        client, fleet, daemon_sets, lambda node: node in removed or (last and node not in staying)
    )


async def _remove_system_pods(
    client: Client, fleet: str, daemon_sets: list[Json], is_gone: Callable[[str], bool]
) -> None:
    ours = {one["uid"] for one in daemon_sets}

    def is_left_over(pod: Json) -> bool:
        node, owners = pod["spec"].get("nodeName"), pod["metadata"].get("ownerReferences", ())
        system_pod = any(owner["kind"] == "Node" or owner["uid"] in ours for owner in owners)
        return system_pod and is_gone(node)

    with contextlib.suppress(ForbiddenError):  # the pod garbage collector does it within a minute
        pods = [
            {key: pod["metadata"][key] for key in ("name", "uid")}
            async for pod in client.items(SYSTEM_PODS, labelSelector=f"{FLEET_LABEL}={fleet}")
            if is_left_over(pod)
        ]
        await for_each(pods, lambda pod: delete(client, SYSTEM_PODS, pod))


async def _remove_node(client: Client, node: Json) -> None:
    name, owned = node["name"], [NODE_LEASES]
    if is_adopted(node):  # the Node's creator may own its CSINode, so that stays
        if gpus := recorded_gpus(node):  # a fault has lowered them
            healed = {"metadata": {"uid": node["uid"]}, "status": {"allocatable": gpus}}
            await retry_through_outage(partial(client.patch, NODES.named(name, "status"), healed, MERGE))
        marks = {
            "uid": node["uid"],
            "labels": dict.fromkeys([FLEET_LABEL, POOL_LABEL]),
            "annotations": dict.fromkeys(ADOPTION_ANNOTATIONS),
        }
        done = await retry_through_outage(partial(client.patch, NODES.named(name), {"metadata": marks}, MERGE))
    else:
        done = await delete(client, NODES, node)
        owned.append(CSI_NODES)
    for resource in owned if done else ():  # if another Node has taken the name, these objects are now that Node's
        with contextlib.suppress(ForbiddenError):  # the garbage collector deletes them too
            await retry_through_outage(partial(client.request, "DELETE", resource.named(name)))
