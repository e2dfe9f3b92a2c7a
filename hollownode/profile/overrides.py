"""Changes to a profile from the command line, each as one more document to merge."""

import json
import re
from typing import Any

from hollownode.errors import InputError
from hollownode.profile.document import MAX_DEPTH, TEXT_MAPS, Document, read_value

# The keys of these maps have dots of their own, so the rest of a --set path is one key.
_DOTTED_MAPS = TEXT_MAPS | {"capacity", "allocatable", "requests", "limits", "imageSizes", "zones", "instanceType"}
_CHOICE = re.compile(r"\{\s*(value|oneOf|by|cases|share|group)\s*:")


def parse_override(text: str) -> Document:
    source = f"--set {text}"
    key, equals, value = text.partition("=")
    steps = [step.replace("\\.", ".") for step in re.split(r"(?<!\\)\.", key.strip())]
    if not equals or not all(steps):
        raise InputError(f"{source}: write KEY=VALUE, such as machine.maxPods=30 or labels.example.com/team=web")
    if steps[0] in ("extends", "version"):
        raise InputError(f"{source}: `{steps[0]}` can only be given in a file")
    own = 2 if steps[0] == "pools" else 0
    cut = next((at + 1 for at in range(own, len(steps) - 1) if steps[at] in _DOTTED_MAPS), None)
    if cut:
        steps[cut:] = [".".join(steps[cut:])]
    if len(steps) > MAX_DEPTH:
        raise InputError(f"{source[:80]}: nested more than {MAX_DEPTH} levels deep")
    parsed: Any = value
    # An annotation's value is often JSON, and stays text.
    if value == "null" or (_CHOICE.match(value) if cut else value.startswith(("{", "["))):
        parsed, _ = read_value(value.encode(errors="replace"), source, tuple(steps))
    for step in reversed(steps):
        parsed = {step: parsed}
    return Document(source, parsed)


def instance_type_override(name: str) -> Document:
    names = [part.strip() for part in name.split(",")]
    if not all(names):
        raise InputError(f"--instance-type {name}: write a type such as m5.xlarge, or several with commas between")
    return Document(f"--instance-type {name}", {"machine": {"instanceType": names}})


def kubemark_overrides(
    node_labels: str | None, taints: str | None, max_pods: int | None, extended_resources: str | None
) -> list[str]:
    """kubemark's flags as `--set` values."""
    overrides = [f"labels.{pair}" for pair in _pairs("--node-labels", node_labels)]
    overrides += [f"machine.capacity.{pair}" for pair in _pairs("--extended-resources", extended_resources)]
    if taints:
        overrides.append(f"taints={json.dumps(_items(taints))}")
    if max_pods is not None:
        overrides.append(f"machine.maxPods={max_pods}")
    return overrides


def _items(text: str | None) -> list[str]:
    return [item.strip() for item in (text or "").split(",") if item.strip()]


def _pairs(flag: str, text: str | None) -> list[str]:
    pairs = [item.partition("=") for item in _items(text)]
    for key, equals, _ in pairs:
        if not key or not equals:
            raise InputError(f"{flag} {text}: write KEY=VALUE pairs with commas between them")
    return [f"{key.strip()}={value.strip()}" for key, _, value in pairs]
