"""Startup, readiness and liveness probes. A probe that passes and will keep passing needs no timer."""

import math
from collections.abc import Callable
from typing import NamedTuple

from hollownode.profile.behaviour import ProbeResults
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.planning import read_in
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
        "_coasts_from",
        "_due",
        "_failed",
        "_host",
        "_last",
        "_noticed",
        "_on_verdict",
        "_origin",
        "_passed",
        "_pod",
        "_prodded",
        "_run",
        "_streak",
        "_timer",
        "container",
        "kind",
        "seconds",
    )

    def __init__(
        self, host: Host, pod: Pod, container: PodContainer, kind: str, on_verdict: Callable[[str], None]
    ) -> None:
        self._host, self._pod, self.container, self.kind, self._on_verdict = host, pod, container, kind, on_verdict
        self._origin = host.now
        self._run: ContainerRun | None = None
        self._timer: Timer | None = None
        self._busy = self._prodded = self._noticed = False
        self._last, self._streak = True, 0
        self._passed = self._failed = 0
        self._coasts_from = math.inf  # the probes after this moment pass without a timer, and are not yet counted
        self._due = math.inf
        self.seconds = 0.0
        """How long a probe takes that passes."""

    @property
    def is_exec(self) -> bool:
        return "exec" in self.container.spec.probes[self.kind]

    def counts(self) -> tuple[int, int]:
        """How many probes have passed, and how many have failed."""
        self._count_skipped()
        return self._passed, self._failed

    def follow(self, seen: float) -> None:
        """Track the container's current run. Each new status calls this, as probes act on what the status shows."""
        container, run = self.container, self.container.running(seen)
        if run is not self._run:
            self._count_skipped()
            self._run, self._streak, self._coasts_from = run, 0, math.inf
            self._busy = self._prodded = self._noticed = False
        # A sync triggers an unready container's readiness probe at once, and restarts its period.
        if run and self.kind == "Readiness" and container.started(run) and not container.ready(run):
            self._prodded = True
        if not self._busy:
            self._schedule(self._host.now)

    def stop(self, *kinds: str) -> None:
        if self.kind in kinds:
            self._count_skipped()
            self._origin = self._coasts_from = math.inf
            self._schedule(math.inf)

    @property
    def _period(self) -> float:
        return float(self.container.spec.probes[self.kind].get("periodSeconds", 10))

    def _count_skipped(self) -> None:
        if self._run and self._coasts_from < math.inf:
            period, until = self._period, min(self._host.now, self._run.finished_at, self._due - 0.001)
            if (skipped := math.floor((until - self._coasts_from) / period)) > 0:
                self._passed += skipped
                self._coasts_from += skipped * period

    def _schedule(self, after: float) -> None:
        if not self._run or self._origin == math.inf:
            moment = math.inf
        else:
            moment = self._host.now if self._prodded else next_tick(after, self._origin, self._period)
        self._due = moment
        self._set_timer(moment, self._probe)

    def _set_timer(self, moment: float, callback: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._host.timeline.at(moment, callback) if moment < math.inf else None

    def _probe(self) -> None:
        run, kind, now = self._run, self.kind, self._host.now
        self._count_skipped()
        self._timer, self._coasts_from = None, math.inf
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
        if decided or (kind != "Startup" and not self.container.started(run)):
            return
        if now < (due := int(run.started_at) + self.container.spec.probes[kind].get("initialDelaySeconds", 0)):
            self._schedule(max(now, due - 0.001))
            return
        result, self._busy = self._result(now - run.started_at), True
        self._set_timer(min(now + result.seconds, run.finished_at), lambda: self._conclude(run, result, now))

    def _conclude(self, run: ContainerRun, result: Result, began: float) -> None:
        kind, passed, probe = self.kind, result.passed, self.container.spec.probes[self.kind]
        self._busy = False
        if run.finished_at <= self._host.now:
            if self._pod.terminating and "exec" in probe:
                self._warn(f"errored and resulted in unknown state: {_NO_TASK.format(run.id.rpartition('/')[2])}")
            return
        if passed:
            self._passed, self.seconds = self._passed + 1, result.seconds
        else:
            self._failed += 1
            self._warn(f"failed: {result.output}")
        self._last, self._streak = passed, self._streak + 1 if passed == self._last else 1
        verdict = self._streak >= (probe.get("successThreshold", 1) if passed else probe.get("failureThreshold", 3))
        self._schedule(run.started_at + result.lasts_until if passed and verdict else began)
        if passed and verdict and kind != "Startup" and self._origin < math.inf:
            self._coasts_from = began
        if verdict and passed != run.probes.get(kind, {"Readiness": False, "Liveness": True}.get(kind)):
            run.probes[kind] = passed
            self._on_verdict(kind)

    def _warn(self, what: str) -> None:
        self._host.event(self._pod, self.container.spec, "Warning", "Unhealthy", f"{self.kind} probe {what}")

    def _result(self, age: float) -> Result:
        probe = self.container.spec.probes[self.kind]
        seconds = EXEC_SECONDS if "exec" in probe else NETWORK_SECONDS
        results: ProbeResults | None = getattr(self.container.behaviour, f"{self.kind.lower()}_probe")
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
        if not (outcome := read_in(self._host, self._pod, self.container.spec, argv, expands=True)):
            return Result(seconds, True)
        if outcome.seconds >= (timeout := probe.get("timeoutSeconds", 1)):
            return Result(timeout, False, f'command timed out: "{" ".join(argv)}" timed out after {timeout}s')
        output = "".join(f"{line}\n" for _, line in outcome.output)
        return Result(seconds + outcome.seconds, outcome.exit_code == 0, output)
