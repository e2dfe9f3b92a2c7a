"""Says in annotations how long containers run, since the twin has none of their commands to read."""

import math
import re
from collections.abc import Sequence
from statistics import median

from pydantic import ValidationError

from hollownode.kube.objects import Json
from hollownode.kube.quantity import format_duration
from hollownode.machine.marks import PREFIX
from hollownode.profile.behaviour import Behaviour
from hollownode.simulation.pod.behaviour import ANNOTATIONS
from hollownode.simulation.pod.command import Outcome, read_command
from hollownode.simulation.pod.environment import expand
from hollownode.simulation.shell.process import ANY_OTHER, UNKNOWN, Process, World

RUN_TIME, EXIT_CODE = PREFIX + "run-time", PREFIX + "exit-code"
FOREVER, USUAL_JOB = "forever", "5s..20s"
_SHORTEST_SERVER = 600
"""A container that is always restarted, and ends sooner than this, would keep its pod from ever being ready."""


def is_behaviour(key: str, value: str) -> bool:
    """Whether it is a valid annotation of ours, which then holds only numbers and fixed words."""
    setting = ANNOTATIONS.get(PREFIX + key.removeprefix(PREFIX).partition(".")[0]) if key.startswith(PREFIX) else None
    if not setting or setting.startswith("leader"):
        return False
    try:
        Behaviour.model_validate({Behaviour.model_fields[setting].alias: value})
    except ValidationError:
        return False
    return True


def without_text(argv: Sequence[str]) -> list[str] | None:
    """A command that takes as long as a hook's or probe's, if that does little but sleep."""
    outcome = read_command(argv)
    return ["sleep", f"{outcome.seconds:g}"] if outcome and 0 < outcome.seconds < math.inf else None


def observed(seconds: Sequence[float]) -> str | None:
    return format_duration(max(1, round(median(seconds)))) if seconds else None


def usual_for_job(template: Json, ends_anyway: bool) -> str:
    """What a hollow node makes of a Job whose command it cannot read. A hook or a CronJob's Job `ends_anyway`."""
    containers = template["spec"]["containers"]
    if any(re.search(r"(^|/)pause(-\w+)?($|[:@])", one.get("image", "")) for one in containers):
        return FOREVER
    return USUAL_JOB if ends_anyway or all("command" in one or "args" in one for one in containers) else FOREVER


def finishes(template: Json) -> bool:
    """Whether `note_run_times` has found that the pod ends."""
    annotations, spec = template["metadata"].get("annotations", {}), template["spec"]
    times = (annotations.get(f"{RUN_TIME}.{one['name']}", annotations.get(RUN_TIME)) for one in spec["containers"])
    return spec.get("restartPolicy", "Always") != "Always" and all(time not in (None, FOREVER) for time in times)


def note_run_times(template: Json, otherwise: str | None = None) -> None:
    """`otherwise` is for the main containers of a Job whose commands do not say."""
    spec, annotations = template["spec"], template["metadata"].setdefault("annotations", {})
    restarts = spec.get("restartPolicy", "Always") == "Always"
    for container in spec.get("initContainers", ()):
        outcome = None if "restartPolicy" in container else _outcome(container)
        if outcome and 2 < outcome.seconds < math.inf:
            annotations.setdefault(f"{RUN_TIME}.{container['name']}", format_duration(outcome.seconds))
    if RUN_TIME in annotations:
        return
    for container in spec["containers"]:
        suffix = f".{container['name']}" if spec["containers"][1:] else ""
        if len(RUN_TIME + suffix) > len(PREFIX) + 62:  # too long for a key
            suffix = ""
        outcome, time = _outcome(container), otherwise
        if outcome and outcome.seconds == math.inf:
            time = otherwise and FOREVER
        elif outcome and (outcome.seconds >= _SHORTEST_SERVER or not restarts):
            time = format_duration(outcome.seconds)
            if outcome.exit_code:
                annotations.setdefault(EXIT_CODE + suffix, str(outcome.exit_code))
        if time:
            annotations.setdefault(RUN_TIME + suffix, time)


def _outcome(container: Json) -> Outcome | None:
    values = {
        one.get("name", ""): UNKNOWN if "valueFrom" in one else one.get("value", "") for one in container.get("env", ())
    }
    argv = [expand(word, values.get) for word in (*container.get("command", ()), *container.get("args", ()))]
    if "command" not in container and argv[:1] not in (["sleep"], ["sh"], ["bash"], ["/bin/sh"], ["/bin/bash"]):
        return None  # they are arguments for the image's own program
    return read_command(argv, lambda: Process(World(UNKNOWN, (0, 0), 0), lambda: values | {ANY_OTHER: UNKNOWN}))
