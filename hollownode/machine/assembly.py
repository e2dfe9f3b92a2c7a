"""Putting one Machine together from its pool's profile."""

import json
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from hollownode.errors import InputError
from hollownode.kube.names import DNS_NAME, HOSTNAME_LABEL, LABEL_VALUE, LABEL_VALUE_RULE, MAX_LABEL, cut_to_label
from hollownode.kube.objects import Json
from hollownode.kube.quantity import amount, format_decimal
from hollownode.kube.versions import KubeletTraits, RuntimeTraits, kubelet_minor, kubelet_traits, runtime_traits
from hollownode.machine.allocatable import STORAGE, Resources
from hollownode.machine.devices import dra_drivers
from hollownode.machine.images import Image, pulled_image
from hollownode.machine.machine import Condition, Contribution, CsiDriver, Machine
from hollownode.machine.placeholders import NodeValues
from hollownode.machine.spread import stable_hash
from hollownode.machine.system_pods import images_of, static_pod
from hollownode.profile.choices import Choice
from hollownode.profile.parts import ConditionSpec, ImageSpec, TaintFields, Writer
from hollownode.profile.references import parse_reference
from hollownode.profile.schema import Profile

CSI_ANNOTATION = "csi.volume.kubernetes.io/nodeid"
LABELLER = "kubectl-label"
_HANDLER_FEATURES = {"recursiveReadOnlyMounts": True, "userNamespaces": True}
_KUBELET_LABELS = frozenset(
    {HOSTNAME_LABEL, "beta.kubernetes.io/instance-type"}
    | {f"{prefix}kubernetes.io/{name}" for prefix in ("", "beta.") for name in ("os", "arch")}
    | {
        f"{prefix}.kubernetes.io/{name}"
        for prefix in ("topology", "failure-domain.beta")
        for name in ("zone", "region")
    }
)


def kubelet_may_set(label: str) -> bool:
    """Whether the NodeRestriction admission plugin lets a kubelet set this label on its own Node."""
    domain = "." + label.rpartition("/")[0]
    return (
        not domain.endswith((".kubernetes.io", ".k8s.io"))
        or domain.endswith((".node.kubernetes.io", ".kubelet.kubernetes.io"))
        or label in _KUBELET_LABELS
    )


def assemble(node: NodeValues, resources: Resources, marks: Mapping[str, str], daemon_images: Sequence[str]) -> Machine:
    """Build one Machine. `marks` are hollownode's own labels, and `daemon_images` the pool's DaemonSet images."""
    profile = node.group.profile
    name = node.fact("name") or ""
    if not DNS_NAME.fullmatch(name):
        raise InputError(
            f"name: {profile.name!r} gives {name!r}, but a node's name has lower-case letters, digits, - or ."
        )

    # Labels come first, because annotations may list them.
    labels = _labels(node, "labels", profile.labels)
    topologies = {
        driver: _labels(node, f"csi/{driver}/topology", spec.topology) for driver, spec in profile.csi_drivers.items()
    }
    written = {key: _labels(node, f"writers/{key}/labels", writer.labels) for key, writer in profile.writers.items()}
    labels = {key: value for part in (labels, *topologies.values()) for key, value in part.items()}
    node.labels = {key: value for part in (labels, *written.values()) for key, value in part.items()}

    contributions = [_contribution(node, key, writer, written[key]) for key, writer in profile.writers.items()]
    if forbidden := {key: labels.pop(key) for key in list(labels) if not kubelet_may_set(key)}:
        contributions.append(Contribution(LABELLER, version=f"v{node.fact('version')}", labels=forbidden))
    drivers = [
        CsiDriver(driver, node.text(f"csi/{driver}", spec.node_id), tuple(topologies[driver]), spec.max_volumes)
        for driver, spec in profile.csi_drivers.items()
    ]
    annotations = _annotations(node, "annotations", profile.annotations, labels)
    if drivers:
        ids = {driver.name: driver.node_id for driver in drivers}
        annotations = {CSI_ANNOTATION: json.dumps(ids, separators=(",", ":"), sort_keys=True), **annotations}
    conditions = _conditions(node, "conditions", profile.conditions)
    if not any(condition.type == "Ready" for condition in conditions):
        raise InputError("conditions: every node needs the Ready condition")

    def static_pods() -> list[Json]:
        return node.once("staticPods", lambda: [static_pod(node, *item) for item in profile.static_pods.items()])

    def system_images() -> list[str]:
        static = [image for pod in static_pods() for image in images_of(pod["spec"])]
        return [_pullable(image) for image in (*daemon_images, *static)]

    minor = kubelet_minor(node.text("kubeletVersion", profile.node_info.kubelet_version), node.group.facts["version"])
    kubelet = kubelet_traits(minor)
    node_info = _node_info(node, kubelet)
    runtime = runtime_traits(node_info["containerRuntimeVersion"])
    return Machine(
        index=node.index,
        name=name,
        profile=profile,
        values=node.fresh() if profile.agents else None,
        kubelet_minor=minor,
        kubelet=kubelet,
        runtime=runtime,
        labels={**labels, **marks},
        annotations=annotations,
        taints=_taints(node, "taints", profile.taints),
        provider_id="" if any(c.provider_id for c in contributions) else node.fact("providerID") or "",
        addresses=_addresses(node),
        capacity=node.once("decimalCapacity", lambda: _with_decimal_storage(resources.capacity))
        if kubelet.decimal_storage
        else resources.capacity,
        allocatable=resources.allocatable,
        node_info=node_info,
        runtime_handlers=_runtime_handlers(node, runtime) if kubelet.runtime_handlers else (),
        features=_features(profile, runtime) if kubelet.runtime_features else None,
        images=node.once("images", lambda: _images(node)),
        csi_drivers=drivers,
        dra_drivers=dra_drivers(node),
        static_pods=static_pods(),
        contributions=[
            c for c in contributions if c.labels or c.annotations or c.conditions or c.taints or c.provider_id
        ],
        pool=node.group.facts["pool"],
        instance_type=resources.instance.name,
        conditions=conditions,
        sandbox_image=_pullable(node.text("sandboxImage", profile.sandbox_image)),
        system_images=node.once("systemImages", system_images),
    )


