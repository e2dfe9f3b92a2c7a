"""The claim of this run. A second run that wants the same nodes refuses to start."""

import asyncio
import contextlib
import logging
import time
from typing import NoReturn

from msgspec.structs import replace

from hollownode.client.client import Client, decode
from hollownode.client.protobuf import Encoded
from hollownode.client.reflector import Reflector, WatchStyle
from hollownode.errors import HollownodeError
from hollownode.fleet.claims import (
    ADOPTS_ANNOTATION,
    CLAIM_SECONDS,
    CLAIMS,
    NODES_ANNOTATION,
    RENEW_SECONDS,
    holder,
    holder_identity,
    is_held,
    list_claims,
)
from hollownode.fleet.options import RunOptions
from hollownode.fleet.size import SizeRequest, SizeStatus
from hollownode.kube.errors import ApiError, ConflictError, ForbiddenError, NotFoundError, StatusError
from hollownode.kube.objects import Json
from hollownode.kube.timestamps import micro_time
from hollownode.machine.marks import FLEET_LABEL
from hollownode.tasks import wait

log = logging.getLogger(__name__)


class ClaimedError(HollownodeError):
    """Another process runs these nodes, so they are not ours to remove."""


class Claim:
    """The Lease in kube-system that reserves this run's range of node indexes, and through which it is scaled."""

    def __init__(self, client: Client, options: RunOptions, stateful_set: str = "") -> None:
        self._client, self._options, count = client, options, len(options.indexes)
        self._name = ""
        self._stored: Json = {}
        self._scaled_to = 0  # the size of an earlier run
        self._outdated = False  # someone else has changed the Lease
        self._due, self._asked, self._writing = asyncio.Event(), asyncio.Event(), asyncio.Lock()
        self.size = SizeStatus(options.indexes.start, count, count, stateful_set)

    async def recall_size(self) -> None:
        """If the same command ran before and was scaled, go on with that size."""
        with contextlib.suppress(StatusError):  # the checks that follow have more to say
            for size in filter(None, map(SizeStatus.of, await list_claims(self._client, self._options.fleet))):
                if size.first == self.size.first and 0 <= size.nodes != size.initial:
                    self._scaled_to = size.nodes
                    if size.initial == self.size.initial and self._options.resumes_size:
                        self.size = replace(self.size, nodes=size.nodes)

    def tell_of_earlier_size(self) -> None:
        if self.size.nodes != self.size.initial:
            log.info("The fleet has been scaled to %s nodes, and goes on with that many.", f"{self.size.nodes:,}")
        elif self._scaled_to > self.size.nodes:
            log.warning(
                "The last run was scaled to %s nodes, so %s are left without a kubelet. `hollownode scale` takes them "
                "back, and after this run `%s` removes them.",
                *(f"{self._scaled_to:,}", f"{self._scaled_to - self.size.nodes:,}", self._options.cleanup_command),
            )

    async def take(self) -> None:
        try:
            self._stored = decode(await self._client.send("POST", CLAIMS.collection(), self._lease()))
        except ForbiddenError:
            log.warning(
                "We may not create Leases in kube-system, so a second process for these nodes goes unnoticed, "
                "and they cannot be scaled."
            )
            return
        created = self._stored["metadata"]
        self._name = created["name"]
        first_seen: dict[str, str] = {}
        while rivals := await self._rivals(self.size.indexes, int(created["resourceVersion"])):
            for rival in rivals:
                name, renewed = rival["metadata"]["name"], rival["spec"]["renewTime"]
                if first_seen.setdefault(name, renewed) != renewed:  # so its holder is alive
                    raise ClaimedError(f"{self._runs(rival)}; stop it, or choose another --fleet or --first-index")
            await asyncio.sleep(1)
        await self._renew()

    async def extend(self, indexes: range) -> None:
        """Claim more nodes. Raises if another process has some of them."""
        for rival in await self._rivals(indexes):
            raise HollownodeError(self._runs(rival))
        before, self.size = self.size, replace(self.size, nodes=len(indexes))
        try:
            await self._renew()
        except ApiError:
            self.size = before
            raise

    def report(self, size: SizeStatus) -> None:
        self.size = size
        self._due.set()

    async def next_request(self, last_id: str) -> SizeRequest:
        while not (self._stored and (request := SizeRequest.of(self._stored)) and request.id != last_id):
            self._asked.clear()
            await self._asked.wait()
        return request

    async def hold(self) -> NoReturn:
        while True:
            await wait(self._due, RENEW_SECONDS)
            self._due.clear()
            with contextlib.suppress(ApiError):
                try:
                    await self._renew()
                except NotFoundError:  # another process took over
                    await self.take()

    async def watch(self, client: Client) -> NoReturn:
        """Hear of a request at once. Without the right to watch, the next renewal finds it."""

        def stop_if_forbidden(verb: str, error: ApiError | None) -> None:
            if isinstance(error, ForbiddenError):
                raise error

        style, fleet = WatchStyle(on_outcome=stop_if_forbidden), f"{FLEET_LABEL}={self._options.fleet}"
        with contextlib.suppress(ForbiddenError):
            if self._name and not self.size.stateful_set:
                await Reflector(client, CLAIMS, self, labels=fleet, style=style).run()
        await asyncio.Future()
        raise AssertionError

    def replace(self, items: list[Encoded]) -> None:
        for item in items:
            self.update(item, False)

    def update(self, item: Encoded, deleted: bool) -> None:
        if item.metadata.name == self._name and SizeRequest.of(item.decode()) != SizeRequest.of(self._stored):
            self._outdated = True
            self._due.set()

    async def release(self, *, nodes_stay: bool) -> None:
        """The claim of scaled nodes that stay only lapses, so that the next run finds their number."""
        if self._name:
            with contextlib.suppress(ApiError, TimeoutError):
                async with asyncio.timeout(5):
                    if nodes_stay and self.size.nodes != self.size.initial:
                        await self._renew(time.time() - 2 * CLAIM_SECONDS)
                    else:
                        await self._client.request("DELETE", CLAIMS.named(self._name))
            self._name = ""

    async def _renew(self, at: float | None = None) -> None:
        """Renew with PUT, as Kubernetes' components do. A PATCH of a Lease is traffic that no real cluster has."""
        async with self._writing:
            while self._name:
                if self._outdated:
                    await self._read()
                self._stored["metadata"].setdefault("annotations", {}).update(self._annotations())
                self._stored["spec"]["renewTime"] = micro_time(at or time.time())
                try:
                    answer = await self._client.send("PUT", CLAIMS.named(self._name), self._stored, timeout=10)
                except ConflictError:  # a request has come, or the answer to a renewal was lost
                    self._outdated = True
                else:
                    self._stored = decode(answer)
                    return

    async def _read(self) -> None:
        claims = await list_claims(self._client, self._options.fleet, may_be_forbidden=False)
        if not (found := [claim for claim in claims if claim["metadata"]["name"] == self._name]):
            self._outdated = False
            raise NotFoundError(404, "the claim is gone")
        self._stored, self._outdated = found[0], False
        self._asked.set()

    async def _rivals(self, indexes: range, own_version: int | None = None) -> list[Json]:
        """The held claims that overlap these indexes. Lapsed ones that this run replaces are deleted."""
        rivals = []
        for claim in await list_claims(self._client, self._options.fleet):
            metadata, spec, size = claim["metadata"], claim["spec"], SizeStatus.of(claim)
            is_newer = own_version is not None and int(metadata["resourceVersion"]) > own_version
            if metadata["name"] == self._name or (is_newer and spec.get("renewTime") == spec.get("acquireTime")):
                continue  # the second kind waits for us
            overlaps = self._overlaps(indexes, metadata["annotations"])
            if is_held(claim):
                rivals += [claim] * overlaps
            elif overlaps or (size and size.initial and self.size.initial and size.first == indexes.start):
                with contextlib.suppress(NotFoundError):
                    await self._client.request("DELETE", CLAIMS.named(metadata["name"]))
        return rivals

    def _overlaps(self, ours: range, annotations: Json) -> bool:
        first, _, last = annotations[NODES_ANNOTATION].partition(" to ")
        theirs = range(int(first), int(last) + 1) if first.isdecimal() and last.isdecimal() else range(0)
        both_adopt = bool(self._options.adopt) and ADOPTS_ANNOTATION in annotations
        return both_adopt or max(ours.start, theirs.start) < min(ours.stop, theirs.stop)

    def _runs(self, rival: Json) -> str:
        nodes = rival["metadata"]["annotations"][NODES_ANNOTATION]
        return f"{holder(rival)} already runs nodes {nodes} of fleet {self._options.fleet}"

    def _annotations(self) -> dict[str, str]:
        indexes, adopt = self.size.indexes, self._options.adopt
        nodes = {NODES_ANNOTATION: f"{indexes[0]} to {indexes[-1]}" if indexes else "adopted"}
        return nodes | ({ADOPTS_ANNOTATION: adopt} if adopt else {}) | self.size.annotation()

    def _lease(self) -> Json:
        fleet, now = self._options.fleet, micro_time(time.time())
        metadata = {"generateName": f"hollownode-{fleet}-", "labels": {FLEET_LABEL: fleet}}
        holder = {"holderIdentity": holder_identity(), "leaseDurationSeconds": CLAIM_SECONDS}
        spec = {**holder, "acquireTime": now, "renewTime": now}
        return {"metadata": metadata | {"annotations": self._annotations()}, "spec": spec}
