"""What a pod's annotations and the profile's rules say of a container. The annotations come first."""

from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from hollownode.machine.marks import PREFIX
from hollownode.profile.behaviour import Behaviour, PodSettings
from hollownode.simulation.pod.end_time import END_ANNOTATIONS, MALFORMED, EndTime, parse_delay, read_end_time
from hollownode.simulation.pod.spec import ContainerSpec, PodSpec, Role

ANNOTATIONS = {PREFIX + field.replace("_", "-"): field for field in Behaviour.model_fields}
"""`hollownode.io/run-time`, or `hollownode.io/run-time.CONTAINER` for one container."""
MAX_LENGTH = 2048
_NOTHING = Behaviour.as_default()


def _split(key: str) -> tuple[str, str]:
    name, _, container = key.removeprefix(PREFIX).partition(".")
    return PREFIX + name, container


@lru_cache(maxsize=1024)
def _parse(field: str, text: str) -> tuple[Any, str]:
    """Return the parsed value and an error message, which is empty if the text is valid."""
    if len(text) > MAX_LENGTH:
        return None, f"it is longer than {MAX_LENGTH} characters"
    try:
        return getattr(Behaviour.model_validate({Behaviour.model_fields[field].alias: text}), field), ""
    except ValidationError as error:
        return None, error.errors()[0]["msg"].removeprefix("Value error, ")


def annotation_problems(pod: PodSpec) -> list[str]:
    problems = []
    for key, text in pod.annotations.items():
        name, container = _split(key)
        if key in END_ANNOTATIONS:
            problem = "" if parse_delay(text) else MALFORMED
        elif name not in ANNOTATIONS:
            problem = f"it is not one of {', '.join(ANNOTATIONS)}"
        elif container and all(container != one.name for one in pod.containers):
            problem = f"the pod has no container {container!r}"
        else:
            problem = _parse(ANNOTATIONS[name], text[: MAX_LENGTH + 1])[1]
        if problem:
            problems.append(f"Ignoring annotation {key}: {problem}")
    return problems


def end_time_of(pod: PodSpec) -> EndTime | None:
    """The end time that SimKube or KWOK gave the pod, unless our own annotation says how long a main container runs."""
    if not (end_time := read_end_time(pod)):
        return None
    suffixes = ("", *(f".{one.name}" for one in pod.containers if one.role is Role.MAIN))
    texts = (pod.annotations.get(f"{PREFIX}run-time{suffix}", "") for suffix in suffixes)
    return None if any(_parse("run_time", text[: MAX_LENGTH + 1])[0] for text in texts) else end_time


def behaviour_of(pod: PodSpec, container: ContainerSpec, settings: PodSettings) -> Behaviour:
    """Combine the profile's rules and the pod's annotations for one container.

    Run time, exit and usage settings apply only to main containers, unless the annotation names a container or the rule
    matches on a container or image.
    """
    values: dict[str, Any] = {}
    main = container.role is Role.MAIN
    for rule in reversed(settings.rules):
        if rule.match.matches(pod.namespace, pod.labels, pod.service_account, container.name, container.image):
            aimed = main or rule.match.container != "*" or rule.match.image != "*"
            values |= {
                field: value
                for field in Behaviour.model_fields
                if (value := getattr(rule, field)) is not None and (aimed or field not in _FOR_MAIN)
            }
    if main and end_time_of(pod):  # it succeeds, whatever a rule or its command says
        values |= {"run_time": None, "exit_code": 0, "failure_rate": None}
    for key in sorted(pod.annotations, key=len):  # so the longer keys, which name a container, win
        name, target = _split(key)
        field = ANNOTATIONS.get(name)
        if field and (target == container.name if target else main or field not in _FOR_MAIN):
            value, problem = _parse(field, pod.annotations[key][: MAX_LENGTH + 1])
            if not problem:
                values[field] = value
                if field == "exit_code" and PREFIX + "failure-rate" not in map(_name, pod.annotations):
                    values.pop("failure_rate", None)  # a rule's rate must not overrule the pod's own exit code
    return Behaviour.model_construct(**values) if values else _NOTHING


_FOR_MAIN = {"run_time", "exit_code", "failure_rate", *(field for field in Behaviour.model_fields if "usage" in field)}


def _name(key: str) -> str:
    return _split(key)[0]
