"""Requests to the apiserver under one identity, with client-go's rate limits and retries."""

import asyncio
import copy
import gzip
import time
import zlib
from collections.abc import AsyncIterator
from typing import Self

import orjson

from hollownode.client import protobuf
from hollownode.client.credentials import Credentials
from hollownode.client.errors import ClosedError, CredentialError, NotProcessedError, TransportError, UnreachableError
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.client.limits import Pacer, TokenBucket
from hollownode.client.link import Link
from hollownode.client.meter import ProcessMeter, is_error
from hollownode.client.transport.exchange import Headers, OnData, Response
from hollownode.client.transport.pool import ConnectionPool
from hollownode.kube.errors import StatusError, status_error
from hollownode.kube.objects import Json
from hollownode.kube.paths import api_path

JSON = "application/json"
STRATEGIC_MERGE = "application/strategic-merge-patch+json"
MERGE = "application/merge-patch+json"
METADATA_ONLY = f"{JSON};as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
MAX_RETRIES = 10
REQUEST_TIMEOUT = 70  # the apiserver gives up after 60 s


class Client:
    """Speaks protobuf if asked, as Kubernetes' own components do; otherwise JSON, which needs no declared schema."""

    __slots__ = (
        "_accept",
        "_credentials",
        "_headers",
        "_limit",
        "_pacer",
        "_pool",
        "_prefix",
        "_urgent",
        "_use_protobuf",
        "link",
        "meter",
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
    ) -> None:
        self._pool, self._prefix = ConnectionPool(config), config.server.raw_path.rstrip("/")
        self._credentials = credentials or config.credentials
        impersonate = impersonate or (() if credentials else config.impersonate)
        encodings: Headers = (("accept-encoding", "gzip"),) if config.compression else ()
        self._headers: Headers = (("user-agent", user_agent), *encodings, *impersonate)
        self._use_protobuf, self._accept = use_protobuf, f"{protobuf.CONTENT_TYPE},{JSON}" if use_protobuf else JSON
        self._limit: TokenBucket | None = None
        self._pacer, self._urgent = pacer, False
        self.link = Link()
        self.meter = meter or ProcessMeter()

    def limited(self, qps: float, burst: int) -> Self:
        """A client on the same connections with a rate limit of its own."""
        sibling = copy.copy(self)
        sibling._limit = TokenBucket(qps, burst)
        return sibling

    def behind(self, link: Link) -> Self:
        """A client on the same connections that is silent while the link is cut."""
        sibling = copy.copy(self)
        sibling.link = link
        return sibling

    def urgent(self) -> Self:
        """A client on the same connections whose requests wait for nothing."""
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

    async def get(self, path: str) -> Json:
        return decode(await self.request("GET", path))

    async def items(self, path: str, **query: str) -> AsyncIterator[Json]:
        """Every item of a list, fetched in pages."""
        query = {"limit": "500", **query}
        while True:
            body = await self.request("GET", api_path(path, **query))
            if self._use_protobuf:
                encoded, _, query["continue"] = protobuf.split_list(body)
                items = [item.decode() for item in encoded]
            else:
                page = decode(body)
                items, query["continue"] = page["items"] or [], page["metadata"].get("continue", "")
            for item in items:
                yield item
            if not query["continue"]:
                return

    async def metadata(self, path: str, **query: str) -> list[Json]:
        """The metadata of every item of a list, less managedFields."""
        query, found = {"limit": "500", **query}, []
        while True:
            page = decode(await self.request("GET", api_path(path, **query), accept=METADATA_ONLY))
            found += [item["metadata"] | {"managedFields": None} for item in page["items"] or []]
            query["continue"] = page["metadata"].get("continue", "")
            if not query["continue"]:
                return found

    async def send(self, method: str, path: str, value: Json, *, timeout: float = REQUEST_TIMEOUT) -> bytes:
        """POST, PUT or DELETE with an object as the body. Pass the answer to `decode` if it is needed."""
        body, content_type = (
            (protobuf.encode(value), protobuf.CONTENT_TYPE) if self._use_protobuf else (orjson.dumps(value), JSON)
        )
        return await self.request(method, path, body, content_type, timeout=timeout)

    async def patch(
        self, path: str, patch: Json, kind: str = STRATEGIC_MERGE, *, timeout: float = REQUEST_TIMEOUT
    ) -> bytes:
        return await self.request(
            "PATCH", path, orjson.dumps(patch, option=orjson.OPT_SORT_KEYS), kind, timeout=timeout
        )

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
            await self.link.until_whole()  # before its timeout starts, which is the length of the watch
        elif self._limit and (wait := self._limit.reserve()):
            await asyncio.sleep(wait)
        if self._pacer and self._urgent:
            self._pacer.heartbeat()
        elif self._pacer:
            await self._pacer.turn(on_data is not None)
        try:
            async with asyncio.timeout(timeout):
                response = await self._with_retries(method, self._prefix + path, headers, body, on_data)
        except TimeoutError:
            self._count(method, 0, f"a {method} request timed out")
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
                await self.link.until_whole()
            try:
                credential = await self._credentials.get()
            except CredentialError as error:
                self._count(method, 0, str(error))
                raise
            signed = (*headers, ("authorization", credential.authorization)) if credential.authorization else headers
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
                    self._count(method, 0, str(error))
                if not may_retry or method != "GET" or on_data or isinstance(error, UnreachableError):
                    raise
                await asyncio.sleep(1)
                continue
            if not on_data:
                self.meter.latency.observe(time.monotonic() - started)
            status = response.status
            self._count("WATCH" if on_data else method, status, str(_failure(response)) if is_error(status) else "")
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

    def _count(self, method: str, code: int, problem: str) -> None:
        if not code and self.link.is_cut:
            return  # a fault that the user asked for is no error
        self.meter.requests[method, code] += 1
        if code == 403 and "no relationship found between node" in problem:
            self.meter.unrelated += 1
        elif problem:
            self.meter.last_error = problem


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
