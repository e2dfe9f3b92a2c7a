"""Finding what the schema alone cannot, and saying where a mistake is and what is allowed there."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from graphlib import CycleError, TopologicalSorter
from typing import Any

from pydantic import BaseModel, ValidationError

from hollownode.errors import InputError
from hollownode.profile.document import Document, KeyPath, dotted
from hollownode.profile.schema import Profile
from hollownode.profile.templates import AGENT_FACTS, BUILT_IN, DEVICE_FACTS, INSTANCE_FACTS, LABEL_LISTS, placeholders

Mistake = tuple[KeyPath, str]
MAX_SHOWN = 10
MAX_VARIABLE_DEPTH = 16
_NO_PLACEHOLDERS = {"pools", "description", "source", "extends", "kubelet", "pods", "faults", "usage", "imageSizes"}
_NO_PLACEHOLDERS |= {"deviceClasses"}
_NOTES = (("description",), ("source",))
_EXPECTED = {
    "a map": ("model_type", "dict_type", "model_attributes_type"),
    "a list": ("tuple_type", "list_type"),
    "text": ("string_type",),
    "true or false": ("bool_parsing", "bool_type"),
    "a whole number": ("int_parsing", "int_parsing_size", "int_type"),
    "a number": ("float_parsing", "float_type"),
}


def suggest(word: str, allowed: Iterable[str]) -> str:
    by_case = {name.lower(): name for name in allowed}
    close = get_close_matches(word.lower()[:100], by_case, n=1)
    return (f"Did you mean {by_case[close[0]]}? " if close else "") + f"Allowed: {', '.join(by_case.values())}"


def once_each(
    check: Callable[[Profile], Iterable[Mistake]], profile: Profile, pools: Mapping[str, Profile]
) -> list[Mistake]:
    """What the check finds in a profile and its pools, without what a pool only inherits."""
    shared = list(check(profile))
    found = list(shared)
    for name, pool in pools.items():
        found += [(("pools", name, *path), text) for path, text in check(pool) if (path, text) not in shared]
    return found


def report(mistakes: Sequence[Mistake], documents: Sequence[Document], prefix: KeyPath = ()) -> InputError:
    lines = [f"{_origin(path, documents)}: {dotted(prefix + path)}: {text}" for path, text in mistakes[:MAX_SHOWN]]
    more = [f"and {len(mistakes) - MAX_SHOWN} more"] if len(mistakes) > MAX_SHOWN else []
    return InputError("\n".join(lines + more))


def _origin(path: KeyPath, documents: Sequence[Document]) -> str:
    document, depth = giver_of(path, documents)
    line = document.lines.get(document.at + path[:depth])
    return f"{document.source}:{line}" if line else document.source


def giver_of(path: KeyPath, documents: Sequence[Document]) -> tuple[Document, int]:
    """The last document that gives the longest part of the path, and that part's length."""

    def depth(document: Document) -> int:
        value: Any = document.values
        for at, step in enumerate(path):
            if not (
                step in value if isinstance(value, dict) else isinstance(value, list) and step in range(len(value))
            ):
                return at
            value = value[step]
        return len(path)

    document = max(reversed(documents), key=depth)
    return document, depth(document)


def schema_mistakes(error: ValidationError, model: type[BaseModel] = Profile) -> list[Mistake]:
    mistakes: list[Mistake] = []
    for detail in error.errors(include_url=False):
        path = tuple(step for step in detail["loc"] if step not in ("[key]", "[text]", "[choice]"))
        given = detail["input"]
        shown = "a map" if isinstance(given, dict) else "a list" if isinstance(given, list) else repr(given)[:80]
        expected = next((words for words, kinds in _EXPECTED.items() if detail["type"] in kinds), None)
        if detail["type"] == "extra_forbidden":
            hint = suggest(str(path[-1]), _keys_at(model, path[:-1])) if len(mistakes) < MAX_SHOWN else ""
            message = f"unknown key. {hint}"
        elif detail["type"] == "missing":
            message = "this key is required"
        elif detail["type"] == "value_error":
            message = detail["msg"].removeprefix("Value error, ")
        else:
            message = f"should be {expected}" if expected else detail["msg"].removeprefix("Input ")
            message += f", not {shown}"
        mistakes.append((path, message))
    return mistakes


@cache
def _json_schema(model: type[BaseModel]) -> dict[str, Any]:
    return model.model_json_schema()


