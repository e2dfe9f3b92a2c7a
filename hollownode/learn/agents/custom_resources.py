"""Describes the custom resources that an agent uses, well enough to bring CRDs for them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from hollownode.kube.objects import Json
from hollownode.kube.request_paths import is_custom
from hollownode.learn.agents.sample import CallingPod, LoggedCall
from hollownode.learn.agents.spool import Spool


def custom_resources(spool: Spool, callers: Sequence[CallingPod], used: Collection[str]) -> dict[str, Json]:
    calls: dict[str, list[LoggedCall]] = defaultdict(list)
    for caller in callers:
        for call in caller.calls:
            if call.shape.resource in used and call.version and is_custom(call.shape.resource):
                calls[call.shape.resource].append(call)
    return {name: _definition(spool, name, each) for name, each in sorted(calls.items()) if name.count(".") > 1}


def _definition(spool: Spool, resource: str, calls: list[LoggedCall]) -> Json:
    definition: Json = {"kind": kind_of(resource.partition(".")[0])}
    version = Counter(call.version for call in calls).most_common(1)[0][0]
    if re.fullmatch("[a-z][a-z0-9]{0,30}", version):
        definition["version"] = version
    # A watch of all namespaces does not show the scope, but anyone's request for one object does.
    names_one = any(call.shape.verb not in ("list", "watch") for call in calls)
    logged = spool.one("SELECT namespaced FROM scopes WHERE resource = ?", resource)
    definition["namespaced"] = any(call.shape.namespace for call in calls) or not (names_one or logged == 0)
    return definition | ({"status": True} if any(call.shape.subresource == "status" for call in calls) else {})


def kind_of(plural: str) -> str:
    """The log has no kinds, and a request's URL needs none."""
    singular = re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<!s)s$", "", re.sub("ies$", "y", plural))
    kind = "".join(word.capitalize() for word in singular.split("-"))
    return (kind if kind[:1].isalpha() else f"X{kind}")[:59]
