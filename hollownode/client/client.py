"""Requests to the apiserver under one identity, with client-go's rate limits and retries."""

import asyncio
import copy
import gzip
import logging
import sys
import time
import zlib
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from typing import Self, TypeVar

import orjson

from hollownode.client import protobuf
from hollownode.client.credentials import Credentials
from hollownode.client.errors import ClosedError, CredentialError, NotProcessedError, TransportError, UnreachableError
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.client.limits import Pacer, TokenBucket
from hollownode.client.link import Link
from hollownode.client.meter import ClientMeter, ProcessMeter, is_error
from hollownode.client.transport.exchange import Headers, OnData, Response
from hollownode.client.transport.http2 import STREAM_WINDOW
from hollownode.client.transport.pool import ConnectionPool
from hollownode.kube.errors import StatusError, status_error
from hollownode.kube.objects import Json, dumps_to_keep
from hollownode.kube.paths import Resource

log = logging.getLogger(__name__)

JSON = "application/json"
STRATEGIC_MERGE = "application/strategic-merge-patch+json"
MERGE = "application/merge-patch+json"
APPLY = "application/apply-patch+yaml"
PATCH_TYPES = {"merge": MERGE, "strategic": STRATEGIC_MERGE, "json": "application/json-patch+json", "apply": APPLY}
MAX_RETRIES, PAGE_SIZE = 10, 500
REQUEST_TIMEOUT = 70  # the apiserver gives up after 60 s

T = TypeVar("T")
Split = Callable[[bytes], tuple[list[T], str, str]]
"""A function that splits a list response into its items, its resourceVersion and its continue token."""


def accepting(use_protobuf: bool, metadata_only: bool = False, is_list: bool = False) -> str:
    """An Accept header. JSON is always a choice, as custom resources have no protobuf."""
    types = (protobuf.CONTENT_TYPE, JSON) if use_protobuf else (JSON,)
    form = f";as=PartialObjectMetadata{'List' * is_list};g=meta.k8s.io;v=v1" if metadata_only else ""
    return ",".join(one + form for one in types)


METADATA_ONLY = accepting(False, metadata_only=True, is_list=True)