def _keys_at(model: type[BaseModel], path: KeyPath) -> list[str]:
    def forms(schema: Any) -> Iterator[dict[str, Any]]:
        if isinstance(schema, dict):
            yield schema
            if "$ref" in schema:
                yield from forms(_json_schema(model)["$defs"][schema["$ref"].rpartition("/")[2]])
            for option in schema.get("anyOf", []) + schema.get("oneOf", []):
                yield from forms(option)

    def children(form: dict[str, Any], step: str | int) -> list[Any]:
        named = form.get("properties", {}).get(step)
        return [named, form.get("items"), form.get("additionalProperties"), *form.get("patternProperties", {}).values()]

    here = list(forms(_json_schema(model)))
    for step in path:
        here = [inner for form in here for child in children(form, step) for inner in forms(child)]
    return [key for form in here for key in form.get("properties", ())]


def placeholder_mistakes(profile: Profile) -> list[Mistake]:
    """Placeholders that are not defined, or are defined by themselves."""
    known = BUILT_IN | profile.variables.keys()
    mistakes: list[Mistake] = [
        (("variables", name), "that is the name of a built-in placeholder")
        for name in BUILT_IN & set(profile.variables)
    ]
    definitions: dict[KeyPath, str] = {("variables", name): name for name in profile.variables}
    definitions |= {(name,): name for name in ("name", "providerID", "region")} | {("zones",): "zone"}
    definitions |= {("nodeInfo", name): name for name in ("kubeletVersion", "machineID", "systemUUID")}
    uses: dict[str, set[str]] = {name: set() for name in definitions.values()}
    uses["machineID"] |= {"systemUUID"} if "machine_id" not in profile.node_info.model_fields_set else set()
    for path, text in given_values(profile, skip=_NO_PLACEHOLDERS):
        if not isinstance(text, str) or "${" not in text or (path[0] == "agents" and path[2:] in _NOTES):
            continue
        try:
            found = placeholders(text)
        except ValueError as error:
            mistakes.append((path, str(error)))
            continue
        for placeholder in found:
            name = placeholder.name
            in_request = path[0] == "agents" and path[2:3] in (("watches",), ("requests",))
            if name in AGENT_FACTS:
                if not in_request:
                    mistakes.append((path, f"${{{name}}} can only be used in an agent's watches and requests"))
            elif name in DEVICE_FACTS:
                if path[0] != "draDrivers" or path[4:5] in (("count",), ("layout",)):
                    mistakes.append((path, f"${{{name}}} can only be used in a device's name, attributes and capacity"))
            elif name not in known and len(mistakes) < MAX_SHOWN:
                dotted_facts = AGENT_FACTS if in_request else DEVICE_FACTS if path[0] == "draDrivers" else None
                dotted_facts = dotted_facts if dotted_facts and not name.startswith("instance") else INSTANCE_FACTS
                allowed = dotted_facts if "." in name else known - INSTANCE_FACTS
                mistakes.append((path, f"unknown placeholder ${{{name}}}. {suggest(name, sorted(allowed))}"))
            elif name in LABEL_LISTS and ("annotations" not in path or in_request):
                mistakes.append((path, f"${{{name}}} can only be used in annotations"))
            elif name == "digest" and path[0] != "images":
                mistakes.append((path, "${digest} can only be used in images"))
            elif path[0] in ("zones", "machine"):
                mistakes.append((path, "placeholders cannot be used here"))
            elif user := definitions.get(path[:1]) or definitions.get(path[:2]):
                uses[user].add(name)
    paths = {name: path for path, name in definitions.items()}
    depths: dict[str, int] = {}
    try:
        for name in TopologicalSorter(uses).static_order():
            depths[name] = 1 + max((depths[used] for used in uses.get(name, ())), default=0)
            if depths[name] == MAX_VARIABLE_DEPTH + 1:
                mistakes.append((paths[name], f"placeholders nest more than {MAX_VARIABLE_DEPTH} deep"))
    except CycleError as error:
        cycle = error.args[1][::-1]
        mistakes.append((paths[cycle[0]], f"is defined by itself: {' -> '.join(cycle)}"))
    return mistakes


def given_values(value: Any, path: KeyPath = (), skip: Collection[str] = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Each section, value and key of a map that the user gave, less the top-level keys in `skip`."""
    yield path, value
    if isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            key = field.alias or name
            if name in value.model_fields_set and key not in skip:
                yield from given_values(getattr(value, name), (*path, key))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield (*path, key), key
            yield from given_values(item, (*path, key))
    elif isinstance(value, tuple | list):
        for at, item in enumerate(value):
            yield from given_values(item, (*path, at))