def _labels(node: NodeValues, key: str, values: Mapping[str, str | Choice]) -> dict[str, str]:
    def build() -> dict[str, str]:
        labels = node.fill_all(key, values)
        for label, value in labels.items():
            if value is values[label]:
                continue  # the schema checked it
            if len(value) > MAX_LABEL and label != HOSTNAME_LABEL:
                labels[label] = value = cut_to_label(value)  # cloud providers truncate long values too
            if not LABEL_VALUE.fullmatch(value):
                remedy = "; use a shorter fleet name" if len(value) > MAX_LABEL else ""
                raise InputError(f"the label {label} would be {value!r}, but a value is {LABEL_VALUE_RULE}{remedy}")
        return labels

    return node.once(key, build)


def _annotations(
    node: NodeValues, key: str, values: Mapping[str, str | Choice], own_labels: Mapping[str, str]
) -> dict[str, str]:
    node.own_labels = own_labels
    # An annotation that lists labels is long and the same on most nodes, so interning it saves memory.
    return node.once(
        key, lambda: {k: sys.intern(v) if len(v) > 400 else v for k, v in node.fill_all(key, values).items()}
    )


def _taints(node: NodeValues, key: str, taints: Sequence[TaintFields]) -> list[Json]:
    def build() -> list[Json]:
        values = ((taint, node.fill(f"{key}/{at}", taint.value)) for at, taint in enumerate(taints))
        return [
            {"key": taint.key, **({"value": value} if value else {}), "effect": taint.effect}
            for taint, value in values
            if value is not None
        ]

    return node.once(key, build)


def _conditions(node: NodeValues, key: str, specs: Mapping[str, ConditionSpec]) -> list[Condition]:
    def condition(kind: str, spec: ConditionSpec) -> Condition:
        reason, message = node.text(f"{key}/{kind}/why", spec.reason), node.text(f"{key}/{kind}/says", spec.message)
        return Condition(kind, spec.status, reason, message)

    return node.once(
        key,
        lambda: [
            node.once(f"{key}/{kind}", partial(condition, kind, spec))
            for kind, spec in specs.items()
            if node.has(f"{key}/{kind}", spec.share)
        ],
    )


def _contribution(node: NodeValues, manager: str, writer: Writer, labels: Mapping[str, str]) -> Contribution:
    key = f"writers/{manager}"
    contribution = Contribution(
        manager=node.text(f"{key}/manager", manager),
        per_node=writer.per_node,
        version=node.text(f"{key}/version", writer.version),
        labels=labels,
        annotations=_annotations(node, f"{key}/annotations", writer.annotations, labels),
        conditions=_conditions(node, f"{key}/conditions", writer.conditions),
        taints=_taints(node, f"{key}/taints", writer.taints),
        provider_id=node.fact("providerID") or "" if writer.sets_provider_id else "",
        through_status=writer.through_status,
    )
    if not writer.shuffle_conditions:
        return contribution
    seed = node.own_key(key)
    return replace(contribution, conditions=sorted(contribution.conditions, key=lambda c: stable_hash(seed, c.type)))