class Client:
    """Speaks protobuf if asked, as Kubernetes' own components do; otherwise JSON, which needs no declared schema."""

    __slots__ = (
        "_accept",
        "_config",
        "_credentials",
        "_excused",
        "_headers",
        "_limit",
        "_log_level",
        "_pacer",
        "_pool",
        "_prefix",
        "_read_rate",
        "_speaker",
        "_urgent",
        "_use_protobuf",
        "link",
        "meter",
        "own_meter",
    )

    def __init__(
        self,
        config: ClusterConfig,
        *,
        user_agent: str = "hollownode",
        credentials: Credentials | None = None,
        impersonate: Headers = (),
        use_protobuf: bool = False,
        meter: ProcessMeter | None = None,
        pacer: Pacer | None = None,
        read_rate: float | None = None,
        excused: Collection[int] = (),
    ) -> None:
        """The caller reports failures with the `excused` status codes itself, so they do not count as errors."""
        self._config, self._read_rate, self._excused = config, read_rate, excused
        self._pool, self._prefix = ConnectionPool(config, read_rate), config.server.raw_path.rstrip("/")
        self._credentials = credentials or config.credentials
        impersonate = impersonate or (() if credentials else config.impersonate)
        encodings: Headers = (("accept-encoding", "gzip"),) if config.compression else ()
        self._headers: Headers = (("user-agent", user_agent), *encodings, *impersonate)
        self._use_protobuf, self._accept = use_protobuf, accepting(use_protobuf)
        self._limit: TokenBucket | None = None
        self._pacer, self._urgent = pacer, False
        self._speaker, self._log_level = "hollownode", logging.DEBUG
        self.link = Link()
        self.meter = meter or ProcessMeter()
        self.own_meter: ClientMeter | None = None

    def metered(self) -> Self:
        """A client on the same connections whose requests, and those of clients made from it, are counted apart."""
        sibling, server = copy.copy(self), self._config.server
        sibling.own_meter = ClientMeter(sys.intern(server.host_port_subcomponent or ""))
        return sibling

    def limited(self, qps: float, burst: int) -> Self:
        """A client on the same connections with a rate limit of its own."""
        sibling = copy.copy(self)
        sibling._limit = TokenBucket(qps, burst)
        return sibling

    def behind(self, link: Link) -> Self:
        """A client on the same connections whose requests wait while the link is cut."""
        sibling = copy.copy(self)
        sibling.link = link
        return sibling

    def reconnected(self) -> Self:
        """A client with the same rate limit and connections of its own. Close it when done."""
        sibling = copy.copy(self)
        sibling._pool = ConnectionPool(self._config, self._read_rate)
        return sibling

    def speaking_for(self, speaker: str, *, traced: bool) -> Self:
        """A client on the same connections that logs as `speaker`.

        There are many nodes, so it logs only failures unless it is `traced`.
        """
        sibling = copy.copy(self)
        sibling._speaker, sibling._log_level = speaker, logging.INFO if traced else logging.NOTSET
        return sibling

    def urgent(self) -> Self:
        """A client on the same connections whose requests skip the rate limit and the pacer's queue."""
        sibling = copy.copy(self)
        sibling._limit, sibling._urgent = None, True
        return sibling

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._pool.close()

    def close_idle(self) -> None:
        self._pool.close_idle()

    async def authenticate(self) -> None:
        """Wait for the credential, as a request would."""
        await self._credentials.get()

    async def get(self, path: str) -> Json:
        return decode(await self.request("GET", path))

    async def pages(
        self, resource: Resource, query: Mapping[str, str | int], split: Split[T], accept: str = ""
    ) -> AsyncIterator[tuple[list[T], str]]:
        """A list's items and resourceVersion, page by page. With an empty `limit`, the server need not page."""
        query = {"limit": PAGE_SIZE, **query}
        while True:
            items, version, token = split(await self.request("GET", resource.collection(**query), accept=accept))
            yield items, version
            if not token:
                return
            # The token holds the version, and the server refuses a request that has both.
            query = {**query, "continue": token, "resourceVersion": "", "limit": query["limit"] or PAGE_SIZE}

    async def items(self, resource: Resource, **query: str) -> AsyncIterator[Json]:
        """Every item of a list."""
        async for page, _ in self.pages(resource, query, _split_decoded):
            for item in page:
                yield item

    async def metadata(self, resource: Resource, **query: str) -> list[Json]:
        """The metadata of every item of a list, less managedFields."""
        pages = self.pages(resource, query, _split_decoded, METADATA_ONLY)
        return [item["metadata"] | {"managedFields": None} async for page, _ in pages for item in page]

    async def delete(self, path: str, uid: str) -> None:
        """Delete with no grace period. If another object has taken the name, keep it and raise ConflictError."""
        await self.send("DELETE", path, delete_options(uid) | {"gracePeriodSeconds": 0})

    async def send(self, method: str, path: str, value: Json, *, timeout: float = REQUEST_TIMEOUT) -> bytes:
        """POST, PUT or DELETE with an object as the body. Pass the answer to `decode` if it is needed."""
        body, content_type = (
            (protobuf.encode(value), protobuf.CONTENT_TYPE) if self._use_protobuf else (orjson.dumps(value), JSON)
        )
        return await self.request(method, path, body, content_type, timeout=timeout)

    async def patch(
        self, path: str, patch: Json, kind: str = STRATEGIC_MERGE, *, timeout: float = REQUEST_TIMEOUT
    ) -> bytes:
        return await self.request("PATCH", path, encode_patch(patch), kind, timeout=timeout)

    async def request(
        self,
        method: str,
        path: str,
        body: bytes = b"",
        content_type: str = "",
        *,
        accept: str = "",
        timeout: float = REQUEST_TIMEOUT,
        on_data: OnData | None = None,
    ) -> bytes:
        """The body of a successful answer; anything else raises an ApiError. With `on_data` it is a watch."""
        headers = (*self._headers, ("accept", accept or self._accept))
        if content_type:
            headers += (("content-type", content_type),)
        if on_data:
            await self.link.until_restored()  # wait outside the timeout, which is meant for the watch itself
        elif self._limit and (wait := self._limit.reserve()):
            await asyncio.sleep(wait)
        if self._pacer and self._urgent:
            self._pacer.heartbeat()
        elif self._pacer:
            await self._pacer.turn(on_data is not None)
        if self._read_rate:  # a slow reader goes on with what it has buffered after the server has finished
            timeout += STREAM_WINDOW / self._read_rate
        # A watch's length is random, so it has a timer of its own.
        deadlines = self._pacer.deadlines(timeout) if self._pacer and not on_data else None
        try:
            async with asyncio.timeout(None if deadlines else timeout) as limit:
                try:
                    if deadlines:
                        deadlines.add(limit)
                    response = await self._with_retries(method, self._prefix + path, headers, body, on_data)
                finally:
                    if deadlines:
                        deadlines.discard(limit)
                    del limit  # it holds the task, which would be in a reference cycle with its own traceback
        except TimeoutError:
            self._count(method, path, 0, f"a {method} request timed out")
            self.meter.timed_out += not on_data and not self.link.is_cut and self._credentials.at_hand
            raise TransportError(f"the apiserver did not answer within {timeout:g} s") from None
        if response.status >= 300:
            raise _failure(response)
        return response.body

    async def _with_retries(
        self, method: str, path: str, headers: Headers, body: bytes, on_data: OnData | None
    ) -> Response:
        retries, reauthenticated = 0, False
        while True:
            if self.link.is_cut:
                await self.link.until_restored()
            try:
                credential = await self._credentials.get()
            except CredentialError as error:
                self._count(method, path, 0, str(error))
                raise
            signed = (*headers, ("authorization", credential.authorization)) if credential.authorization else headers
            if on_data:  # a watch's response is logged only when it ends
                log.log(self._log_level, "%s: WATCH %s opens", self._speaker, path)
            started, may_retry = time.monotonic(), retries < MAX_RETRIES
            retries += 1
            try:
                response = await self._pool.exchange(credential, method, path, signed, body, on_data)
                if response.body and response.headers.get("content-encoding") == "gzip":
                    response = _decompressed(response)
            except TransportError as error:
                if may_retry and isinstance(error, NotProcessedError):
                    continue
                if on_data and self.link.is_cut:
                    raise UnreachableError("the network is partitioned") from None
                if not isinstance(error, ClosedError):
                    self._count(method, path, 0, str(error))
                if not may_retry or method != "GET" or on_data or isinstance(error, UnreachableError):
                    raise
                await asyncio.sleep(1)
                continue
            status, seconds = response.status, time.monotonic() - started
            if not on_data:
                self.meter.latency.observe(seconds)
                if self._pacer and not self._urgent:
                    self._pacer.answered(seconds)
            verb = "WATCH" if on_data else method
            problem = str(_failure(response)) if is_error(verb, status) else ""
            self._count(verb, path, status, problem, seconds)
            if status == 401 and not reauthenticated:
                self._credentials.reject(credential)
                reauthenticated = True
            elif (
                may_retry
                and (status == 429 or status >= 500)
                and (wait := response.headers.get("retry-after", "")).isdecimal()
            ):
                await asyncio.sleep(int(wait))
            else:
                return response

    def _count(self, method: str, path: str, code: int, problem: str, seconds: float = 0) -> None:
        if log.isEnabledFor(level := max(self._log_level, logging.DEBUG) if problem else self._log_level):
            answer = f"{code} in {seconds * 1000:.0f} ms" if code else "no answer"
            log.log(level, "%s: %s %s %s%s", self._speaker, method, path, answer, problem and f": {problem}")
        if self.own_meter:
            self.own_meter.count(method, code, seconds)
        if not code and self.link.is_cut:
            return  # a fault that the user asked for is no error
        self.meter.requests[method, code] += 1
        if problem:  # a cache that is starting answers 429 too, and one that is behind 504
            self.meter.throttled += code == 429 and "Too many requests" in problem
            self.meter.timed_out += code == 504 and "Too large resource version" not in problem
        if problem and (code in self._excused or (code == 403 and "no relationship found between node" in problem)):
            self.meter.excused += 1
        elif problem:
            self.meter.last_error = problem


