"""Keeps a Node from turning NotReady while a restarted hollownode waits for that node's certificate.

A real kubelet finds its certificate on disk. We have none, and a default controller manager takes minutes to sign a
thousand. So the fleet's own user renews the Lease meanwhile.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from hollownode.client.client import MERGE, Client
from hollownode.client.credentials import RETRY_SECONDS
from hollownode.client.protobuf import unwrap
from hollownode.client.retry import jittered, retry
from hollownode.kube.errors import ApiError, ConflictError, ForbiddenError, NotFoundError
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


async def stand_in_until_signed(own: Client, fleets: Client, machine: Machine, signing: Callable[[], bool]) -> None:
    """A node that cannot start must not look healthy, so this ends if its requests fail or the `signing` stalls."""
    with suppress(ApiError):
        renewals = _renew(fleets.behind(own.link).urgent(), machine, signing)
        await first_of(retry(own.authenticate, [RETRY_SECONDS] * 2), renewals)


async def _renew(client: Client, machine: Machine, signing: Callable[[], bool]) -> None:
    path = NODE_LEASES.named(machine.name, fieldManager="kubelet")
    unchanged: dict[str, str] = {}
    await asyncio.sleep(HEAD_START)
    while signing():
        patch = {"metadata": unchanged, "spec": {"renewTime": micro_time(time.time())}}
        try:
            answer = await client.patch(path, patch, MERGE, timeout=TIMEOUT)
            unchanged = {"resourceVersion": unwrap(answer).metadata.resourceVersion}
        except ForbiddenError:
            client.meter.notices["stand-in"] = FORBIDDEN
            return
        except (ConflictError, NotFoundError):  # the Node is gone, or someone else runs it
            return
        except ApiError:
            unchanged = {}  # the write may have gone through
        await asyncio.sleep(jittered(machine.profile.kubelet.node_lease_duration_seconds / 4, JITTER))
