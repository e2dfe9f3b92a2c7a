"""The DaemonSet that runs a learned agent until the user applies the real one."""

import re
from collections.abc import Sequence

from hollownode.kube.objects import Json
from hollownode.learn.agents.sample import CallingPod
from hollownode.learn.agents.spool import Account, Spool

_PAUSE = "registry.k8s.io/pause:3.10"
_OF_A_DEPLOYMENT_OR_STATEFUL_SET = re.compile(r".+-([bcdfghjklmnpqrstvwxz2456789]{8,10}-[a-z0-9]{5}|[0-9]{1,4})")


def stand_in_daemon_set(
    spool: Spool, account: Account, callers: Sequence[CallingPod], cluster_size: int
) -> Json | None:
    """There is none unless the agent ran as a DaemonSet on about all nodes."""
    replicas = sum(bool(_OF_A_DEPLOYMENT_OR_STATEFUL_SET.fullmatch(caller.pod)) for caller in callers)
    if replicas > len(callers) / 2 or (account.nodes or account.callers) < 0.75 * cluster_size:
        return None
    own_network = sum(_has_own_network(spool, account, caller) for caller in callers) > len(callers) / 2
    return ({"hostNetwork": False} if own_network else {}) | {"containers": {"agent": {"image": _PAUSE}}}


def _has_own_network(spool: Spool, account: Account, caller: CallingPod) -> bool:
    """It calls from another address than its kubelet, or another agent made an object for it, as a CNI does."""
    same = spool.one("SELECT max(address = ?) FROM nodes WHERE name = ? AND address != ''", caller.address, caller.node)
    query = "SELECT 1 FROM calls WHERE name = ? AND name != '' AND account != ? LIMIT 1"
    return same == 0 or bool(spool.one(query, caller.pod, account.key))
