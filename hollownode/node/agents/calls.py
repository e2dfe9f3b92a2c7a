"""Turns one entry of an agent's `requests` into requests to the apiserver."""

import contextlib
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import orjson

from hollownode.client.client import APPLY, JSON, PATCH_TYPES, Client, accepting, decode
from hollownode.client.discovery import Served
from hollownode.client.retry import retry
from hollownode.client.skim import skim_list
from hollownode.kube.errors import ApiError, ConflictError, NotFoundError, StatusError
from hollownode.kube.objects import Json
from hollownode.kube.patch import merge_patch
from hollownode.kube.paths import InvalidNameError, Resource
from hollownode.machine.agent_values import LackingFactError, RequestValues
from hollownode.machine.marks import CREATOR_LABEL
from hollownode.node.shared.agents import Asker, SharedAgents
from hollownode.profile.agents import WRITES, AgentCall, AgentRequest, AgentSpec, Selection

CONFLICT_DELAYS = (0.01,) * 4  # client-go's RetryOnConflict


class Held(dict[str, bytes]):
    """By path, the objects that a sequence of requests has just read or written, where it is going to update them."""

    def __init__(self, requests: Iterable[AgentRequest]) -> None:
        self._updated = {_plural(call) for request in requests for call in request.calls if call.verb == "update"}

    def wants(self, call: AgentCall) -> bool:
        return _plural(call) in self._updated


def _plural(selection: Selection) -> str:
    return (selection.resource or "").partition("/")[0]


class Target(NamedTuple):
    served: Served
    resource: Resource
    """Within its namespace, if it has one."""
    subresource: str
    name: str

    def path(self, **query: str) -> str:
        return self.resource.named(self.name, self.subresource, **query)

    @property
    def whole(self) -> str:
        """Where the object that an update sends back is read."""
        return self.resource.named(self.name) if self.subresource == "status" else self.path()


