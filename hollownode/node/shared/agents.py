"""What the agents of all the nodes in a process share."""

import ssl
import time
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple

from hollownode.client.client import Client, decode
from hollownode.client.credentials import Credential, Credentials, bearer
from hollownode.client.discovery import Discovery, Served
from hollownode.client.protobuf import Encoded
from hollownode.client.retry import informer_backoff
from hollownode.kube.errors import ApiError, StatusError
from hollownode.kube.resources import SERVICE_ACCOUNTS
from hollownode.kube.timestamps import parse_timestamp
from hollownode.machine.machine import Machine
from hollownode.machine.marks import KWOK_ANNOTATION
from hollownode.machine.system_pods import NAMESPACE
from hollownode.profile.agents import AgentSpec

REFUSALS = (400, 401, 403, 405, 406, 413, 415, 422)
UNSERVED_SECONDS = 3
"""A CRD that has just been created is not served at once."""
DOUBT_SECONDS = 20
"""An apiserver that has just started refuses for a moment what it allowed before, and a deleted pod's token is void."""
MAX_NAMES = 200_000


class Home(NamedTuple):
    """One of the fleet's own DaemonSets, once it is set up for agents."""

    account: str
    """The ServiceAccount that has their rights."""
    agents: frozenset[str]


class Asker(NamedTuple):
    agent: str
    account: str


class SharedAgents:
    """`client` is the fleet's. `connect` takes a token's source, a user agent and a read rate."""

    def __init__(
        self,
        client: Client,
        connect: Callable[[Credentials, str, float | None], Client],
        tls: ssl.SSLContext,
        homes: Mapping[str, Home],
        left_out: Collection[str],
        may_write: bool,
    ) -> None:
        self.connect, self.homes, self.may_write = connect, homes, may_write
        self._client, self._tls, self._discovery = client, tls, Discovery(client)
        self._left_out = left_out
        self._lent: dict[str, Credentials] = {}
        self._names: dict[str, None] = {}
        self._refused_since: dict[tuple[Asker, str], float | None] = {}

    def of(self, machine: Machine) -> Mapping[str, AgentSpec]:
        """The machine's agents, less those that could not be set up."""
        agents = machine.profile.agents
        return {name: one for name, one in agents.items() if name not in self._left_out} if self._left_out else agents

    def credential(self, token: str, renew_at: float) -> Credential:
        return Credential(bearer(token), renew_at=renew_at, tls=self._tls)

    def lend(self, account: str) -> Credentials:
        """A token of one of the fleet's ServiceAccounts, for pods that an earlier run started under another."""
        return self._lent.setdefault(account, Credentials(partial(self._request_token, account)))

    async def _request_token(self, account: str) -> Credential:
        path = SERVICE_ACCOUNTS.within(NAMESPACE).named(account, "token")
        status = decode(await self._client.send("POST", path, {"spec": {}}))["status"]
        now = time.time()
        return self.credential(status["token"], now + 0.8 * (parse_timestamp(status["expirationTimestamp"]) - now))

    async def served(self, agent: str, resource: str, version: str | None) -> Served:
        """Wait until the cluster serves the resource."""
        backoff, began = informer_backoff(), time.monotonic()
        while True:
            try:
                if found := await self._discovery.find(resource, version):
                    return found
                if time.monotonic() - began > UNSERVED_SECONDS:
                    what = f"version {version} of {resource}" if version else resource
                    remedy = "check the name, install its CRD, or list it under the agent's customResources"
                    self.tell(f"{agent} {what}", f"Agent {agent} waits for {what}, which is not served; {remedy}.")
            except ApiError:
                pass  # counted by the client's meter
            await backoff.wait()

    def is_first(self, path: str) -> bool:
        """Whether no node has come to this object before."""
        if path in self._names:
            return False
        if len(self._names) >= MAX_NAMES:
            self._names.clear()
        self._names[path] = None
        return True

    def give_up(self, path: str) -> None:
        self._names.pop(path, None)

    def passed(self, asker: Asker, what: str) -> None:
        self._refused_since[asker, what] = None

    def failed(self, asker: Asker, what: str, error: ApiError) -> None:
        """Tell the user of a refusal. `what` is a verb and a resource."""
        if not isinstance(error, StatusError) or error.code not in REFUSALS:
            return
        if error.code == 401 or (error.code == 403 and (asker, what) in self._refused_since):
            since = self._refused_since[asker, what] = self._refused_since.get((asker, what)) or time.monotonic()
            if time.monotonic() - since < DOUBT_SECONDS:
                return
        if error.code == 401:
            what, problem = "", f"is refused: the apiserver does not accept the token of {asker.account}"
        elif " cannot " in str(error):
            problem = f"may not {what}, and keeps trying; grant that to the ServiceAccount {asker.account}: {error}"
        else:
            problem = f"cannot {what}: {error}"
        self.tell(f"{asker.agent} {what} {error.code}", f"Agent {asker.agent} {problem}")

    def tell(self, topic: str, notice: str) -> None:
        self._client.meter.notices.setdefault(f"agent {topic}", notice)

    # The store for a watch of the Nodes that are in no fleet.

    def replace(self, items: list[Encoded]) -> None:
        for item in items:
            self.update(item, False)

    def update(self, item: Encoded, deleted: bool) -> None:
        if deleted or not self.may_write:
            return
        metadata = item.decode()["metadata"]
        if item.message().status.nodeInfo.bootID and KWOK_ANNOTATION not in metadata.get("annotations", {}):
            self.may_write = False
            self.tell(
                "real node",
                f"The real node {metadata['name']} has joined, so agents now only read; what they wrote stays until "
                "the fleet is removed. Use --agent-writes to let them write beside real nodes.",
            )
