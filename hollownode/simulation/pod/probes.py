"""Startup, readiness and liveness probes. A probe that passes and will keep passing needs no timer."""

import math
from collections.abc import Callable
from typing import NamedTuple

from hollownode.profile.behaviour import ProbeResults
from hollownode.simulation.pod.command import read_command
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.state import ContainerRun, Pod, PodContainer
from hollownode.simulation.timeline import Timer, next_tick

EXEC_SECONDS, NETWORK_SECONDS = 0.07, 0.01
_NO_TASK = (
    "rpc error: code = NotFound desc = failed to exec in container: failed to load task: "
    "no running task found: task {} not found: not found"
)


class Result(NamedTuple):
    seconds: float
    """How long the probe takes."""
    passed: bool
    output: str = ""
    lasts_until: float = math.inf
    """The container's age at which the result changes."""


class Prober:
    __slots__ = (
        "_busy",
        "_container",
        "_host",
        "_kind",
        "_last",
        "_noticed",
        "_on_verdict",
        "_origin",
        "_pod",
        "_prodded",
        "_run",
        "_streak",
        "_timer",
    )

    def __init__(
        self, host: Host, pod: Pod, container: PodContainer, kind: str, on_verdict: Callable[[str], None]
    ) -> None:
        self._host, self._pod, self._container, self._kind, self._on_verdict = host, pod, container, kind, on_verdict
        self._origin = host.now
        self._run: ContainerRun | None = None
        self._timer: Timer | None = None
        self._busy = self._prodded = self._noticed = False
        self._last, self._streak = True, 0

    def follow(self, seen: float) -> None:
        """Track the container's current run. Each new status calls this, as probes act on what the status shows."""
        container, run = self._container, self._container.running(seen)
        if run is not self._run:
            self._run, self._streak = run, 0
            self._busy = self._prodded = self._noticed = False
        # A sync triggers an unready container's readiness probe at once, and restarts its period.
        if run and self._kind == "Readiness" and container.started(run) and not container.ready(run):
            self._prodded = True
        if not self._busy:
            self._schedule(self._host.now)

    def stop(self, *kinds: str) -> None:
        if self._kind in kinds:
            self._origin = math.inf
            self._schedule(math.inf)

    def _schedule(self, after: float) -> None:
        period = self._container.spec.probes[self._kind].get("periodSeconds", 10)
        if not self._run or self._origin == math.inf:
            moment = math.inf
        else:
            moment = self._host.now if self._prodded else next_tick(after, self._origin, period)
        self._set_timer(moment, self._probe)

    def _set_timer(self, moment: float, callback: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._host.timeline.at(moment, callback) if moment < math.inf else None

    def _probe(self) -> None:
        run, kind, now = self._run, self._kind, self._host.now
        self._timer = None
        if not run or run.finished_at <= now or self._origin == math.inf:
            return
        if self._prodded:
            self._prodded, self._origin = False, now
        if not self._noticed and kind != "Liveness":
            self._noticed = True
            forgotten = run.recovered and self._host.forgets_probe_results and run.probes.pop(kind, False)
            self._on_verdict(
                kind if forgotten else ""
            )  # in a kubelet, recording a probe's initial result triggers a sync
        decided = (kind == "Startup" and kind in run.probes) or (kind == "Liveness" and run.probes.get(kind) is False)
        if decided or (kind != "Startup" and not self._container.started(run)):
            return
        if now < (due := int(run.started_at) + self._container.spec.probes[kind].get("initialDelaySeconds", 0)):
            self._schedule(max(now, due - 0.001))
            return
        result, self._busy = self._result(now - run.started_at), True
        self._set_timer(min(now + result.seconds, run.finished_at), lambda: self._conclude(run, result, now))

    def _conclude(self, run: ContainerRun, result: Result, began: float) -> None:
        kind, passed, probe = self._kind, result.passed, self._container.spec.probes[self._kind]
        self._busy = False
        if run.finished_at <= self._host.now:
            if self._pod.terminating and "exec" in probe:
                self._warn(f"errored and resulted in unknown state: {_NO_TASK.format(run.id.rpartition('/')[2])}")
            return
        if not passed:
            self._warn(f"failed: {result.output}")
        self._last, self._streak = passed, self._streak + 1 if passed == self._last else 1
        verdict = self._streak >= (probe.get("successThreshold", 1) if passed else probe.get("failureThreshold", 3))
        self._schedule(run.started_at + result.lasts_until if passed and verdict else began)
        if verdict and passed != run.probes.get(kind, {"Readiness": False, "Liveness": True}.get(kind)):
            run.probes[kind] = passed
            self._on_verdict(kind)

    def _warn(self, what: str) -> None:
        self._host.event(self._pod, self._container.spec, "Warning", "Unhealthy", f"{self._kind} probe {what}")

    def _result(self, age: float) -> Result:
        probe = self._container.spec.probes[self._kind]
        seconds = EXEC_SECONDS if "exec" in probe else NETWORK_SECONDS
        results: ProbeResults | None = getattr(self._container.behaviour, f"{self._kind.lower()}_probe")
        if results:
            ip = (self._pod.ips or self._host.machine.internal_ips or [""])[0]
            port = (probe.get("tcpSocket") or {}).get("port")
            outputs = {
                "httpGet": "HTTP probe failed with statuscode: 500",
                "tcpSocket": f"dial tcp {f'[{ip}]' if ':' in ip else ip}:{port}: connect: connection refused",
                "grpc": 'service unhealthy (responded with "NOT_SERVING")',
            }
            lasts_until, passed = results.at(age)
            output = next((text for handler, text in outputs.items() if handler in probe), "")
            return Result(seconds, passed, output, lasts_until)
        argv = probe.get("exec", {}).get("command", [])
        if not (outcome := read_command(argv)):
            return Result(seconds, True)
        if outcome.seconds >= (timeout := probe.get("timeoutSeconds", 1)):
            return Result(timeout, False, f'command timed out: "{" ".join(argv)}" timed out after {timeout}s')
        output = "".join(f"{line}\n" for _, line in outcome.output)
        return Result(seconds + outcome.seconds, outcome.exit_code == 0, output)
