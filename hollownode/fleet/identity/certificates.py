"""Client certificates: signed by the sandbox's authority, or requested through the CSR API as a kubelet's are."""

import asyncio
import base64
import contextlib
import random
import time
from collections.abc import Sequence
from pathlib import Path

from hollownode import pki
from hollownode.client.client import Client, decode
from hollownode.client.credentials import Credential
from hollownode.client.errors import CredentialError
from hollownode.client.retry import Backoff
from hollownode.key_pair import KeyPair
from hollownode.kube.errors import ApiError
from hollownode.kube.resources import CERTIFICATE_SIGNING_REQUESTS
from hollownode.machine.marks import FLEET_LABEL

LIFETIME, PATIENCE = 3600, 60
MARGIN = 5
"""A certificate is retired this many seconds early, because it must still be valid when a request arrives."""


class SandboxSigner:
    signs_anyone = True

    def __init__(self, directory: Path) -> None:
        pair = KeyPair((directory / "ca.crt").read_bytes(), (directory / "ca.key").read_bytes())
        self._authority = pki.Authority(pair)

    async def sign(self, user: str, groups: Sequence[str]) -> Credential:
        return Credential(pair=self._authority.issue(user, groups))


class ClusterSigner:
    """Gets node certificates from the CSR API. The controller manager approves them if the requester has the right."""

    signs_anyone = False

    def __init__(self, client: Client, fleet: str) -> None:
        self._client, self._fleet = client, fleet
        # The controller manager signs only a few a second, and each pending request is polled.
        self._signing_limit = asyncio.Semaphore(16)

    async def sign(self, user: str, groups: Sequence[str]) -> Credential:
        async with self._signing_limit:
            key = pki.new_key()
            spec = {
                "request": base64.b64encode(pki.signing_request(key, user, groups)).decode(),
                "signerName": "kubernetes.io/kube-apiserver-client-kubelet",
                "usages": ["digital signature", "client auth"],
                "expirationSeconds": LIFETIME,
            }
            metadata = {"generateName": "csr-", "labels": {FLEET_LABEL: self._fleet}}
            request = {"metadata": metadata, "spec": spec}
            created = decode(await self._client.send("POST", CERTIFICATE_SIGNING_REQUESTS.collection(), request))
            path = CERTIFICATE_SIGNING_REQUESTS.named(created["metadata"]["name"])
            try:
                pair = KeyPair(await self._collect(path), pki.key_pem(key))
            finally:
                with contextlib.suppress(ApiError):  # the controller manager would keep it for an hour
                    await self._client.request("DELETE", path, timeout=5)
        now, expires = time.time(), pki.expiry(pair) - MARGIN
        return Credential(pair=pair, renew_at=now + (expires - now) * random.uniform(0.7, 0.9), expires=expires)

    async def _collect(self, path: str) -> bytes:
        backoff, deadline = Backoff(0.05, 1), time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            await backoff.wait()
            status = (await self._client.get(path)).get("status", {})
            if certificate := status.get("certificate"):
                return base64.b64decode(certificate)
            if any(condition["type"] in ("Denied", "Failed") for condition in status.get("conditions", ())):
                break
        raise CredentialError("the cluster did not sign a node's certificate request")


def signer_for(sandbox: Path | None, client: Client, fleet: str) -> SandboxSigner | ClusterSigner:
    if sandbox:
        with contextlib.suppress(OSError):
            return SandboxSigner(sandbox)
    return ClusterSigner(client, fleet)