def _addresses(node: NodeValues) -> list[Json]:
    listed = node.group.profile.addresses
    filled = ((entry.type, node.fill(f"addresses/{at}", entry.address)) for at, entry in enumerate(listed))
    pairs = [pair for pair in dict.fromkeys(filled) if pair[1]]
    if (ipv6 := node.fact("ipv6")) and ("InternalIP", ipv6) not in pairs:
        after = next((at + 1 for at, pair in enumerate(pairs) if pair[0] == "InternalIP"), 0)
        pairs.insert(after, ("InternalIP", ipv6))
    return [{"type": kind, "address": address} for kind, address in pairs]


def _with_decimal_storage(capacity: Mapping[str, str]) -> dict[str, str]:
    return {**capacity, STORAGE: format_decimal(amount(STORAGE, capacity[STORAGE]))}


def _runtime_handlers(node: NodeValues, runtime: RuntimeTraits) -> list[Json]:
    profile = node.group.profile

    def build() -> list[Json]:
        if "runtime_handlers" in profile.model_fields_set or not runtime.reports_handlers:
            return [handler.model_dump() for handler in profile.runtime_handlers]
        names = dict.fromkeys((*runtime.handlers, *profile.container_runtime.extra_handlers))
        return [{"name": name, "features": _HANDLER_FEATURES} for name in names]

    return node.once(f"handlers/{runtime.reports_handlers}/{runtime.handlers}", build)


def _features(profile: Profile, runtime: RuntimeTraits) -> Json | None:
    if "features" in profile.model_fields_set:
        return {str(key): value for key, value in profile.features.items()} or None
    return {"supplementalGroupsPolicy": True} if runtime.reports_user else None


def _node_info(node: NodeValues, kubelet: KubeletTraits) -> Json:
    info = node.group.profile.node_info
    proxy_version = info.kube_proxy_version
    if proxy_version is None:
        proxy_version = "${kubeletVersion}" if kubelet.kube_proxy_version else ""
    return {
        "machineID": node.text("machineID", info.machine_id),
        "systemUUID": node.text("systemUUID", info.system_uuid),
        "bootID": node.text("bootID", info.boot_id),
        "kernelVersion": node.text("kernelVersion", info.kernel_version),
        "osImage": node.text("osImage", info.os_image),
        "containerRuntimeVersion": node.text("containerRuntimeVersion", info.container_runtime_version),
        "kubeletVersion": node.text("kubeletVersion", info.kubelet_version),
        "kubeProxyVersion": node.text("kubeProxyVersion", proxy_version),
        "operatingSystem": node.group.facts.get("os", ""),
        "architecture": node.group.facts["arch"],
        **({"swap": {"capacity": amount("swap", info.swap)}} if info.swap and kubelet.swap else {}),
        **kubelet.node_info,
    }


def _images(node: NodeValues) -> list[Image]:
    images = (
        node.once(f"images/{at}", partial(_image, node, f"images/{at}", spec))
        for at, spec in enumerate(node.group.profile.images)
        if node.takes_turn(spec.turns) and (spec.share == 1 or node.has(spec.group or f"images/{at}", spec.share))
    )
    return [image for image in images if image]


def _image(node: NodeValues, key: str, spec: ImageSpec) -> Image | None:
    size = amount("bytes", spec.size) if spec.size else None
    node.digest = f"sha256:{stable_hash(spec.pull, spec.names, size):064x}"
    if spec.pull:
        if not (name := node.fill(f"{key}/pull", spec.pull)):
            return None
        listed = parse_reference(_pullable(name)).size_in(node.group.profile.image_sizes)
        return pulled_image(name, listed if size is None else size)
    names = tuple(name for at, text in enumerate(spec.names) if (name := node.fill(f"{key}/{at}", text)))
    return Image(names, size or 0) if names else None


def _pullable(name: str) -> str:
    try:
        parse_reference(name)
    except ValueError as error:
        raise InputError(f"the profile's image {name!r} cannot be pulled: {error}") from None
    return name
