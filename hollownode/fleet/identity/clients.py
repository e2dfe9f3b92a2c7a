"""Who a node's requests come from."""

import time
from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from hollownode.client.client import Client
from hollownode.client.credentials import Credential, Credentials
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.client.limits import Pacer
from hollownode.client.meter import ProcessMeter
from hollownode.fleet.options import Identity
from hollownode.fleet.preflight.plan import Plan
from hollownode.node.shared.agents import REFUSALS
from hollownode.node.shared.context import NODE_USER_PREFIX

if TYPE_CHECKING:
    from hollownode.fleet.identity.certificates import ClusterSigner, SandboxSigner

STALLED_SECONDS = 60


class Identities:
    """Makes the clients of one process."""

    def __init__(
        self, plan: Plan, config: ClusterConfig, meter: ProcessMeter | None = None, pacer: Pacer | None = None
    ):
        self._plan, self._config = plan, config
        self._new = partial(Client, config, meter=meter, pacer=pacer)
        self.fleet_client = self._new(use_protobuf=True)
        self.json_client = self._new()
        self._signed_at = time.monotonic()
        self._certificates: dict[str, Credentials] = {}  # by user; like files on disk, they survive a kubelet restart

    @cached_property
    def _signer(self) -> "SandboxSigner | ClusterSigner":
        from hollownode.fleet.identity.certificates import signer_for  # only certificates need `cryptography`

        return signer_for(self._config.sandbox, self.json_client, self._plan.options.fleet)

    @property
    def signs_anyone(self) -> bool:
        return self._signer.signs_anyone

    def is_signing(self) -> bool:
        return time.monotonic() - self._signed_at < STALLED_SECONDS

    async def close(self) -> None:
        await self.fleet_client.close()
        await self.json_client.close()

    async def _certify(self, user: str, groups: Sequence[str]) -> Credential:
        credential = await self._signer.sign(user, groups)
        self._signed_at = time.monotonic()
        if credential.pair and user.startswith(NODE_USER_PREFIX):
            credential.tls = self._config.borrowed_tls(credential.pair)
        return credential

    def forget(self, node: str) -> None:
        self._certificates.pop(NODE_USER_PREFIX + node, None)

    def connect_agent(self, credentials: Credentials, agent: str, read_rate: float | None) -> Client:
        return self._new(credentials=credentials, user_agent=agent, read_rate=read_rate, excused=REFUSALS)

    def connect(self, user: str, agent: str, *, use_protobuf: bool = True, way: Identity | None = None) -> Client:
        is_node, new = (
            user.startswith(NODE_USER_PREFIX),
            partial(self._new, user_agent=agent, use_protobuf=use_protobuf),
        )
        groups = ("system:nodes",) if is_node else ()
        match way or (self._plan.node_identity if is_node else self._plan.add_on_identity):
            case Identity.CERTIFICATE:
                credentials = Credentials(partial(self._certify, user, groups))
                return new(credentials=self._certificates.setdefault(user, credentials))
            case Identity.IMPERSONATE:
                return new(impersonate=(("impersonate-user", user), *(("impersonate-group", one) for one in groups)))
        return new()
