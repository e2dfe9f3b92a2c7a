"""A container's environment variables, as far as a node that runs nothing can know them."""

import re
from collections.abc import Callable, Container, Iterator

from hollownode.kube.objects import Json
from hollownode.simulation.pod.sources import Keys, read_sources
from hollownode.simulation.pod.spec import Environment, Source, Variable

UNKNOWN = "unknown"
"""Stands for a value that is set and not empty, such as a Secret's."""
MAX_VALUE = 4096  # the longest path; variables that refer to each other can otherwise double in size with each
_REFERENCE = re.compile(r"\$\$|\$\(([^)]*)(\))?")
_OF_A_SERVICE = re.compile(r"_SERVICE_HOST$|_PORT($|_)")
_FIELD_KEY = re.compile(r"metadata\.(labels|annotations)\['(.*)'\]")
_SOUND = Environment()


def read_environment(container: Json, pod: Json, env_files: bool) -> Environment:
    sub_paths = tuple(mount["subPathExpr"] for mount in container.get("volumeMounts", ()) if "subPathExpr" in mount)
    origins = (one["valueFrom"] for one in container.get("env", ()) if "valueFrom" in one)
    problems = (_problem(origin, pod["spec"]) for origin in origins if env_files or "fileKeyRef" not in origin)
    problem = next(filter(None, problems), "")
    if not problem and not sub_paths:
        return _SOUND
    return Environment(problem, tuple(_variables(container, pod)) if sub_paths else (), sub_paths)


def expand(text: str, value_of: Callable[[str], str | None]) -> str:
    """Replace each `$(NAME)` that has a value, and `$$` with `$`."""

    def replacement(match: re.Match[str]) -> str:
        value = value_of(match[1]) if match[2] else None
        return "$" if match[0] == "$$" else match[0] if value is None else value

    return _REFERENCE.sub(replacement, text)[:MAX_VALUE]


def resolve(environment: Environment, lookup: Callable[[Source], Keys]) -> Callable[[str], str | None]:
    """Return a function that gives a variable's value, or None if it is not set."""
    values: dict[str, str] = {}
    imported: list[tuple[str, Container[str]]] = []

    def value_of(name: str) -> str | None:
        if name in values:
            return values[name]
        if any(name.startswith(prefix) and name.removeprefix(prefix) in keys for prefix, keys in imported):
            return UNKNOWN
        return UNKNOWN if _OF_A_SERVICE.search(name) else None  # nodes do not keep the Services that they watch

    for name, value, source in environment.variables:
        if not source:
            values[name] = UNKNOWN if value is None else expand(value, value_of)
        elif (keys := lookup(source)) is None:
            continue
        elif not source.keys:
            imported.append((name, keys))
        elif source.keys[0] in keys:
            values[name] = UNKNOWN
    return value_of


def _variables(container: Json, pod: Json) -> Iterator[Variable]:
    for entry in container.get("envFrom", ()):
        yield from (Variable(entry.get("prefix", ""), None, source) for source in read_sources([entry], "Ref"))
    for entry in container.get("env", ()):
        origin = entry.get("valueFrom")
        if origin is None:
            yield Variable(entry["name"], entry.get("value", ""))
        elif "fieldRef" in origin:
            value = _field(pod, origin["fieldRef"]["fieldPath"])
            yield Variable(entry["name"], value and value.replace("$", "$$"))
        else:
            yield Variable(entry["name"], None, next(read_sources([origin], "KeyRef"), None))


def _field(pod: Json, path: str) -> str | None:
    if keyed := _FIELD_KEY.fullmatch(path):
        kubelets_own = keyed[2].startswith("kubernetes.io/config.")
        return None if kubelets_own else str(pod["metadata"].get(keyed[1], {}).get(keyed[2], ""))
    part, _, field = path.partition(".")
    return None if part == "status" else pod.get(part, {}).get(field)


def _problem(origin: Json, spec: Json) -> str:
    if name := origin.get("resourceFieldRef", {}).get("containerName"):
        return "" if any(one["name"] == name for one in _containers(spec)) else f"container {name} not found"
    if volume := origin.get("fileKeyRef", {}).get("volumeName"):
        # If some container mounts the volume, it is taken to write the file.
        mounted = any(mount["name"] == volume for one in _containers(spec) for mount in one.get("volumeMounts", ()))
        return "" if mounted else f'cannot find the volume "{volume}" referenced by FileKeyRef'
    return ""


def _containers(spec: Json) -> list[Json]:
    return [*spec["containers"], *spec.get("initContainers", ())]
