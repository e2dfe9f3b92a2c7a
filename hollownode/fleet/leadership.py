"""Chooses the one process of a fleet that runs a controller, by a Lease."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from itertools import count
from typing import Any, NoReturn

from hollownode.client.client import Client, decode
from hollownode.errors import HollownodeError
from hollownode.fleet.claims import CLAIM_SECONDS, CLAIMS, RENEW_SECONDS, holder_identity, is_held
from hollownode.fleet.options import Controller
from hollownode.kube.errors import ApiError, ConflictError, ForbiddenError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.paths import field_is
from hollownode.kube.timestamps import micro_time
from hollownode.machine.marks import FLEET_LABEL
from hollownode.tasks import first_of

RETRY_SECONDS = 2


def lease_name(fleet: str, controller: Controller) -> str:
    return f"hollownode.{fleet}.{controller}"


class Leadership:
    """The Lease outlasts its holders, and so tells a clean-up that the controller has run."""

    def __init__(self, client: Client, fleet: str, controller: Controller) -> None:
        self._client, self._fleet, self._name = client, fleet, lease_name(fleet, controller)
        self._held: Json | None = None

    async def run(self, work: Callable[[], Coroutine[Any, Any, object]]) -> NoReturn:
        """Do the work whenever this process leads."""
        for attempt in count():
            try:
                leads = await self._acquire()
            except ApiError as error:
                if isinstance(error, ForbiddenError) and not attempt:  # later, it is more likely an apiserver's restart
                    raise HollownodeError(f"{error}; grant that, or pass --controllers none") from None
                leads = False
            if leads:
                await first_of(work(), self._hold())
            await asyncio.sleep(RETRY_SECONDS)
        raise AssertionError

    async def release(self) -> None:
        with suppress(ApiError):
            if self._held:
                await self._write(self._held | {"spec": {"leaseDurationSeconds": 1}})

    async def _acquire(self) -> bool:
        found = [one async for one in self._client.items(CLAIMS, fieldSelector=field_is("metadata.name", self._name))]
        if found and found[0]["spec"].get("holderIdentity") != holder_identity() and is_held(found[0]):
            return False
        now = micro_time(time.time())
        spec = {"holderIdentity": holder_identity(), "leaseDurationSeconds": CLAIM_SECONDS}
        spec |= {"acquireTime": now, "renewTime": now}
        if found:
            await self._write(found[0] | {"spec": spec})
        else:
            lease = {"metadata": {"name": self._name, "labels": {FLEET_LABEL: self._fleet}}, "spec": spec}
            self._held = decode(await self._client.send("POST", CLAIMS.collection(), lease))
        return True

    async def _hold(self) -> None:
        """Returns when another process may have taken over."""
        renewed = time.monotonic()
        while self._held and time.monotonic() - renewed < CLAIM_SECONDS - RENEW_SECONDS:
            await asyncio.sleep(RENEW_SECONDS)
            try:
                await self._write(self._held | {"spec": self._held["spec"] | {"renewTime": micro_time(time.time())}})
                renewed = time.monotonic()
            except (ConflictError, NotFoundError):
                self._held = None
            except ApiError:
                pass

    async def _write(self, lease: Json) -> None:
        self._held = decode(await self._client.send("PUT", CLAIMS.named(self._name), lease, timeout=RENEW_SECONDS))
