"""Decides what one run of a container will do: by its behaviour first, then by its command, then by default."""

import math
import posixpath
import re
from collections.abc import Sequence
from random import Random

from hollownode.profile.behaviour import Distribution
from hollownode.simulation.pod.behaviour import end_time_of
from hollownode.simulation.pod.command import Outcome, read_command
from hollownode.simulation.pod.host import EndlessJob, Host
from hollownode.simulation.pod.inheritance import is_inherited
from hollownode.simulation.pod.inside import Inside
from hollownode.simulation.pod.spec import ContainerSpec, Role
from hollownode.simulation.pod.state import ContainerRun, LastRunPlan, Pod, PodContainer, RunPlan, Script
from hollownode.simulation.shell.commands import SHELLS

_USES_VARIABLES = re.compile(r"\$|env\b")
SHELL_IMAGES = {"alpine", "bash", "busybox", "debian", "fedora", "netshoot", "ubuntu"}
"""Without a command, these start a shell."""
USUAL_JOB = Distribution.parse("5s..20s")
_SUBCOMMANDS = {"test", "cp", "mount", "ls", "find", "file", "id", "rm"}
"""Without a `command`, these are more likely meant for the image's entry point."""


def read_script(container: ContainerSpec, inside: Inside, started_at: float) -> tuple[Outcome | None, Script | None]:
    if not container.argv or (not container.has_command and container.argv[0] in _SUBCOMMANDS):
        return None, None
    argv = inside.argv()
    command = read_command(argv, lambda: inside.process(started_at))
    if not command or not command.understood:
        return command, None
    prints_variables = any(_USES_VARIABLES.search(word) for word in argv)
    shared_argv = container.argv if tuple(argv) == container.argv else argv
    return command, Script(shared_argv, inside.environment() if prints_variables else None)


def plan_run(host: Host, pod: Pod, container: PodContainer, attempt: int, inside: Inside, now: float) -> RunPlan:
    """Plan one run. The seed is the pod, container and attempt, so the plan survives a restart of hollownode."""
    spec, behaviour = container.spec, container.behaviour
    random, (command, script) = Random(f"{pod.spec.uid}/{spec.name}/{attempt}"), read_script(spec, inside, now)
    exit_code = command.exit_code if command else 0
    if behaviour.failure_rate is not None:
        exit_code = (behaviour.exit_code or 1) if random.random() < behaviour.failure_rate else 0
    elif behaviour.exit_code is not None:
        exit_code = behaviour.exit_code
    run_time = _run_time(host, pod, container, command, exit_code, random)

    if behaviour.stop_time:
        stop = behaviour.stop_time.sample(random), 0
    elif command and command.on_term:
        stop = command.on_term
    elif script:  # `sleep` and `sh` have no handler for SIGTERM, and as process 1 they then ignore it
        stop = (0, 143) if pod.spec.shares_pids else (math.inf, 0)
    else:
        stop = 0, 0
    start_delay = behaviour.start_delay.sample(random) if behaviour.start_delay else 0
    if spec.role is Role.MAIN and (end_time := end_time_of(pod.spec)):
        return LastRunPlan(start_delay, end_time.run_time(pod.spec.uid, now), exit_code, *stop, script)
    return RunPlan(start_delay, run_time, exit_code, *stop, script)


def running_on(pod: Pod, container: PodContainer, run: ContainerRun) -> RunPlan:
    """The run's plan, but without an end if it is a server that began under KWOK, and so has outlived its command."""
    plan, role = run.plan, container.spec.role
    if plan.run_time == math.inf or isinstance(plan, LastRunPlan) or container.behaviour.run_time:
        return plan
    lasts = role is Role.SIDECAR or (role is Role.MAIN and not is_job(pod))
    return (
        plan._replace(run_time=math.inf) if lasts and is_inherited(pod, container.spec, run.attempt, run.id) else plan
    )


def read_in(
    host: Host, pod: Pod, container: ContainerSpec, argv: Sequence[str], *, expands: bool = False
) -> Outcome | None:
    """What a probe or hook would do in the container. The kubelet expands `$(NAME)` in a probe's command."""
    inside = Inside(host, pod, container, reads_sources=False)
    return read_command(inside.expanded(argv) if expands else argv, lambda: inside.process(host.now))


def note_if_endless(host: Host, pod: Pod, container: PodContainer) -> None:
    run, chosen = container.run, container.behaviour.run_time
    if run and run.finished_at == math.inf and container.spec.role is Role.MAIN and is_job(pod) and not chosen:
        job_run_time = host.machine.profile.pods.job_run_time
        if not job_run_time or job_run_time.first < math.inf:
            host.effects.append(EndlessJob(pod, container.spec))


def is_job(pod: Pod) -> bool:
    return pod.spec.owner[0] == "Job" or (pod.spec.helm_hook and pod.spec.restart_policy != "Always")


def _repository(container: ContainerSpec) -> str:
    return posixpath.basename(container.image.partition("@")[0]).partition(":")[0]


def is_interactive_shell(container: ContainerSpec) -> bool:
    if not container.argv:
        return container.stdin and _repository(container) in SHELL_IMAGES
    return container.stdin and len(container.argv) == 1 and posixpath.basename(container.argv[0]) in SHELLS


def is_pause(container: ContainerSpec) -> bool:
    repository = _repository(container)
    return repository == "pause" or repository.startswith("pause-") or container.argv == ("/pause",)


def is_bare(container: ContainerSpec) -> bool:
    return not container.argv and not is_pause(container)


def _run_time(
    host: Host, pod: Pod, container: PodContainer, command: Outcome | None, exit_code: int, random: Random
) -> float:
    spec, behaviour, settings = container.spec, container.behaviour, host.machine.profile.pods
    if behaviour.run_time:
        return behaviour.run_time.sample(random)
    of_job = spec.role is Role.MAIN and is_job(pod)
    if of_job and settings.job_run_time and settings.job_run_time.first == math.inf:
        return math.inf
    if command and command.understood and not command.looping:
        return command.seconds
    if of_job and settings.job_run_time:
        return settings.job_run_time.sample(random)
    if (
        exit_code
        or behaviour.exit_code is not None
        or (spec.role is Role.INIT and not (command and command.understood))
    ):
        return settings.init_run_time.sample(random)
    if of_job and not command and not is_pause(spec) and (spec.argv or pod.spec.helm_hook or pod.of_hook_job):
        return USUAL_JOB.sample(random)
    return math.inf
