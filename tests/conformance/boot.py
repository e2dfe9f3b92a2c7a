"""Notes what the apiserver saw of a node that has just booted, and that is then cordoned and uncordoned."""

from urllib.parse import parse_qs, urlparse

from tests.conformance.player import request_kind
from tests.support import Kubectl, audit_entries, eventually


def observe_boot(sandbox, name):
    kubectl = Kubectl(sandbox)

    def events():
        listed = kubectl.json("get", "events", "--field-selector", f"involvedObject.name={name}")["items"]
        return {event["reason"]: event for event in listed if event["source"].get("component") == "kubelet"}

    for command, reason in (("cordon", "NodeNotSchedulable"), ("uncordon", "NodeSchedulable")):
        kubectl(command, name)
        eventually(lambda reason=reason: reason in events())
    eventually(lambda: any(kind.startswith("update leases") for kind in request_kinds(sandbox, f"system:node:{name}")))
    return {
        "node": node_facts(kubectl.json("get", "node", name)["status"]),
        "requests": request_kinds(sandbox, f"system:node:{name}"),
        "events": {
            reason: [event["type"], event["message"].replace(name, "NODE"), *sorted(event["involvedObject"])]
            for reason, event in sorted(events().items())
            if reason.startswith(("Node", "Starting"))  # the others tell of the machine that the lab is on
        },
    }


def observe_kube_proxy(sandbox, name):
    def events():
        listed = Kubectl(sandbox).json("get", "events", "--field-selector", f"involvedObject.name={name}")["items"]
        return [event for event in listed if event.get("reportingComponent") == "kube-proxy"]

    return {
        "event": sorted(eventually(events)[0]["involvedObject"]),
        "requests": request_kinds(sandbox, "system:kube-proxy"),
    }


def node_facts(status):
    """What in a Node's status depends on the versions of its kubelet and runtime."""
    info = status["nodeInfo"]
    return {
        **{key: info[key] for key in ("kubeletVersion", "kubeProxyVersion", "containerRuntimeVersion")},
        "nodeInfo": sorted(info),
        **{key: status[key] for key in ("runtimeHandlers", "features", "declaredFeatures") if key in status},
    }


def request_kinds(sandbox, user):
    """Each verb and resource, with the names of its query parameters and what it selects by."""
    kinds = set()
    for entry in audit_entries(sandbox):
        if (entry.get("impersonatedUser") or entry["user"])["username"] == user and "objectRef" in entry:
            query = parse_qs(urlparse(entry["requestURI"]).query)
            field = query.pop("fieldSelector", [""])[0].partition("=")[0]
            labels = query.pop("labelSelector", [""])[0]
            words = [request_kind(entry), field and f"by {field}", *sorted(query), labels and f"labelled {labels}"]
            kinds.add(" ".join(filter(None, words)))
    return sorted(kinds)
