"""Asks the processes of a fleet for another size, from any machine, and waits for the result."""

import asyncio
import contextlib
import math
import secrets
from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import NamedTuple

from hollownode.client.client import Client
from hollownode.errors import HollownodeError, InputError
from hollownode.fleet.claims import CLAIM_SECONDS, CLAIMS, RENEW_SECONDS, holder, is_held, list_claims
from hollownode.fleet.cleanup import labelled_nodes
from hollownode.fleet.deletion import outlast_outage
from hollownode.fleet.size import SizeRequest, SizeStatus
from hollownode.kube.errors import ConflictError
from hollownode.kube.objects import Json
from hollownode.kube.resources import NODES
from hollownode.machine.blueprint import MAX_NODES
from hollownode.machine.marks import FAULT_ANNOTATION, FLEET_LABEL
from hollownode.machine.node_object import is_ready
from hollownode.machine.ownership import fleet_of, is_adopted

POLL_SECONDS, SPARE_SECONDS = 0.2, 15


class Resized(NamedTuple):
    before: int
    ready: int | None
    """How many of the nodes that the fleet created are Ready, if they were waited for."""


def shares(sizes: Sequence[SizeStatus], nodes: int) -> list[int]:
    """Divide a fleet among its processes, which are in order of their indexes.

    The highest indexes go first. Growth gives each process back what it began with, and the rest to the last.
    """
    result, change = [size.nodes for size in sizes], nodes - sum(size.nodes for size in sizes)
    for at in reversed(range(len(sizes))) if change < 0 else range(len(sizes)):
        step = max(change, -result[at]) if change < 0 else min(change, max(sizes[at].initial - result[at], 0))
        result[at], change = result[at] + step, change - step
    result[-1] += change
    return result


async def resize_fleet(
    client: Client, fleet: str, nodes: int, *, drain: bool, wait: bool, seconds: float, first: int | None = None
) -> Resized:
    """Returns once the removed nodes are gone and the new ones launched or, with `wait`, Ready.

    With `first`, only the process whose indexes start there is resized.
    """
    if not 0 <= nodes <= MAX_NODES:
        raise InputError(f"a fleet has from 0 to {MAX_NODES:,} nodes, not {nodes:,}")
    sizes = await _sizes(client, fleet, nodes, first)
    old = {node["uid"] for node in await labelled_nodes(client, fleet)} if wait else set()
    asked = dict(zip(sizes, shares(list(sizes.values()), nodes), strict=True))
    request_id, step = secrets.token_hex(8), "its process has not answered"
    try:
        # When a drain runs out of time, the process knows why.
        async with asyncio.timeout(seconds + SPARE_SECONDS * drain):
            for name, share in asked.items():
                request = SizeRequest(request_id, share, min(seconds, 1e9) if drain else None)  # JSON has no infinity
                await outlast_outage(partial(_ask, client, fleet, name, request))
            await _until_answered(client, fleet, list(asked), request_id, booted=False)
            step, ready = "its new nodes are not all Ready", None
            if wait:
                await _until_answered(client, fleet, list(asked), request_id, booted=True)
                ready = await outlast_outage(lambda: until_ready(client, fleet, old))
    except TimeoutError:
        raise HollownodeError(f"gave up on fleet {fleet} after {seconds:g} s, as {step}; the request stands") from None
    return Resized(sum(size.nodes for size in sizes.values()), ready)


def fleet_nodes(client: Client, fleet: str) -> AsyncIterator[Json]:
    return (node async for node in client.items(NODES, labelSelector=f"{FLEET_LABEL}={fleet}") if fleet_of(node))


async def until_ready(client: Client, fleet: str, old: set[str]) -> int:
    """Wait for the fleet's own Nodes, but for those with a fault or an `old` UID. Returns how many are Ready."""
    while True:
        ready, awaited = 0, False
        async for node in fleet_nodes(client, fleet):
            if not is_adopted(metadata := node["metadata"]):
                excused = metadata["uid"] in old or FAULT_ANNOTATION in metadata.get("annotations", {})
                ready, awaited = ready + is_ready(node), awaited or not (excused or is_ready(node))
        if not awaited:
            return ready
        await asyncio.sleep(5 * POLL_SECONDS)


async def _sizes(client: Client, fleet: str, nodes: int, first: int | None) -> dict[str, SizeStatus]:
    """By the name of each process's claim, in order of their indexes."""
    sizes = {}
    for claim in filter(is_held, await list_claims(client, fleet, may_be_forbidden=False)):
        if not (size := SizeStatus.of(claim)):
            raise HollownodeError(
                f"fleet {fleet} is run by {holder(claim)}, whose release cannot be scaled; "
                "restart it with this one, or use `kubectl scale` if it is a StatefulSet"
            )
        if size.stateful_set:
            raise InputError(_advice(fleet, size, nodes))
        if first in (None, size.first):
            sizes[claim["metadata"]["name"]] = size
    if not sizes:
        raise HollownodeError(f"no process runs a fleet named {fleet}; `hollownode status` lists the fleets")
    return dict(sorted(sizes.items(), key=lambda item: (item[1].initial > 0, item[1].first)))


def _advice(fleet: str, size: SizeStatus, nodes: int) -> str:
    namespace, _, name = size.stateful_set.partition("/")
    replicas = math.ceil(nodes / max(size.initial, 1))
    return (
        f"fleet {fleet} runs as a StatefulSet, with {size.initial:,} nodes in each replica; for "
        f"{replicas * size.initial:,} nodes, run this where its pods are: "
        f"kubectl scale statefulset {name} --namespace {namespace} --replicas {replicas}"
    )


async def _claims(client: Client, fleet: str, names: list[str]) -> list[Json]:
    """After an outage of the apiserver, every claim has lapsed until its process renews it."""
    for _ in range(2 * RENEW_SECONDS):
        listed = await outlast_outage(partial(list_claims, client, fleet))
        found = [claim for claim in listed if claim["metadata"]["name"] in names]
        if sum(map(is_held, found)) == len(names):
            return found
        await asyncio.sleep(1)
    raise HollownodeError(f"a process of fleet {fleet} has ended, or has been silent for {CLAIM_SECONDS} s")


async def _ask(client: Client, fleet: str, name: str, request: SizeRequest) -> None:
    while True:
        (claim,) = await _claims(client, fleet, [name])
        claim["metadata"]["annotations"] |= request.annotation()
        with contextlib.suppress(ConflictError):
            await client.send("PUT", CLAIMS.named(name), claim)
            return


async def _until_answered(client: Client, fleet: str, names: list[str], request_id: str, *, booted: bool) -> None:
    def is_done(claim: Json) -> bool:
        request, size = SizeRequest.of(claim), SizeStatus.of(claim)
        answered = size is not None and size.answered == request_id
        if size and answered and size.failure:
            raise HollownodeError(f"cannot scale fleet {fleet}: {size.failure}")
        if size and answered and not (booted and size.booting):
            return True
        if not request or request.id != request_id:
            raise HollownodeError(f"someone else has asked for another size of fleet {fleet} meanwhile")
        return False

    while sum(map(is_done, await _claims(client, fleet, names))) < len(names):
        await asyncio.sleep(POLL_SECONDS)