class Caller:
    """The client of one running agent."""

    __slots__ = ("_fleet", "_shared", "_spec", "asker", "client")

    def __init__(self, asker: Asker, spec: AgentSpec, client: Client, shared: SharedAgents, fleet: str) -> None:
        self.asker, self._spec, self.client, self._shared, self._fleet = asker, spec, client, shared, fleet

    def accept(self, selection: Selection, *, is_list: bool = False) -> str:
        return accepting((selection.encoding or self._spec.encoding) == "protobuf", selection.metadata_only, is_list)

    async def locate(self, selection: Selection, values: RequestValues, name: str = "", one: bool = False) -> Target:
        """`one` object is by default in the agent's own namespace."""
        plural, _, subresource = (selection.resource or "").partition("/")
        served = await self._shared.served(self.asker.agent, plural, selection.version)
        if subresource and subresource not in served.subresources:
            raise InvalidNameError(f"{plural} have no subresource {subresource}")
        namespace = served.namespaced and values.text(selection.namespace or ("${self.namespace}" if one else ""))
        resource = served.resource.within(namespace) if namespace else served.resource
        return Target(served, resource, subresource, values.text(name))

    async def make(self, request: AgentRequest, values: RequestValues, delays: Iterable[float], held: Held) -> None:
        """Make the request and what follows it, each with retries after these delays."""
        follow_ups, claimed, done = (request.if_found, request.if_missing), "", False
        try:
            if request.once_per == "name":
                path = f"{request.verb} {(await self.locate(request, values, request.name, True)).path()}"
                if not self._shared.is_first(path):
                    return
                claimed = path
            found = await self._persist(request, values, delays, held)
            if found is not None and (call := follow_ups[not found]):
                await self._persist(call, values, delays, held)
            done = True
        except InvalidNameError as error:
            self._shared.tell(
                f"{self.asker.agent} {request.resource}", f"Agent {self.asker.agent} skips a request: {error}"
            )
        except (ApiError, LackingFactError):
            pass  # an error is counted by the client's meter, or told of as a refusal
        finally:
            if claimed and not done:
                self._shared.give_up(claimed)

    async def _persist(
        self, call: AgentCall, values: RequestValues, delays: Iterable[float], held: Held
    ) -> bool | None:
        """Returns whether the object was found, or None if there is nothing to go on from."""
        what = f"{call.verb} {call.resource or call.path}"

        def on_failure(error: ApiError) -> None:
            self._shared.failed(self.asker, what, error)
            final = isinstance(error, StatusError) and error.code < 500 and error.code not in (401, 403, 429)
            if final or isinstance(error, InvalidNameError):
                raise error

        try:
            made = await retry(partial(self._call, call, values, held), delays, on_failure)
        except NotFoundError as error:
            if call.verb == "create" or call.path:  # to any other request, a 404 is an ordinary answer
                self._shared.tell(f"{self.asker.agent} {what}", f"Agent {self.asker.agent} cannot {what}: {error}")
            return False
        except ConflictError:
            return None
        self._shared.passed(self.asker, what)
        return made or None

    async def _call(self, call: AgentCall, values: RequestValues, held: Held) -> bool:
        if call.verb in WRITES and not self._shared.may_write:
            return False
        alone = self._spec.connection_per_request
        async with self.client.reconnected() if alone else contextlib.nullcontext(self.client) as client:
            if call.path:
                await client.request("GET", call.path, accept=f"{JSON}, */*")
            elif call.verb == "list":
                await self._list(client, call, values)
            else:
                await self._ask(client, call, await self.locate(call, values, call.name, True), values, held)
        return True

    async def _list(self, client: Client, call: AgentCall, values: RequestValues) -> None:
        query: dict[str, str | int] = {
            "fieldSelector": values.text(call.field_selector),
            "labelSelector": values.text(call.label_selector),
            "limit": call.page_size or "",
            "resourceVersion": "0" if call.cached else "",
        }
        target = await self.locate(call, values)
        async for _ in client.pages(target.resource, query, skim_list, self.accept(call, is_list=True)):
            pass

    async def _ask(self, client: Client, call: AgentCall, target: Target, values: RequestValues, held: Held) -> None:
        accept, manager = JSON if held.wants(call) else self.accept(call), self._spec.manager(self.asker.agent)
        match call.verb:
            case "get":
                path = target.path(resourceVersion="0" if call.cached else "")
                answer = await client.request("GET", path, accept=accept)
            case "create":
                whole = self._whole_object(target, values.body(call.body or {}), True)
                create = target.path if target.subresource else target.resource.collection
                path = create(fieldManager=manager)
                answer = await client.request("POST", path, orjson.dumps(whole), JSON, accept=accept)
            case "update":
                update = partial(_update, client, target, values.body(call.body or {}), held)
                answer = await retry(update, CONFLICT_DELAYS, errors=ConflictError)
            case "patch":
                body, kind, path = values.body(call.body), PATCH_TYPES[call.patch_type], target.path()
                if kind == APPLY:
                    body, path = (
                        self._whole_object(target, body, False),
                        target.path(fieldManager=manager, force="true"),
                    )
                answer = await client.request("PATCH", path, orjson.dumps(body), kind, accept=accept)
            case "delete":
                await client.request("DELETE", target.path(), accept=accept)
                answer = b""
        if held.wants(call) and target.name and target.subresource in ("", "status"):
            held[target.whole] = answer

    def _whole_object(self, target: Target, body: Json, is_new: bool) -> Json:
        if is_new and target.subresource:
            return body
        metadata = body.get("metadata") or {}
        if target.name:
            metadata["name"] = target.name
        if is_new and target.served.stored:
            if not metadata.keys() & {"name", "generateName"}:
                metadata["generateName"] = f"{self.asker.agent}-"
            labels = metadata.get("labels")
            metadata["labels"] = (labels if isinstance(labels, dict) else {}) | {CREATOR_LABEL: self._fleet}
        return {"apiVersion": target.resource.api_version, "kind": target.served.kind, **body, "metadata": metadata}


async def _update(client: Client, target: Target, changes: Json, held: Held) -> bytes:
    stored = decode(held.pop(target.whole, b"") or await client.request("GET", target.whole))
    return await client.send("PUT", target.path(), merge_patch(stored, changes))
