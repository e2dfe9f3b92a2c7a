"""The objects that all shards of a fleet share: its DaemonSets, and the problem detector's role binding."""

import contextlib
import copy
from collections.abc import Iterable

from hollownode.client.client import Client
from hollownode.errors import HollownodeError
from hollownode.kube.errors import ForbiddenError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.resources import CLUSTER_ROLE_BINDINGS, DAEMON_SETS
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.ownership import OUR_MANAGER, created_by_us
from hollownode.node.shared.context import PROBLEM_DETECTOR_USER

SYSTEM_DAEMON_SETS = DAEMON_SETS.within("kube-system")


async def apply_daemon_sets(client: Client, fleet: str, daemon_sets: Iterable[Json], strangers: list[str]) -> None:
    for daemon_set in daemon_sets:
        name = daemon_set["metadata"]["name"]
        try:
            with contextlib.suppress(NotFoundError):
                stored = (await client.get(SYSTEM_DAEMON_SETS.named(name)))["metadata"]
                if stored.get("labels", {}).get(FLEET_LABEL) != fleet or not created_by_us(stored):
                    raise HollownodeError(f"the DaemonSet {name} exists and is not ours; choose another --fleet")
            path = SYSTEM_DAEMON_SETS.named(name, fieldManager=OUR_MANAGER, force="true")
            await client.patch(path, _excluding_nodes(strangers, daemon_set), "application/apply-patch+yaml")
        except ForbiddenError as error:
            raise HollownodeError(f"{error}; grant that, or leave system pods out with --set daemonSets=null") from None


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
