"""A Machine as a v1 Node."""

from hollownode.kube.objects import Json
from hollownode.kube.timestamps import timestamp
from hollownode.machine.images import Image, ImageStore
from hollownode.machine.machine import Condition, Machine

TTL_ANNOTATION = "node.alpha.kubernetes.io/ttl"


def node_reference(name: str, uid: str = "name") -> Json:
    """The subject of an event about a node. `uid` is as in KubeletTraits.node_event_uid."""
    return {"kind": "Node", "name": name} | ({"uid": name} if uid == "name" else {"apiVersion": "v1"})


def owner_reference(name: str, uid: str) -> Json:
    return {"apiVersion": "v1", "kind": "Node", "name": name, "uid": uid}


def condition_json(condition: Condition, heartbeat: float, transition: float) -> Json:
    words = {"reason": condition.reason, "message": condition.message}
    return {
        "type": condition.type,
        "status": condition.status,
        "lastHeartbeatTime": timestamp(heartbeat),
        "lastTransitionTime": timestamp(transition),
        **{key: text for key, text in words.items() if text},
    }


def is_ready(node: Json) -> bool:
    return any(one["type"] == "Ready" and one["status"] == "True" for one in node["status"].get("conditions", ()))


def sandbox_image(machine: Machine) -> Image:
    """The pause image, which the first pod pulls unless the machine boots with it."""
    return ImageStore(machine.images, machine.profile.image_sizes).resolve(machine.sandbox_image)


def registration(machine: Machine, now: float) -> Json:
    """Return the Node that the kubelet creates. Its maps and lists are copies, so the caller may change them."""
    metadata: Json = {"name": machine.name, "labels": dict(machine.labels)}
    if machine.annotations:
        metadata["annotations"] = dict(machine.annotations)
    spec: Json = {}
    if machine.provider_id:
        spec["providerID"] = machine.provider_id
    if machine.taints:
        spec["taints"] = list(machine.taints)
    status: Json = {
        "capacity": dict(machine.capacity),
        "allocatable": dict(machine.allocatable),
        "conditions": [condition_json(condition, now, now) for condition in machine.conditions],
        "addresses": list(machine.addresses),
        "daemonEndpoints": {"kubeletEndpoint": {"Port": machine.kubelet_port}},
        "nodeInfo": dict(machine.node_info),
    }
    if machine.runtime_handlers:
        status["runtimeHandlers"] = list(machine.runtime_handlers)
    if machine.features:
        status["features"] = dict(machine.features)
    if machine.kubelet.declared_features:
        status["declaredFeatures"] = list(machine.kubelet.declared_features)
    return {"kind": "Node", "apiVersion": "v1", "metadata": metadata, "spec": spec, "status": status}


def settled_node(machine: Machine, now: float) -> Json:
    """The Node once every writer has written and the system pods run, less its uid, version and managedFields."""
    node = registration(machine, now)
    metadata, spec, status = node["metadata"], node["spec"], node["status"]
    labels, annotations = dict(machine.labels), dict(machine.annotations)
    conditions: dict[str, Condition] = {}
    for contribution in machine.contributions:
        labels |= contribution.labels
        annotations |= contribution.annotations
        conditions |= {condition.type: condition for condition in contribution.conditions}
        if contribution.taints:
            spec["taints"] = [*spec.get("taints", ()), *contribution.taints]
        if contribution.provider_id:
            spec["providerID"] = contribution.provider_id
    conditions |= {condition.type: condition for condition in machine.conditions}
    status["conditions"] = [condition_json(condition, now, now) for condition in conditions.values()]

    control_plane = machine.profile.control_plane
    if control_plane.ttl_annotation:
        annotations.setdefault(TTL_ANNOTATION, "0")
    if pods := control_plane.pod_cidrs:
        spec["podCIDR"] = f"{pods[machine.index * 256 % pods.num_addresses]}/{max(pods.prefixlen, 24)}"
        spec["podCIDRs"] = [spec["podCIDR"]]
    metadata["creationTimestamp"] = timestamp(now)
    metadata["labels"] = dict(sorted(labels.items()))
    if annotations:
        metadata["annotations"] = dict(sorted(annotations.items()))

    store = ImageStore(machine.images, machine.profile.image_sizes)
    for name in (machine.sandbox_image, *machine.system_images) if machine.system_images else ():
        store.add(store.resolve(name), now)
    if images := store.status(machine.profile.kubelet.node_status_max_images):
        status["images"] = images
    return node
