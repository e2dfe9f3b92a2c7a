"""Two sets of Nodes side by side: bytes by section, and what one side lacks."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import median

from hollownode.errors import InputError
from hollownode.inventory.sizes import CONDITION, OTHER, Encoding, sections
from hollownode.kube.objects import Json
from hollownode.profile.references import full_name

TOTAL = "total"
CONDITIONS = "conditions"
MANAGED_FIELDS = "managedFields"

_BEFORE_CONDITIONS = ("labels", "annotations", "spec", "addresses", "resources", CONDITIONS)
_AFTER_CONDITIONS = ("images", "nodeInfo", "runtime", "volumes", MANAGED_FIELDS, OTHER, TOTAL)


@dataclass(frozen=True, slots=True)
class Summary:
    """One side of a comparison."""

    nodes: int
    sizes: dict[str, int]
    """The median node's bytes in each section, in all conditions together, and in total."""
    traits: dict[str, set[str]]
    """The label keys, condition types and so on that any of the nodes has."""


def summarise(nodes: Iterable[Json], encoding: Encoding = Encoding.COMPACT) -> Summary:
    rows: list[dict[str, int]] = []
    traits: dict[str, set[str]] = {}
    for node in nodes:
        try:
            row = sections(node, encoding, "Node")
        except (ValueError, TypeError, AttributeError, OverflowError):
            name = node["metadata"].get("name")
            raise InputError(f"the node {name!r} has a redacted or mistyped field, and so no protobuf form") from None
        row[TOTAL] = sum(row.values())
        row[CONDITIONS] = sum(count for name, count in row.items() if name.startswith(CONDITION))
        row["total without managedFields"] = row[TOTAL] - row.get(MANAGED_FIELDS, 0)
        rows.append(row)
        for trait, names in _traits(node).items():
            traits.setdefault(trait, set()).update(names)
    sizes = {name: round(median(row.get(name, 0) for row in rows)) for name in set().union(*rows)}
    return Summary(len(rows), sizes, traits)


def comparison(left: Summary, right: Summary) -> Json:
    """`ratio` is b over a. managedFields count only if both sides show them.

    kubectl hides managedFields and a profile has none offline, so their absence says nothing about a cluster.
    """
    sizes_by_set = {"a": dict(left.sizes), "b": dict(right.sizes)}
    counted = all(sizes.get(MANAGED_FIELDS) for sizes in sizes_by_set.values())
    if not counted:
        for sizes in sizes_by_set.values():
            sizes[TOTAL] = sizes["total without managedFields"]
    conditions = sorted({name for sizes in sizes_by_set.values() for name in sizes if name.startswith(CONDITION)})
    rows = []
    for name in (*_BEFORE_CONDITIONS, *conditions, *_AFTER_CONDITIONS):
        first, second = (sizes.get(name, 0) for sizes in sizes_by_set.values())
        if first or second:
            comparable = first and (counted or name != MANAGED_FIELDS)
            rows.append(
                {
                    "section": name,
                    "a": first,
                    "b": second,
                    "ratio": round(second / first, 3) if comparable else None,
                }
            )

    def lacks(one: Summary, other: Summary) -> dict[str, list[str]]:
        missing = {trait: sorted(names - one.traits[trait]) for trait, names in other.traits.items()}
        return {trait: names for trait, names in missing.items() if names and (counted or trait != "field managers")}

    return {
        "a": {"nodes": left.nodes, "lacks": lacks(left, right)},
        "b": {"nodes": right.nodes, "lacks": lacks(right, left)},
        "managedFieldsCounted": counted,
        "sections": rows,
    }


def repository(image: str) -> str:
    """An image's name less its tag and digest."""
    folder, slash, name = image.partition("@")[0].rpartition("/")
    return folder + slash + name.partition(":")[0]


def _traits(node: Json) -> dict[str, Iterable[str]]:
    metadata, spec, status = (node.get(part, {}) for part in ("metadata", "spec", "status"))
    return {
        "labels": metadata.get("labels", ()),
        "annotations": metadata.get("annotations", ()),
        "spec": [key for key, value in spec.items() if value],
        "taints": [taint.get("key", "") for taint in spec.get("taints", ())],
        "addresses": [address.get("type", "") for address in status.get("addresses", ())],
        "resources": status.get("capacity", ()),
        "conditions": [condition.get("type", "") for condition in status.get("conditions", ())],
        "images": [repository(full_name(one["names"][0])) for one in status.get("images", ()) if one.get("names")],
        "nodeInfo": [key for key, value in status.get("nodeInfo", {}).items() if value],
        "field managers": [entry.get("manager", "") for entry in metadata.get(MANAGED_FIELDS, ())],
    }
