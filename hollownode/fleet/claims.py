"""Each run holds a Lease, its claim, that names its nodes. This reads them, and `own_claim.py` holds one."""

import os
import socket
import time
from pathlib import Path

from hollownode.client.client import Client
from hollownode.kube.errors import ForbiddenError
from hollownode.kube.objects import Json
from hollownode.kube.resources import LEASES
from hollownode.kube.timestamps import parse_timestamp
from hollownode.machine.marks import FLEET_LABEL, PREFIX

CLAIMS = LEASES.within("kube-system")
RENEW_SECONDS, CLAIM_SECONDS = 5, 20
NODES_ANNOTATION, ADOPTS_ANNOTATION = PREFIX + "nodes", PREFIX + "adopts"


async def list_claims(client: Client, fleet: str, *, may_be_forbidden: bool = True) -> list[Json]:
    try:
        listed = client.items(CLAIMS, labelSelector=f"{FLEET_LABEL}={fleet}")
        return [claim async for claim in listed if _is_claim(claim, fleet)]
    except ForbiddenError:
        if may_be_forbidden:
            return []
        raise


def _is_claim(lease: Json, fleet: str) -> bool:
    metadata = lease["metadata"]
    return metadata.get("generateName") == f"hollownode-{fleet}-" and NODES_ANNOTATION in metadata.get(
        "annotations", {}
    )


def is_held(claim: Json) -> bool:
    """Whether the process that made the claim still seems to be running."""
    host, _, pid = claim["spec"].get("holderIdentity", "").rpartition("_")
    if host == _host() and pid.isdecimal() and not _other_process_has(int(pid)):
        return False
    return parse_timestamp(claim["spec"].get("renewTime") or "1970-01-01T00:00Z") + CLAIM_SECONDS > time.time()


def _host() -> str:
    """Identifies this host and PID namespace. Containers can share a host name and each have PID 1."""
    namespace = Path("/proc/self/ns/pid")
    return f"{socket.gethostname()}_{namespace.stat().st_ino if namespace.exists() else 0}"


def holder_identity() -> str:
    return f"{_host()}_{os.getpid()}"


def holder(claim: Json) -> str:
    parts = claim["spec"].get("holderIdentity", "").rsplit("_", 2)
    return f"process {parts[-1]} on {parts[0]}"


def _other_process_has(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return pid != os.getpid()  # a restarted container gets its pid again
