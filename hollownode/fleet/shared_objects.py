"""The objects that all shards of a fleet share, such as its DaemonSets and role bindings."""

import copy

from hollownode.client.client import APPLY, Client
from hollownode.errors import HollownodeError
from hollownode.kube.errors import ForbiddenError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.patch import merge_patch
from hollownode.kube.paths import Resource
from hollownode.kube.resources import CLUSTER_ROLE_BINDINGS, DAEMON_SETS
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.ownership import OUR_MANAGER, created_by_us
from hollownode.node.shared.context import PROBLEM_DETECTOR_USER

SYSTEM_DAEMON_SETS = DAEMON_SETS.within("kube-system")


class NotOursError(HollownodeError):
    """Someone else's object has the name of one that the fleet needs."""


def is_ours(metadata: Json, fleet: str) -> bool:
    return metadata.get("labels", {}).get(FLEET_LABEL) == fleet and created_by_us(metadata)


async def apply_ours(client: Client, resource: Resource, wanted: Json) -> None:
    await _stored(client, resource, wanted)
    await _apply(client, resource, wanted)


async def apply_daemon_set(client: Client, daemon_set: Json, account: str, strangers: list[str]) -> None:
    """One that exists keeps its ServiceAccount, since a change would replace all of its pods."""
    try:
        if stored := await _stored(client, SYSTEM_DAEMON_SETS, daemon_set):
            account = stored["spec"]["template"]["spec"].get("serviceAccountName", "")
        if account:
            daemon_set = merge_patch(daemon_set, {"spec": {"template": {"spec": {"serviceAccountName": account}}}})
        await _apply(client, SYSTEM_DAEMON_SETS, _excluding_nodes(strangers, daemon_set))
    except NotOursError as error:
        raise HollownodeError(f"{error}; choose another --fleet") from None
    except ForbiddenError as error:
        raise HollownodeError(f"{error}; grant that, or leave system pods out with --set daemonSets=null") from None


async def _stored(client: Client, resource: Resource, wanted: Json) -> Json | None:
    name = wanted["metadata"]["name"]
    try:
        stored = await client.get(resource.named(name))
    except NotFoundError:
        return None
    if not is_ours(stored["metadata"], wanted["metadata"]["labels"][FLEET_LABEL]):
        raise NotOursError(f"the {wanted['kind']} {name} exists and is not ours")
    return stored


async def _apply(client: Client, resource: Resource, wanted: Json) -> None:
    path = resource.named(wanted["metadata"]["name"], fieldManager=OUR_MANAGER, force="true")
    await client.patch(path, wanted, APPLY)


def _excluding_nodes(nodes: list[str], daemon_set: Json) -> Json:
    """Keep the DaemonSet off these nodes. It selects the fleet's label, and its pods would run on a real node."""
    if not nodes:
        return daemon_set
    daemon_set = copy.deepcopy(daemon_set)
    affinity = daemon_set["spec"]["template"]["spec"].setdefault("affinity", {}).setdefault("nodeAffinity", {})
    required = affinity.setdefault("requiredDuringSchedulingIgnoredDuringExecution", {"nodeSelectorTerms": [{}]})
    for term in required["nodeSelectorTerms"]:
        term["matchFields"] = [{"key": "metadata.name", "operator": "NotIn", "values": [name]} for name in nodes]
    return daemon_set


async def bind_problem_detector(client: Client, fleet: str) -> None:
    """Bind the node-problem-detector ClusterRole, which every cluster has but few bind."""
    rbac = {"apiGroup": "rbac.authorization.k8s.io"}
    binding = {
        "metadata": {"name": f"hollownode:{fleet}:node-problem-detector", "labels": {FLEET_LABEL: fleet}},
        "roleRef": {**rbac, "kind": "ClusterRole", "name": PROBLEM_DETECTOR_USER},
        "subjects": [{**rbac, "kind": "User", "name": PROBLEM_DETECTOR_USER}],
    }
    await client.send("POST", CLUSTER_ROLE_BINDINGS.collection(), binding)
