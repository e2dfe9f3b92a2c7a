"""The objects that let the sandbox's metrics-server read the cluster, and the apiserver pass requests on to it."""

import base64
import json
from collections.abc import Callable
from importlib.resources import files
from string import Template

import yaml

from hollownode.errors import HollownodeError
from hollownode.kube.objects import Json
from hollownode.kube.paths import Resource
from hollownode.machine.marks import PREFIX
from hollownode.machine.ownership import OUR_MANAGER

PROGRAM, USER, SERVICE = "metrics-server", "system:metrics-server", "hollownode-metrics-server"
HOST = f"{SERVICE}.kube-system.svc"
"""The name that the apiserver looks for in its certificate."""
_MARK = {PREFIX + "sandbox": PROGRAM}

Ask = Callable[[str, str, Json | None], tuple[int, bytes]]
"""Takes a method, a path and a body, and returns the apiserver's status code and answer."""


class MetricsRegistration:
    """The last of the objects is the APIService."""

    def __init__(self, ask: Ask, port: int, ca: bytes) -> None:
        text = Template(files(__package__).joinpath("metrics_server.yaml").read_text())
        values = {"user": USER, "service": SERVICE, "port": port, "ca": base64.b64encode(ca).decode()}
        self._ask = ask
        self._objects: list[Json] = yaml.safe_load(text.substitute(values))

    def is_taken(self) -> bool:
        """Whether the user has registered a metrics API of their own."""
        stored = self._read(self._objects[-1])
        return bool(stored and not _is_ours(stored))

    def grant(self) -> None:
        for one in self._objects[:-1]:
            self._apply(one)

    def publish(self) -> None:
        self._apply(self._objects[-1])

    def remove(self) -> None:
        """An APIService that nothing serves would fail discovery, and keep namespaces from being deleted."""
        for one in reversed(self._objects):
            if (stored := self._read(one)) and _is_ours(stored):
                self._request("DELETE", _path(one))

    def _read(self, one: Json) -> Json | None:
        return self._request("GET", _path(one))

    def _apply(self, one: Json) -> None:
        metadata = one["metadata"] | {"labels": one["metadata"].get("labels", {}) | _MARK}
        self._request("PATCH", _path(one, fieldManager=OUR_MANAGER, force="true"), one | {"metadata": metadata})

    def _request(self, method: str, path: str, body: Json | None = None) -> Json | None:
        status, answer = self._ask(method, path, body)
        if status == 404 and not body:
            return None
        if not 200 <= status < 300:
            raise HollownodeError(f"the sandbox cannot set up {PROGRAM}: {answer[:300].decode(errors='replace')}")
        stored: Json = json.loads(answer)
        return stored


def _is_ours(stored: Json) -> bool:
    return bool(_MARK.items() <= stored["metadata"].get("labels", {}).items())


def _path(one: Json, **query: str) -> str:
    resource, metadata = Resource(one["apiVersion"], f"{one['kind'].lower()}s"), one["metadata"]
    resource = resource.within(metadata["namespace"]) if "namespace" in metadata else resource
    return resource.named(metadata["name"], **query)
