"""The objects that all shards of a fleet share: its DaemonSets, and the problem detector's role binding."""

import contextlib
from collections.abc import Iterable

from hollownode.api.client import Client
from hollownode.api.errors import ForbiddenError, NotFoundError
from hollownode.errors import HollownodeError
from hollownode.model.marks import FLEET_LABEL
from hollownode.node.context import PROBLEM_DETECTOR_USER
from hollownode.objects import Json

DAEMON_SETS = "/apis/apps/v1/namespaces/kube-system/daemonsets"
BINDINGS = "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings"


async def apply_daemon_sets(client: Client, fleet: str, daemon_sets: Iterable[Json]) -> None:
    for daemon_set in daemon_sets:
        name = daemon_set["metadata"]["name"]
        try:
            with contextlib.suppress(NotFoundError):
                if (await client.get(f"{DAEMON_SETS}/{name}"))["metadata"].get("labels", {}).get(FLEET_LABEL) != fleet:
                    raise HollownodeError(f"the DaemonSet {name} exists and is not ours; choose another --fleet")
            path = f"{DAEMON_SETS}/{name}?fieldManager=hollownode&force=true"
            await client.patch(path, daemon_set, "application/apply-patch+yaml")
        except ForbiddenError as error:
            raise HollownodeError(f"{error}; grant that, or leave system pods out with --set daemonSets=null") from None


async def bind_problem_detector(client: Client, fleet: str) -> None:
    """Every cluster has the role, but few bind it."""
    rbac = {"apiGroup": "rbac.authorization.k8s.io"}
    binding = {
        "metadata": {"name": f"hollownode:{fleet}:node-problem-detector", "labels": {FLEET_LABEL: fleet}},
        "roleRef": {**rbac, "kind": "ClusterRole", "name": PROBLEM_DETECTOR_USER},
        "subjects": [{**rbac, "kind": "User", "name": PROBLEM_DETECTOR_USER}],
    }
    await client.send("POST", BINDINGS, binding)
