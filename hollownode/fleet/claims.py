"""Each run holds a Lease, its claim, that names its nodes. A second run that wants the same nodes refuses to start."""

import asyncio
import contextlib
import logging
import os
import socket
import time
from pathlib import Path
from typing import NoReturn

from hollownode.client.client import Client, decode
from hollownode.errors import HollownodeError
from hollownode.fleet.options import RunOptions
from hollownode.kube.errors import ApiError, ConflictError, ForbiddenError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.resources import LEASES
from hollownode.kube.timestamps import micro_time, parse_timestamp
from hollownode.machine.marks import FLEET_LABEL, PREFIX

log = logging.getLogger(__name__)
CLAIMS = LEASES.within("kube-system")
RENEW_SECONDS, CLAIM_SECONDS = 5, 20
_NODES, _ADOPTS = PREFIX + "nodes", PREFIX + "adopts"


class ClaimedError(HollownodeError):
    """Another process runs these nodes, so they are not ours to remove."""


async def list_claims(client: Client, fleet: str) -> list[Json]:
    try:
        listed = client.items(CLAIMS, labelSelector=f"{FLEET_LABEL}={fleet}")
        return [claim async for claim in listed if _is_claim(claim, fleet)]
    except ForbiddenError:
        return []


def _is_claim(lease: Json, fleet: str) -> bool:
    metadata = lease["metadata"]
    return metadata.get("generateName") == f"hollownode-{fleet}-" and _NODES in metadata.get("annotations", {})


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


class Claim:
    """The Lease in kube-system that reserves this run's range of node indexes."""

    def __init__(self, client: Client, options: RunOptions) -> None:
        self._client, self._options = client, options
        self._name = ""
        self._stored: Json = {}

    async def take(self) -> None:
        try:
            self._stored = decode(await self._client.send("POST", CLAIMS.collection(), self._lease()))
        except ForbiddenError:
            log.warning("We may not create Leases in kube-system, so a second process for these nodes goes unnoticed.")
            return
        created = self._stored["metadata"]
        self._name = created["name"]
        first_seen: dict[str, str] = {}
        while rivals := await self._rivals(int(created["resourceVersion"])):
            for rival in rivals:
                name, version = rival["metadata"]["name"], rival["metadata"]["resourceVersion"]
                if first_seen.setdefault(name, version) != version:  # renewed, so its holder is alive
                    what = f"nodes {rival['metadata']['annotations'][_NODES]} of fleet {self._options.fleet}"
                    raise ClaimedError(
                        f"{holder(rival)} already runs {what}; stop it, or choose another --fleet or --first-index"
                    )
            await asyncio.sleep(1)
        await self._renew()

    async def hold(self) -> NoReturn:
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            with contextlib.suppress(ApiError):
                try:
                    await self._renew()
                except (ConflictError, NotFoundError):  # a renewal's response was lost, or another process took over
                    await self.take()

    async def release(self) -> None:
        if self._name:
            with contextlib.suppress(ApiError):
                await self._client.request("DELETE", CLAIMS.named(self._name), timeout=5)
            self._name = ""

    async def _renew(self) -> None:
        """Renew with PUT, as Kubernetes' components do. A PATCH of a Lease is traffic that no real cluster has."""
        if self._name:
            self._stored["spec"]["renewTime"] = micro_time(time.time())
            self._stored = decode(await self._client.send("PUT", CLAIMS.named(self._name), self._stored, timeout=10))

    async def _rivals(self, own_version: int) -> list[Json]:
        rivals = []
        for claim in await list_claims(self._client, self._options.fleet):
            metadata, spec = claim["metadata"], claim["spec"]
            waits_for_us = spec.get("renewTime") == spec.get("acquireTime") and (
                int(metadata["resourceVersion"]) > own_version
            )
            if metadata["name"] == self._name or waits_for_us or not self._overlaps(metadata.get("annotations", {})):
                continue
            if is_held(claim):
                rivals.append(claim)
            else:
                with contextlib.suppress(NotFoundError):
                    await self._client.request("DELETE", CLAIMS.named(metadata["name"]))
        return rivals

    def _overlaps(self, annotations: Json) -> bool:
        ours, (first, _, last) = self._options.indexes, annotations.get(_NODES, "").partition(" to ")
        theirs = range(int(first), int(last) + 1) if first.isdecimal() and last.isdecimal() else range(0)
        both_adopt = bool(self._options.adopt) and _ADOPTS in annotations
        return both_adopt or max(ours.start, theirs.start) < min(ours.stop, theirs.stop)

    def _lease(self) -> Json:
        options, now = self._options, micro_time(time.time())
        annotations = {_NODES: f"{options.indexes[0]} to {options.indexes[-1]}" if options.indexes else "adopted"}
        metadata = {
            "generateName": f"hollownode-{options.fleet}-",
            "labels": {FLEET_LABEL: options.fleet},
            "annotations": annotations | ({_ADOPTS: options.adopt} if options.adopt else {}),
        }
        holder = {"holderIdentity": holder_identity(), "leaseDurationSeconds": CLAIM_SECONDS}
        return {"metadata": metadata, "spec": {**holder, "acquireTime": now, "renewTime": now}}
