"""Authenticates and authorizes callers through the apiserver, with a cache, as a kubelet with webhook auth does."""

import hashlib
import time
from collections.abc import Hashable
from typing import Any, NamedTuple

from aiohttp import web

from hollownode.client.client import Client, decode
from hollownode.kube.errors import ApiError
from hollownode.kube.objects import Json
from hollownode.kube.paths import Resource
from hollownode.kube.resources import SUBJECT_ACCESS_REVIEWS, TOKEN_REVIEWS

TOKEN_SECONDS, ALLOWED_SECONDS, DENIED_SECONDS = 120, 300, 30
CACHE_SIZE = 256
_VERBS = {"POST": "create", "GET": "get", "HEAD": "get", "PUT": "update", "PATCH": "patch", "DELETE": "delete"}
_SUBRESOURCES: dict[str, tuple[str, ...]] = {
    "stats": ("stats",),
    "metrics": ("metrics",),
    "logs": ("log",),
    "checkpoint": ("checkpoint",),
}
_FINE_GRAINED = _SUBRESOURCES | {
    "pods": ("pods", "proxy"),
    "runningpods": ("pods", "proxy"),
    "healthz": ("healthz", "proxy"),
    "configz": ("configz", "proxy"),
}


class User(NamedTuple):
    name: str
    groups: tuple[str, ...]
    uid: str = ""
    extra: tuple[tuple[str, tuple[str, ...]], ...] = ()


class WebhookAuth:
    """Checks the callers of one node. A refusal is raised as an aiohttp response."""

    __slots__ = ("_answers", "_node", "_subresources")

    def __init__(self, node: str, fine_grained: bool) -> None:
        self._node, self._subresources = node, _FINE_GRAINED if fine_grained else _SUBRESOURCES
        self._answers: dict[Hashable, tuple[float, Any]] = {}

    async def admit(self, request: web.BaseRequest, client: Client) -> None:
        user = _by_certificate(request.get_extra_info("peercert")) or await self._by_token(request, client)
        if not user:
            raise web.HTTPUnauthorized(text="Unauthorized\n")
        verb = _VERBS.get(request.method, request.method.lower())
        subresources = self._subresources.get(request.path[1:].partition("/")[0], ("proxy",))
        asked = f"user={user.name}, verb={verb}, resource=nodes, subresource(s)=[{' '.join(subresources)}]"
        try:
            for subresource in subresources:
                if await self._allows(client, user, verb, subresource):
                    return
        except ApiError:
            raise web.HTTPInternalServerError(text=f"Authorization error ({asked})\n") from None
        raise web.HTTPForbidden(text=f"Forbidden ({asked})\n")

    async def _by_token(self, request: web.BaseRequest, client: Client) -> User | None:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not token or not token.isascii():
            return None
        key = hashlib.sha256(token.encode()).digest()
        if not self._knows(key):
            try:
                status = await _review(client, TOKEN_REVIEWS, "TokenReview", {"token": token})
            except ApiError:
                return None
            self._remember(key, _user(status["user"]) if status.get("authenticated") else None, TOKEN_SECONDS)
        user: User | None = self._answers[key][1]
        return user

    async def _allows(self, client: Client, user: User, verb: str, subresource: str) -> bool:
        key = user, verb, subresource
        if not self._knows(key):
            what = {"verb": verb, "version": "v1", "resource": "nodes", "subresource": subresource, "name": self._node}
            who = {"user": user.name, "groups": user.groups, "uid": user.uid, "extra": dict(user.extra)}
            status = await _review(
                client, SUBJECT_ACCESS_REVIEWS, "SubjectAccessReview", {"resourceAttributes": what, **who}
            )
            allowed = status.get("allowed", False)
            self._remember(key, allowed, ALLOWED_SECONDS if allowed else DENIED_SECONDS)
        return bool(self._answers[key][1])

    def _knows(self, key: Hashable) -> bool:
        return key in self._answers and self._answers[key][0] > time.monotonic()

    def _remember(self, key: Hashable, answer: object, seconds: float) -> None:
        now = time.monotonic()
        alive = [(old, entry) for old, entry in self._answers.items() if entry[0] > now]
        self._answers = dict(alive[-CACHE_SIZE:]) | {key: (now + seconds, answer)}


def _by_certificate(certificate: Json | None) -> User | None:
    """The user that a client certificate names. TLS has already verified it against the cluster's client CA."""
    subject = [pair for part in (certificate or {}).get("subject", ()) for pair in part]
    names = [value for key, value in subject if key == "commonName"]
    groups = [value for key, value in subject if key == "organizationName"]
    return User(names[-1], (*groups, "system:authenticated")) if names else None


def _user(info: Json) -> User:
    extra = tuple((key, tuple(values)) for key, values in info.get("extra", {}).items())
    return User(info.get("username", ""), tuple(info.get("groups", ())), info.get("uid", ""), extra)


async def _review(client: Client, resource: Resource, kind: str, spec: Json) -> Json:
    review = {"apiVersion": resource.api_version, "kind": kind, "spec": spec}
    status: Json = decode(await client.send("POST", resource.collection(), review, timeout=10))["status"]
    return status
