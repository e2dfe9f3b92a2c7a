"""Sets up a pod's volumes: waits for Secrets and ConfigMaps, fetches tokens, and has claims attached."""

import asyncio
import contextlib
import math
import random
import time
from collections.abc import Awaitable, Callable
from functools import partial

from hollownode.client.client import Client, decode
from hollownode.client.protobuf import unwrap
from hollownode.client.retry import Backoff, retry
from hollownode.kube.errors import ApiError
from hollownode.kube.resources import SERVICE_ACCOUNTS
from hollownode.kube.timestamps import parse_timestamp
from hollownode.node.events import Events
from hollownode.node.kubelet.claims import VolumeClaims
from hollownode.node.kubelet.sources import SecretAndConfigMapCache
from hollownode.node.kubelet.status import NodeStatus
from hollownode.node.running_pods import RunningPods
from hollownode.simulation.events import Event
from hollownode.simulation.pod.sources import setup_failure, volume_problem
from hollownode.simulation.pod.spec import PodSpec, PodVolume, Token
from hollownode.tasks import all_of

RECONCILE_SECONDS = 0.1
RESYNC_SECONDS = 10, 90
DAY = 86400


class MountError(Exception):
    pass


class Volumes:
    __slots__ = ("_claims", "_client", "_events", "_running", "_status", "claim_sizes", "drivers", "sources")

    def __init__(
        self,
        client: Client,
        sources: SecretAndConfigMapCache,
        status: NodeStatus,
        events: Events,
        running: RunningPods | None,
    ) -> None:
        self._client, self.sources, self._status, self._events = client, sources, status, events
        self._claims, self._running = VolumeClaims(client, status, events), running
        self.drivers, self.claim_sizes = self._claims.drivers, self._claims.sizes

    async def hold(self, pod: PodSpec, on_mounted: Callable[[], None]) -> None:
        """Mount the pod's volumes, and keep them until cancelled."""
        renewals: dict[Token, float] = {}
        self.sources.acquire(pod)
        try:
            await self._mount_all(pod, renewals)
            on_mounted()
            while renewals:
                # A token that is due is renewed at the pod's next resync.
                await asyncio.sleep(max(0, min(renewals.values()) - time.time()) + random.uniform(*RESYNC_SECONDS))
                for token in [token for token, due in renewals.items() if due <= time.time()]:
                    with contextlib.suppress(ApiError):
                        renewals[token] = await self._request_token(pod, token)
            await asyncio.Future()
        finally:
            self.sources.release(pod)
            self._claims.unmount(pod)

    def needs_remount(self, pod: PodSpec) -> bool:
        return any(self._source_problems(pod, volume) for volume in pod.volumes)

    async def remount(self, pod: PodSpec) -> None:
        """Each sync sets up the volumes of Secrets and ConfigMaps again. That fails until what is lost is back."""

        async def attempt(volume: PodVolume) -> None:
            _raise_for(volume, self._source_problems(pod, volume))

        await self._set_up(pod, attempt)

    async def read_claims(self, pod: PodSpec) -> None:
        for volume in pod.volumes:
            if volume.claim:
                await self._claims.read_again(pod, volume.claim)

    async def _mount_all(self, pod: PodSpec, renewals: dict[Token, float]) -> None:
        if pod.volumes:
            await asyncio.sleep(RECONCILE_SECONDS * random.uniform(1, 2))
        for _ in range(10):  # a real kubelet waits up to a second for a source's watch to sync
            if self.sources.synced(pod):
                break
            await asyncio.sleep(RECONCILE_SECONDS)

        async def attempt(volume: PodVolume) -> None:
            if volume.claim:
                try:
                    await self._claims.mount(pod, volume.claim)
                except ApiError as error:
                    raise _unprocessed(
                        volume, f"error processing PVC {pod.namespace}/{volume.claim}: {error}"
                    ) from None
            elif volume.image and not self._status.machine.kubelet.image_volumes:
                cause = f'failed to get Plugin from volumeSpec for volume "{volume.name}" err=no volume plugin matched'
                raise _unprocessed(volume, cause)
            await self._project(pod, volume, renewals)

        await self._set_up(pod, attempt)

    async def _set_up(self, pod: PodSpec, attempt: Callable[[PodVolume], Awaitable[None]]) -> None:
        """Try all of the pod's volumes side by side, each until it succeeds."""

        def tell(error: MountError) -> None:
            self._events.record(Event(pod.reference(), "Warning", "FailedMount", str(error)))

        where = f"of pod {pod.namespace}/{pod.name} on node {self._status.machine.name}"
        await all_of(
            {
                f"mount {one.name} {where}": retry(partial(attempt, one), Backoff(0.5, 122), tell, MountError)
                for one in pod.volumes
            }
        )

    async def _project(self, pod: PodSpec, volume: PodVolume, renewals: dict[Token, float]) -> None:
        problems = []
        for token in volume.tokens:
            try:
                renewals[token] = renewals.get(token) or await self._request_token(pod, token)
            except ApiError as error:
                problems.append(f"failed to fetch token: {error}")
        _raise_for(volume, problems + self._source_problems(pod, volume))

    def _source_problems(self, pod: PodSpec, volume: PodVolume) -> list[str]:
        problems = (
            volume_problem(source, self.sources.lookup(pod, source))
            if self.sources.registered(pod, source)
            else f'object "{pod.namespace}"/"{source.name}" not registered'
            for source in volume.sources
        )
        return [problem for problem in problems if problem]

    async def _request_token(self, pod: PodSpec, token: Token) -> float:
        """Request a token, and return when it is due for renewal. The token itself is read only for an agent."""
        bound = {"kind": "Pod", "apiVersion": "v1", "name": pod.name, "uid": pod.uid}
        spec = {"audiences": [token.audience] if token.audience else [], "expirationSeconds": token.seconds}
        request = {
            "apiVersion": "authentication.k8s.io/v1",
            "kind": "TokenRequest",
            "spec": {**spec, "boundObjectRef": bound},
        }
        path = SERVICE_ACCOUNTS.within(pod.namespace).named(pod.service_account, "token")
        answer = await self._client.send("POST", path, request)
        if self._running and not token.audience and self._running.needs_token(pod):
            self._running.mount_token(pod.uid, unwrap(answer).message("IssuedToken").status.token)
        expires = decode(answer)["status"]["expirationTimestamp"]
        return time.time() + min(DAY, 0.8 * (parse_timestamp(expires) - time.time() if expires else math.inf))


def _raise_for(volume: PodVolume, problems: list[str]) -> None:
    if problems:
        raise MountError(setup_failure(volume, problems))


def _unprocessed(volume: PodVolume, cause: str) -> MountError:
    lists = f"unmounted volumes=[{volume.name}], unattached volumes=[], failed to process volumes=[{volume.name}]"
    return MountError(f"Unable to attach or mount volumes: {lists}: {cause}")
