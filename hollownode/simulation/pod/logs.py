"""What a container has printed. Nothing is stored: each line follows from the container's id and its times."""

import math
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from hollownode.kube.objects import Json
from hollownode.kube.timestamps import parse_timestamp
from hollownode.simulation.pod.command import Line, Printout
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.inside import Inside
from hollownode.simulation.pod.planning import is_interactive_shell, read_script
from hollownode.simulation.pod.spec import ContainerSpec
from hollownode.simulation.pod.state import ContainerRun, Pod

INTERVAL = 2
KEPT_LINES = 10_000  # the rest have been rotated away
_PATHS = ("/", "/healthz", "/api/v1/items", "/api/v1/items/search", "/api/v1/session", "/metrics", "/readyz", "/login")
_WAITING = {"ErrImagePull": "image can't be pulled", "ImagePullBackOff": "trying and failing to pull image"}


class NoLogError(Exception):
    """The container has no log to show. The message is the one that a kubelet gives."""


@dataclass(frozen=True, slots=True)
class FinishedRun:
    """A finished container run that is known only from the pod's status."""

    id: str
    started_at: float
    finished_at: float
    exit_code: int


def find_run(pod: Pod, name: str, previous: bool) -> ContainerRun | FinishedRun:
    """Return the run that `kubectl logs` asks for, following the kubelet's validateContainerLogStatus."""
    lists = (pod.status.get(f"{kind}Statuses", ()) for kind in ("container", "initContainer", "ephemeralContainer"))
    status: Json = next((one for statuses in lists for one in statuses if one["name"] == name), {})
    state, last = status.get("state", {}), status.get("lastState", {}).get("terminated")
    who = f'container "{name}" in pod "{pod.spec.name}"'
    if previous and not last:
        raise NoLogError(f"previous terminated {who} not found")
    if not status:
        raise NoLogError(f"{who} is not available")
    facts = last if previous else state.get("running") or state.get("terminated") or last
    if not facts:
        reason = state.get("waiting", {}).get("reason", "no logs yet")
        raise NoLogError(f"{who} is waiting to start: {_WAITING.get(reason, reason)}")
    if not facts.get("startedAt"):
        raise NoLogError(f"{who} is terminated")
    identifier, started = facts.get("containerID") or status.get("containerID", ""), parse_timestamp(facts["startedAt"])
    finished = parse_timestamp(facts["finishedAt"]) if facts.get("finishedAt") else started
    live = next((run for run in pod.containers[name].runs if run.id == identifier), None)
    return live or FinishedRun(identifier, started, finished, facts.get("exitCode", 0))


class ContainerLog:
    """The log of one run. Its lines are made up, unless we can read the container's command."""

    def __init__(self, host: Host, pod: Pod, spec: ContainerSpec, run: ContainerRun | FinishedRun) -> None:
        self.run, self._spec, inside = run, spec, Inside(host, pod, spec, reads_sources=False)
        script = run.plan.script if isinstance(run, ContainerRun) else read_script(spec, inside, run.started_at)[1]
        if script and script.variables is not None:
            inside.used = script.variables
        self._printout = Printout(script.argv, inside.process(run.started_at)) if script else None

    def lines(self, after: float, now: float, tail: int | None = None) -> Iterator[Line]:
        """Yield the lines printed between `after` and now. With `tail`, only that many of the last are sure to come."""
        run, until = self.run, min(now, self.run.finished_at)
        if self._printout:
            # A status has whole seconds, so a command that ended by itself can seem to have ended before its last line.
            ended = until == run.finished_at and isinstance(run, FinishedRun) and run.exit_code < 128
            ages = after - run.started_at, until - run.started_at + (1 if ended else 0.001 * (until == run.finished_at))
            aged = self._printout.lines(*ages)
            lines: Iterator[Line] = ((min(run.started_at + age, run.finished_at), text) for age, text in aged)
        elif is_interactive_shell(self._spec):
            return
        else:
            lines = _made_up(
                self._spec, run, max(after, until - min(KEPT_LINES, math.inf if tail is None else tail + 2) * INTERVAL)
            )
        for moment, text in lines:
            if moment > until and not self._printout:
                return
            if moment > after:
                yield moment, text


def _made_up(spec: ContainerSpec, run: ContainerRun | FinishedRun, after: float) -> Iterator[Line]:
    # The status keeps whole seconds, so this gives the same lines after hollownode restarts.
    began = math.floor(run.started_at)
    if after < began + INTERVAL:
        yield began, f'level=info msg="starting {spec.name}" image={spec.image}'
        yield began, 'level=info msg="listening" address=:8080'
    for index in count(max(1, int((after - began) // INTERVAL))):
        chance = zlib.crc32(f"{run.id}/{index}".encode()) * 2654435761 >> 16
        if (moment := began + index * INTERVAL + chance % 997 / 997) >= run.finished_at:
            break
        level, code = ("warn", 404) if chance % 23 == 0 else ("info", 200)
        request = (
            f"method=GET path={_PATHS[chance % len(_PATHS)]} status={code} duration={chance % 389 / 10 + 0.4:.1f}ms"
        )
        yield moment, f'level={level} msg="request served" {request} id={chance % 2**32:08x}'
    if run.exit_code == 0:
        yield run.finished_at, 'level=info msg="shutting down"'
    elif run.exit_code < 128:  # a process killed by a signal logs nothing more
        yield run.finished_at, f'level=error msg="exiting" code={run.exit_code}'
