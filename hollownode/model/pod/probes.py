"""Startup, readiness and liveness probes. One that passes, and will go on passing, keeps no timer."""

import math
from collections.abc import Callable

from hollownode.model.pod.command import read_command
from hollownode.model.pod.host import Host
from hollownode.model.pod.state import Container, Pod, Run
from hollownode.model.timeline import Timer, next_tick
from hollownode.profile.behaviour import ProbeResults


class Prober:
    __slots__ = ("_container", "_host", "_kind", "_last", "_on_verdict", "_origin", "_pod", "_run", "_streak", "_timer")

    def __init__(
        self, host: Host, pod: Pod, container: Container, kind: str, on_verdict: Callable[[str], None]
    ) -> None:
        self._host, self._pod, self._container, self._kind, self._on_verdict = host, pod, container, kind, on_verdict
        self._origin = host.now
        self._run: Run | None = None
        self._timer: Timer | None = None
        self._last, self._streak = True, 0

    def follow(self, seen: float) -> None:
        """Called with every status: probes go by what the status says is running."""
        container, run = self._container, self._container.running(seen)
        if run is not self._run:
            self._run, self._streak = run, 0
        self._schedule(self._host.now)
        if run and self._kind == "Readiness" and container.started(run) and not container.ready(run):
            self._host.timeline.at(self._host.now, self._probe)  # a sync prods an unready container's probe

    def stop(self, *kinds: str) -> None:
        if self._kind in kinds:
            self._origin = math.inf
            self._schedule(math.inf)

    def _schedule(self, after: float) -> None:
        if self._timer:
            self._timer.cancel()
        if self._run and self._origin < math.inf:
            period = self._container.spec.probes[self._kind].get("periodSeconds", 10)
            self._timer = self._host.timeline.at(next_tick(after, self._origin, period), self._probe)

    def _probe(self) -> None:
        run, kind, now = self._run, self._kind, self._host.now
        if not run or run.finished_at <= now or self._origin == math.inf:
            return
        probe = self._container.spec.probes[kind]
        decided = (kind == "Startup" and kind in run.probes) or (kind == "Liveness" and run.probes.get(kind) is False)
        if decided or (kind != "Startup" and not self._container.started(run)):
            return
        if now < (due := int(run.started_at) + probe.get("initialDelaySeconds", 0)):
            self._schedule(due - 0.001)
            return
        lasts_until, passed, output = self._result(now - run.started_at)
        if not passed:
            self._host.event(self._pod, self._container.spec, "Warning", "Unhealthy", f"{kind} probe failed: {output}")
        self._last, self._streak = passed, self._streak + 1 if passed == self._last else 1
        verdict = self._streak >= (probe.get("successThreshold", 1) if passed else probe.get("failureThreshold", 3))
        self._schedule(run.started_at + lasts_until if passed and verdict else now)
        if verdict and passed != run.probes.get(kind, {"Readiness": False, "Liveness": True}.get(kind)):
            run.probes[kind] = passed
            self._on_verdict(kind)

    def _result(self, age: float) -> tuple[float, bool, str]:
        """The age until which the result holds, whether the probe passes, and its output if not."""
        probe = self._container.spec.probes[self._kind]
        results: ProbeResults | None = getattr(self._container.behaviour, f"{self._kind.lower()}_probe")
        if results:
            ip = (self._pod.ips or self._host.machine.internal_ips or [""])[0]
            port = (probe.get("tcpSocket") or {}).get("port")
            outputs = {
                "httpGet": "HTTP probe failed with statuscode: 500",
                "tcpSocket": f"dial tcp {ip}:{port}: connect: connection refused",
                "grpc": 'service unhealthy (responded with "NOT_SERVING")',
            }
            return *results.at(age), next((text for handler, text in outputs.items() if handler in probe), "")
        argv = probe.get("exec", {}).get("command", [])
        if not (outcome := read_command(argv)):
            return math.inf, True, ""
        if outcome.seconds >= (timeout := probe.get("timeoutSeconds", 1)):
            return math.inf, False, f'command timed out: "{" ".join(argv)}" timed out after {timeout}s'
        return math.inf, outcome.exit_code == 0, "".join(f"{line}\n" for _, line in outcome.output)
