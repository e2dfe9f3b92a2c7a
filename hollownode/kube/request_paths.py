"""What a request was for, read back from its URL as the apiserver reads it."""

from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

_BUILT_IN_GROUPS = frozenset({"", "apps", "autoscaling", "batch", "extensions", "policy"}).union(
    f"{name}.k8s.io"
    for name in (
        *("admissionregistration", "apiextensions", "apiregistration", "authentication", "authorization"),
        *("certificates", "coordination", "discovery", "events", "flowcontrol.apiserver", "internal.apiserver"),
        *("networking", "node", "rbac.authorization", "resource", "scheduling", "storage", "storagemigration"),
        *("metrics", "custom.metrics", "external.metrics"),
    )
)


class RequestTarget(NamedTuple):
    path: str
    query: dict[str, str]
    resource: str = ""
    """As kubectl names it, such as `deployments.apps`. It is empty for a path such as /healthz."""
    subresource: str = ""
    version: str = ""
    namespace: str = ""
    name: str = ""


def parse_request(uri: str) -> RequestTarget:
    path, _, query_text = uri.partition("?")
    query = dict(parse_qsl(query_text))
    match unquote(path).strip("/").split("/"):
        case ["api", version, *steps] if steps:
            group = ""
        case ["apis", group, version, *steps] if steps:
            pass
        case _:
            return RequestTarget(path, query)
    if steps[0] == "watch" and steps[1:]:
        steps = steps[1:]
    namespace = ""
    if steps[0] == "namespaces" and steps[2:] and steps[2] not in ("status", "finalize"):
        namespace, steps = steps[1], steps[2:]
    plural, name, subresource, *_ = *steps, "", ""
    return RequestTarget(path, query, f"{plural}.{group}" if group else plural, subresource, version, namespace, name)


def is_custom(resource: str) -> bool:
    """Whether a resource such as `widgets.example.com` needs a CRD."""
    return resource.partition(".")[2] not in _BUILT_IN_GROUPS
