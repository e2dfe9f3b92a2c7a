"""Two-way strategic merge patches for Node and Pod status, shaped as the kubelet's are; and merge patches."""

from hollownode.kube.objects import Json

# The lists of a status that merge by key. All others are replaced whole.
MERGE_KEYS = {"conditions": "type", "podIPs": "ip", "hostIPs": "ip"}


def diff(old: Json, new: Json) -> Json:
    """The patch that turns `old` into `new`; empty when they are equal."""
    patch: Json = dict.fromkeys(old.keys() - new.keys())
    for name, value in new.items():
        before = old.get(name)
        if name in old and before == value:
            continue
        if isinstance(value, dict) and isinstance(before, dict):
            patch[name] = diff(before, value)
        elif name in MERGE_KEYS and before:
            patch.update(_diff_list(name, before, value))
        elif name == "addresses" and before:
            patch[name] = [*value, {"$patch": "replace"}]  # replaced whole, as their merge key (type) is not unique
        else:
            patch[name] = value
    return patch


def merge_patch(target: Json, patch: Json) -> Json:
    """What a JSON merge patch makes of an object."""
    merged = dict(target)
    for name, value in patch.items():
        if value is None:
            merged.pop(name, None)
        elif isinstance(value, dict):
            merged[name] = merge_patch(old if isinstance(old := merged.get(name), dict) else {}, value)
        else:
            merged[name] = value
    return merged


def _diff_list(name: str, old: list[Json], new: list[Json]) -> Json:
    key = MERGE_KEYS[name]
    before, changes = {item[key]: item for item in old}, []
    for item in new:
        if change := diff(before.pop(item[key], {}), item):
            changes.append({**change, key: item[key]})
    changes += [{"$patch": "delete", key: value} for value in before]
    order = {f"$setElementOrder/{name}": [{key: item[key]} for item in new]}
    return {**order, name: changes} if changes else order
