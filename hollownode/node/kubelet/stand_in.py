"""Keeps a Node from turning NotReady while a restarted hollownode waits for that node's certificate.

A real kubelet finds its certificate on disk. We have none, and a default controller manager takes minutes to sign a
thousand. So the fleet's own user renews the Lease meanwhile.
"""

import asyncio
import time
from contextlib import suppress
from typing import NoReturn

from hollownode.client.client import MERGE, Client
from hollownode.client.credentials import RETRY_SECONDS
from hollownode.client.retry import jittered, retry
from hollownode.kube.errors import ApiError, ForbiddenError
from hollownode.kube.resources import NODE_LEASES
from hollownode.kube.timestamps import micro_time
from hollownode.machine.machine import Machine
from hollownode.node.kubelet.lease import JITTER, TIMEOUT
from hollownode.tasks import first_of

HEAD_START = 2
"""A small fleet has its certificates by then."""
FORBIDDEN = (
    "Nodes may turn NotReady while they wait for their certificates, as the kubeconfig's user may not patch Leases in "
    "kube-node-lease; grant the rights that docs/cluster.md lists."
)


async def stand_in_until_signed(own: Client, fleets: Client, machine: Machine) -> None:
    """It gives up with the third request that is not signed, since a node that cannot start must not look healthy."""
    with suppress(ApiError):
        await first_of(retry(own.authenticate, [RETRY_SECONDS] * 2), _renew(fleets.behind(own.link).urgent(), machine))


async def _renew(client: Client, machine: Machine) -> NoReturn:
    path = NODE_LEASES.named(machine.name, fieldManager="kubelet")
    await asyncio.sleep(HEAD_START)
    while True:
        try:
            await client.patch(path, {"spec": {"renewTime": micro_time(time.time())}}, MERGE, timeout=TIMEOUT)
        except ForbiddenError:
            client.meter.notices["stand-in"] = FORBIDDEN
            raise
        except ApiError:
            pass  # counted by the client's meter
        await asyncio.sleep(jittered(machine.profile.kubelet.node_lease_duration_seconds / 4, JITTER))
