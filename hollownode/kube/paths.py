"""The one place where names become part of a URL, checked and escaped as client-go does it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from hollownode.kube.errors import ApiError

DISCOVERY_PATHS = "/api", "/apis"
_PLAIN = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]*")


class InvalidNameError(ApiError):
    """No object can have this name, so no request was sent."""


@dataclass(frozen=True, slots=True)
class Resource:
    """The objects of one kind: those of the whole cluster or, after `within`, those of one namespace."""

    api_version: str
    plural: str
    _scope: str = ""

    @property
    def qualified_name(self) -> str:
        """As kubectl and the apiserver's metrics spell it: `pods`, or `deployments.apps`."""
        group = self.api_version.rpartition("/")[0]
        return f"{self.plural}.{group}" if group else self.plural

    def within(self, namespace: str) -> "Resource":
        return Resource(self.api_version, self.plural, f"/namespaces/{_segment(namespace)}")

    def collection(self, **query: str | int) -> str:
        """The path at which they are listed, watched and created."""
        return self._path("", query)

    def named(self, name: str, subresource: str = "", /, **query: str | int) -> str:
        """The path of one object, or of a subresource such as `status`."""
        return self._path(f"/{_segment(name)}/{subresource}" if subresource else f"/{_segment(name)}", query)

    def _path(self, rest: str, query: Mapping[str, str | int]) -> str:
        """Build the path, leaving out empty query parameters and sorting the rest."""
        root = "apis" if "/" in self.api_version else "api"
        path = f"/{root}/{self.api_version}{self._scope}/{self.plural}{rest}"
        if not query:
            return path
        given = sorted((key, value) for key, value in query.items() if value != "")
        return f"{path}?{urlencode(given)}" if given else path


def names_no_object(path: str) -> bool:
    """Whether it is a plain path outside every resource, such as /healthz, or that of a discovery document."""
    root, *steps = path.split("/")
    if root or not steps or not all(map(_PLAIN.fullmatch, steps)):
        return False
    return len(steps) <= {"api": 2, "apis": 3}.get(steps[0], 8)


def field_is(field: str, value: str) -> str:
    """A field selector that matches this value and no other."""
    return field + "=" + re.sub(r"[\\,=]", r"\\\g<0>", value)


def _segment(name: str) -> str:
    if _PLAIN.fullmatch(name):
        return name
    if not name:
        raise InvalidNameError("resource name may not be empty")
    problems = [f"may not be '{name}'"] if name in (".", "..") else []
    if problems := problems or [f"may not contain '{character}'" for character in "/%" if character in name]:
        raise InvalidNameError(f'invalid resource name "{name}": [{" ".join(problems)}]')
    return quote(name, safe="$&+,:;=@")