def encode_patch(patch: Json) -> bytes:
    return dumps_to_keep(patch, orjson.OPT_SORT_KEYS)


def delete_options(uid: str) -> Json:
    return {"apiVersion": "v1", "kind": "DeleteOptions", "preconditions": {"uid": uid}}


def decode(body: bytes) -> Json:
    if body.startswith(protobuf.MAGIC):
        return protobuf.unwrap(body).decode()
    try:
        result = orjson.loads(body)
    except orjson.JSONDecodeError:
        result = None
    if not isinstance(result, dict):
        raise TransportError("the server's answer is not a Kubernetes object; check the kubeconfig's server")
    return result


def _split_decoded(body: bytes) -> tuple[list[Json], str, str]:
    if body.startswith(protobuf.MAGIC):
        items, version, token = protobuf.split_list(body)
        return [item.decode() for item in items], version, token
    page = decode(body)
    return page["items"] or [], page["metadata"].get("resourceVersion", ""), page["metadata"].get("continue", "")


def _decompressed(response: Response) -> Response:
    try:
        return response._replace(body=gzip.decompress(response.body))
    except (OSError, EOFError, zlib.error):
        raise TransportError("the server's answer is not valid gzip") from None


def _failure(response: Response) -> StatusError:
    try:
        message = decode(response.body)["message"]
    except (TransportError, KeyError):
        message = f"HTTP {response.status}: {' '.join(response.body[:200].decode(errors='replace').split())}"
    if response.status == 401:
        message = "the apiserver rejected the credentials; log in again or renew the kubeconfig"
    return status_error(response.status, message)
