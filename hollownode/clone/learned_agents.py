"""Disguises what `profile learn` keeps of an audit log, so that a learned agent agrees with the twin's names."""

import re
from collections.abc import Callable

from hollownode.clone.pseudonyms import Pseudonyms
from hollownode.kube.objects import Json
from hollownode.kube.request_paths import is_custom
from hollownode.learn.agents.custom_resources import kind_of
from hollownode.learn.agents.selectors import rewrite_selector

_PLACEHOLDER = re.compile(r"(\$\{[^}]*\})")
_VERSION = re.compile(r"v[0-9]+((alpha|beta)[0-9]+)?")
_PUBLIC_VALUE = re.compile(r"(Pending|Running|Succeeded|Failed|Unknown|None|Normal|Warning|Pod|Node|kubernetes)?")


def disguised_agent(agent: Json, names: Pseudonyms) -> Json:
    """Without its `match` and its stand-in DaemonSet."""
    result = {key: value for key, value in agent.items() if key not in ("match", "daemonSet")}
    if "userAgent" in agent:
        program, slash, rest = agent["userAgent"].partition("/")
        version = re.match(r"v?[0-9]{1,3}(\.[0-9]{1,3}){1,2}\b|", rest)
        result["userAgent"] = _literally(program, names.name) + (slash + version[0] if version and version[0] else "")
    if "customResources" in agent:
        result["customResources"] = {
            (safe := _resource(name, names)): one
            | {"kind": kind_of(safe.partition(".")[0])}
            | ({} if _VERSION.fullmatch(one.get("version", "v1")) else {"version": "v1"})
            for name, one in agent["customResources"].items()
        }
    return result | {key: [_call(one, names) for one in agent[key]] for key in ("watches", "requests") if key in agent}


def _call(call: Json, names: Pseudonyms) -> Json:
    """The names of objects are look-alikes already."""

    def value(key: str, text: str) -> str:
        return text if _PUBLIC_VALUE.fullmatch(text) else _literally(text, names.name)

    result = dict(call)
    for key, given in call.items():
        if key in ("ifMissing", "ifFound"):
            result[key] = _call(given, names)
        elif key == "resource":
            result[key] = _resource(given, names)
        elif key == "namespace":
            result[key] = _literally(given, names.name)
        elif key == "labelSelector":
            result[key] = rewrite_selector(given, value, lambda label: _literally(label, names.key))
        elif key == "fieldSelector":
            result[key] = rewrite_selector(given, value)
        elif key == "path":
            result[key] = "/".join(given.split("/")[:2])  # the rest could name an API group
        elif key == "body":
            about = {part: one for part, one in given.items() if part in ("involvedObject", "regarding")}
            result[key] = given | {part: _call(one, names) for part, one in about.items()}
    return result


def _resource(resource: str, names: Pseudonyms) -> str:
    name, slash, subresource = resource.partition("/")
    if not is_custom(name):
        return resource
    return names.name(name) + slash + (subresource if subresource in ("", "status") else names.name(subresource))


def _literally(template: str, change: Callable[[str], str]) -> str:
    return "".join(part if at % 2 or not part else change(part) for at, part in enumerate(_PLACEHOLDER.split(template)))
