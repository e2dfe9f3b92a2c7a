"""Decides which requests are safe to make again, and gives writes their bodies, which never come from the log."""

from collections.abc import Collection

from hollownode.kube.objects import Json
from hollownode.kube.paths import names_no_object
from hollownode.kube.request_paths import is_custom
from hollownode.learn.agents.naming import ANY_NAME, EVENTS
from hollownode.learn.agents.sample import RequestShape
from hollownode.profile.agents import DIALLING, WRITES

_PUBLIC_PATHS = ("api", "apis", "healthz", "livez", "readyz", "version", "openapi", "metrics")
_LEASES = "leases.coordination.k8s.io"
_ACCESS: Json = {"resourceAttributes": {"verb": "get", "resource": "nodes"}}
_REVIEWS: dict[str, Json] = {
    "tokenreviews.authentication.k8s.io": {"spec": {"token": "not-a-token"}},
    "selfsubjectreviews.authentication.k8s.io": {},
    "subjectaccessreviews.authorization.k8s.io": {"spec": {"user": "hollownode"} | _ACCESS},
    "selfsubjectaccessreviews.authorization.k8s.io": {"spec": _ACCESS},
}


def can_own(shape: RequestShape) -> bool:
    """Whether an object of this kind does nothing by merely existing with no content."""
    is_heartbeat = shape.resource == _LEASES and shape.namespace == "kube-node-lease"
    return not is_heartbeat and (is_custom(shape.resource) or shape.resource in ("configmaps", _LEASES))


def objection(shape: RequestShape, created: Collection[tuple[str, str, str]]) -> str | None:
    """Why the request is left out. `created` has the resource, namespace and name of what the agent creates."""
    verb, name = shape.verb, shape.name
    if shape.resource.startswith("/"):
        is_known = names_no_object(shape.resource) and shape.resource.split("/")[1] in _PUBLIC_PATHS
        return None if verb == "get" and is_known else "not an API path that we know"
    if shape.subresource in DIALLING:
        return "the apiserver would dial a made-up address"
    if verb in ("get", "list", "watch") or (verb == "create" and shape.full_resource in (*_REVIEWS, *EVENTS)):
        return None
    harm = "it could harm objects that are not its own"
    if verb not in WRITES or shape.subresource not in ("", "status") or (verb == "create" and shape.subresource):
        return harm
    if shape.resource in ("nodes", "pods"):
        own = ("${name}",) if shape.resource == "nodes" else ("${pod.name}", "${self.name}")
        return None if verb in ("patch", "update") and name in own else harm
    if name == ANY_NAME and verb != "create":
        return "the log does not show where the names come from"
    if not can_own(shape) or (verb == "delete" and (shape.resource, shape.namespace, name) not in created):
        return harm
    return None


def body_of(shape: RequestShape) -> Json | None:
    """Each has the time in it, since the apiserver does not store a write that changes nothing."""
    if shape.verb not in ("create", "update", "patch"):
        return None
    if shape.resource in _REVIEWS:
        return _REVIEWS[shape.resource]
    if shape.resource in EVENTS:
        about = {"kind": "Pod", "namespace": shape.namespace, "name": "${self.name}"}
        common = {"reason": "Learned", "type": "Normal"}
        if shape.resource == "events":
            return common | {"involvedObject": about, "lastTimestamp": "${time.now}"}
        source = {"reportingController": "hollownode.io/agent", "reportingInstance": "${self.name}"}
        return common | source | {"regarding": about, "action": "Learned", "eventTime": "${time.micro}"}
    if shape.subresource and is_custom(shape.resource):
        return {"status": {"writtenAt": "${time.micro}"}}
    return {"metadata": {"annotations": {"hollownode.io/written-at": "${time.micro}"}}}
