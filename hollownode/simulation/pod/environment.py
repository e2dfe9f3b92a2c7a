"""A container's environment variables, as far as a node that runs nothing can know them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache

from hollownode.kube.objects import Json
from hollownode.simulation.pod.sources import EVERY_KEY, Keys, read_sources
from hollownode.simulation.pod.spec import Environment, Source, Variable
from hollownode.simulation.shell.process import UNKNOWN

MAX_VALUE = 16385  # variables that refer to each other can otherwise double in size with each
_REFERENCE = re.compile(r"\$\$|\$\(([^)]*)(\))?")
_ANNOTATION = re.compile(r"metadata\.annotations\['(.*)'\]")


def read_environment(container: Json, pod: Json, env_files: bool) -> Environment:
    sub_paths = tuple(mount["subPathExpr"] for mount in container.get("volumeMounts", ()) if "subPathExpr" in mount)
    origins = (one["valueFrom"] for one in container.get("env", ()) if "valueFrom" in one)
    problems = (_problem(origin, pod["spec"]) for origin in origins if env_files or "fileKeyRef" not in origin)
    return _shared(Environment(next(filter(None, problems), ""), tuple(_variables(container, pod)), sub_paths))


@lru_cache(maxsize=1024)
def _shared(environment: Environment) -> Environment:
    """The replicas of a workload keep one copy between them."""
    return environment


def expand(text: str, value_of: Callable[[str], str | None]) -> str:
    """Replace each `$(NAME)` that has a value, and `$$` with `$`."""
    room = MAX_VALUE

    def replacement(match: re.Match[str]) -> str:
        nonlocal room
        value = value_of(match[1]) if match[2] else None
        piece = ("$" if match[0] == "$$" else match[0] if value is None else value)[:room]
        room -= len(piece)
        return piece

    return _REFERENCE.sub(replacement, text)[:MAX_VALUE]


def resolve(
    environment: Environment, lookup: Callable[[Source], Keys], field: Callable[[Variable], str]
) -> dict[str, str]:
    """`field` gives a value of the downward API."""
    values: dict[str, str] = {}
    for variable in environment.variables:
        name, source = variable.name, variable.source
        if variable.field:
            values[name] = field(variable)
        elif not source:
            values[name] = UNKNOWN if variable.value is None else expand(variable.value, values.get)
        elif (keys := lookup(source)) is None:
            continue
        elif not source.keys:
            values |= {
                name + key: _value(keys, key)
                for key in (keys if isinstance(keys, Iterable) and not isinstance(keys, str) else ())
            }
        elif isinstance(keys, str) or source.keys[0] in keys:
            values[name] = _value(keys, source.keys[0])
    return values


def may_have_more(environment: Environment, lookup: Callable[[Source], Keys]) -> bool:
    """Whether it takes all the keys of an object that the node has not read."""
    sources = (one.source for one in environment.variables if one.source and not one.source.keys)
    return any((keys := lookup(source)) is EVERY_KEY or isinstance(keys, str) for source in sources)


def _value(keys: Keys, key: str) -> str:
    value = keys[key] if isinstance(keys, Mapping) else None
    return UNKNOWN if value is None else value


def _variables(container: Json, pod: Json) -> Iterator[Variable]:
    for entry in container.get("envFrom", ()):
        yield from (Variable(entry.get("prefix", ""), None, source) for source in read_sources([entry], "Ref"))
    for entry in container.get("env", ()):
        name, origin = entry["name"], entry.get("valueFrom")
        if origin is None:
            yield Variable(name, entry.get("value", ""))
        elif resource := origin.get("resourceFieldRef"):
            field = f"{resource.get('containerName', '')}/{resource.get('resource', '')}"
            yield Variable(name, resource.get("divisor"), field=field)
        elif not (path := origin.get("fieldRef", {}).get("fieldPath")):
            yield Variable(name, None, next(read_sources([origin], "KeyRef"), None))
        elif not (annotation := _ANNOTATION.fullmatch(path)):
            yield Variable(name, None, field=path)
        elif annotation[1].startswith("kubernetes.io/config."):  # the kubelet's own
            yield Variable(name, None)
        else:  # a node keeps no annotations
            yield Variable(name, pod["metadata"].get("annotations", {}).get(annotation[1], "").replace("$", "$$"))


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
