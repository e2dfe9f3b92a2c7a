"""The twin's profile: what `profile learn` makes of the nodes, with their static pods and their agents."""

from collections import defaultdict
from collections.abc import Callable

from hollownode.clone.agents import is_kube_proxy
from hollownode.clone.node_sets import NodeSets
from hollownode.clone.packed import unpack
from hollownode.clone.pod_groups import STATIC
from hollownode.clone.pseudonyms import Pseudonyms
from hollownode.clone.room import ZONES
from hollownode.clone.snapshot import Snapshot, blaming
from hollownode.clone.templates import PodTemplate, template_of
from hollownode.inventory.sizes import size
from hollownode.kube.names import dashed_name
from hollownode.kube.objects import Json
from hollownode.kube.yaml_text import as_yaml
from hollownode.learn.document import learn_profile
from hollownode.learn.pools import Distinctions
from hollownode.learn.privacy import Anonymiser
from hollownode.profile.references import full_name
from hollownode.profile.schema import VERSION

_HEADER = """\
# The twin's nodes, written by `hollownode clone`. Names, ids and addresses are look-alikes of the same length.
# workload.yaml selects nodes by these labels. `hollownode profile validate FILE` checks your edits.
"""
# The original's nodes had their pods' images already, so the twin does not spend its set-up on pulling them.
_QUICK_PULLS = {"kubelet": {"imagePullBandwidth": "100Gi", "imagePullLatency": "10ms"}}
_CRITICAL = ("system-node-critical", "system-cluster-critical")
# About how many bytes each part of a static pod comes to in the API, beyond those that it has in a profile.
_OF_A_POD, _OF_A_CONTAINER, _OF_AN_ENTRY, _OF_A_PATH = 650, 130, 25, 75


def guessed_profile(machine: Json, additions: Json) -> str:
    head = {"version": VERSION, "extends": "minimal", "description": "Guessed, as the dump has no Nodes."}
    profile = head | {"zones": list(ZONES), "machine": machine} | _QUICK_PULLS | additions
    return _HEADER + as_yaml(profile, sort_keys=False).decode()


def learned_profile(
    snapshot: Snapshot,
    sets: NodeSets,
    anonymiser: Anonymiser,
    names: Pseudonyms,
    additions: Json,
    images: set[str],
    say: Callable[[str], None],
) -> str:
    """`images` are those of the whole workload, for a snapshot that has no pods to say which node had which."""
    settings: defaultdict[str, Json] = defaultdict(lambda: dict(_QUICK_PULLS))
    for owner, groups in sorted(snapshot.pods.by_owner.items()):
        if owner.kind == STATIC:
            sample = next(iter(groups.values()))
            with blaming(sample.first):
                template = template_of(unpack(sample.samples[0]), None)
                name, pod = dashed_name(names.name(owner.name), 63), _static_pod(template, names)
            for node in (node for group in groups.values() for node in group.nodes):
                settings[node].setdefault("staticPods", {})[name] = pod
                settings[node] |= {"kubeProxy": True} if is_kube_proxy(template.spec) else {}
    anywhere = _pulled_again(images)
    for node, obj in sets.nodes.items():
        settings[node] |= {"kubeProxy": True} if "kubeProxy" in additions else {}
        _remove_images(obj, _pulled_again(snapshot.pods.images[node]) if snapshot.pods else anywhere)
    distinctions = Distinctions(sets.exact, settings)
    text = learn_profile([*snapshot.nodes.values()], anonymiser, say, additions, distinctions)
    return _HEADER + text[text.index("\nversion:") + 1 :]


def _pulled_again(used: set[str]) -> set[str]:
    """The twin's pods pull these on whichever node they land. The pause image stays, to tell the sandbox image."""
    return {full_name(name) for name in used if "/pause" not in name}


def _remove_images(node: Json, pulled: set[str]) -> None:
    images = node["status"].get("images", ())
    node["status"]["images"] = [one for one in images if pulled.isdisjoint(map(full_name, one.get("names", ())))]


def _static_pod(template: PodTemplate, names: Pseudonyms) -> Json:
    """A profile's pods have few fields, so arguments make up the size."""
    spec = names.disguised("Pod", template.value)["spec"]
    containers, missing = {}, template.full_size - _OF_A_POD
    for one in spec["containers"]:
        paths = [f"/{dashed_name(mount['mountPath'], 200)}" for mount in one.get("volumeMounts", ())]
        env = {variable["name"]: variable.get("value", "") for variable in one.get("env", ())}
        fields = {"image": one["image"], **one.get("resources", {}), "env": env, "hostPaths": paths}
        containers[dashed_name(one["name"], 63)] = {key: value for key, value in fields.items() if value}
        missing -= _OF_A_CONTAINER + _OF_AN_ENTRY * len(env) + sum(_OF_A_PATH + 3 * len(path) for path in paths)
    if (missing := missing - size(containers)) > 0:
        next(iter(containers.values()))["args"] = ["x" * 100] * min(missing // 103, 500) + ["x" * (missing % 103 + 1)]
    priority = spec.get("priorityClassName")
    return {
        "hostNetwork": spec.get("hostNetwork", False),
        "priorityClassName": priority if priority in _CRITICAL else "",
        "containers": containers,
    }
