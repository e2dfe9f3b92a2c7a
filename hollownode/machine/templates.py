"""Nodes for the cluster autoscaler's KWOK provider to copy, one for each kind of machine in a profile."""

from collections.abc import Iterator

from hollownode.errors import InputError
from hollownode.kube.names import dashed_name
from hollownode.kube.objects import Json
from hollownode.machine.adoption import BOOTING
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.keys import identity_keys, is_autoscalers
from hollownode.machine.marks import KWOK_ANNOTATION
from hollownode.machine.node_object import TTL_ANNOTATION, settled_node
from hollownode.machine.spread import stable_hash

GROUP = "cluster-autoscaler.kwok.nodegroup/"
_LONGEST_GROUP = 57  # a Node's name adds six characters, and must fit in its host name label


def node_templates(blueprint: Blueprint, least: int, most: int) -> Iterator[Json]:
    """Each has what all nodes of its group have, our label included, and nothing that is one machine's alone."""
    if least > most:
        raise InputError(f"a group cannot have at least {least:,} nodes and at most {most:,}")
    # A Node with no Ready condition loses its not-ready taint, and would get pods before it has booted.
    conditions = [{"type": BOOTING.type, "status": BOOTING.status, "reason": BOOTING.reason}]
    for machine, zone in blueprint.kinds():
        node, own = settled_node(machine, 0), identity_keys(machine.profile) | {TTL_ANNOTATION}
        labels, annotations = (
            {
                key: text
                for key, text in node["metadata"].get(field, {}).items()
                if not (key in own or is_autoscalers(key))
            }
            for field in ("labels", "annotations")
        )
        name = _group_name(blueprint.fleet, machine.pool * bool(blueprint.profile.pools), machine.instance_type, zone)
        group = {"name": name, "min-count": least, "max-count": most}
        annotations |= {KWOK_ANNOTATION: "fake"} | {GROUP + key: str(value) for key, value in group.items()}
        yield {
            "apiVersion": "v1",
            "kind": "Node",
            "metadata": {"name": name, "labels": labels, "annotations": annotations},
            "spec": {"taints": taints} if (taints := node["spec"].get("taints")) else {},
            "status": {side: node["status"][side] for side in ("capacity", "allocatable")} | {"conditions": conditions},
        }


def _group_name(*parts: str) -> str:
    whole = "-".join(parts)
    if len(name := dashed_name(whole, len(whole))) <= _LONGEST_GROUP:
        return name
    return f"{dashed_name(whole, _LONGEST_GROUP - 7)}-{stable_hash(whole) % 16**6:06x}"
