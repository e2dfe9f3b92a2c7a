"""The one place where names become part of a URL, checked and escaped as client-go does it."""

import re
from urllib.parse import quote, urlencode

from hollownode.kube.errors import ApiError

_PLAIN = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]*")


class InvalidNameError(ApiError):
    """No object can have this name, so no request was sent."""


def api_path(template: str, *names: str, **query: str | int) -> str:
    """Each `{}` of the template takes a name. Empty parameters are left out, and the others sorted."""
    path = template.format(*map(_segment, names)) if names else template
    given = sorted((key, value) for key, value in query.items() if value != "")
    return f"{path}?{urlencode(given)}" if given else path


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
