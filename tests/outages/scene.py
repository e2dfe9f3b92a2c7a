"""A small fleet behind a relay, with pods that change during an outage; and what must be true after it."""

import json
import os
import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path

import urllib3

from tests.relay import Relay, kubeconfig
from tests.support import FleetProcess, condition, eventually

PODS, NODES = "/api/v1/namespaces/default/pods", "/api/v1/nodes"
LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"
# A kubelet's longest waits, in seconds.
LEASE_RETRY, STATUS_TICK, WATCH_BACKOFF, DEAD_CONNECTION = 17, 10, 60, 45
SLACK = 20  # for the controllers, and a busy machine
JOB_SECONDS = 8
ROUTINE = re.compile(r"Identity:|Started \d|nodes are Ready|nodes Ready|is the bottleneck|was held up")


@contextmanager
def overlapped(request, scenarios, *arguments):
    """Outages are mostly waiting, so those of the selected tests all run at once. Gives a future for each."""
    items = [item for item in request.session.items if item.module is request.module]
    selected = [
        scenario for scenario in scenarios if any(item.callspec.params["scenario"] is scenario for item in items)
    ]
    with ThreadPoolExecutor(len(selected)) as threads:
        yield {scenario: threads.submit(scenario, *arguments) for scenario in selected}


class Api:
    """The admin, past the relay. Polling with kubectl would take the machine's CPU."""

    def __init__(self, sandbox):
        files = {"ca_certs": "ca.crt", "cert_file": "admin.crt", "key_file": "admin.key"}
        self._http = urllib3.PoolManager(**{key: str(sandbox.directory / name) for key, name in files.items()})
        self._server = sandbox.server

    def __call__(self, method, path, value=None):
        """None for 404."""
        headers = {"content-type": "application/merge-patch+json" if method == "PATCH" else "application/json"}
        answer = self._http.request(method, self._server + path, json=value, headers=headers, timeout=60)
        assert answer.status < 300 or answer.status == 404, answer.data
        return None if answer.status == 404 else json.loads(answer.data)


class Scene:
    def __init__(self, sandbox, name, *flags, nodes=5, **config):
        self.name, self.api, self.relay = name, Api(sandbox), Relay(sandbox)
        self._sandbox, self._flags, self._count, self._config = sandbox, flags, nodes, config

    def __enter__(self):
        with ExitStack() as stack:
            stack.enter_context(self.relay)
            path = self._sandbox.directory / f"{self.name}.conf"
            kubeconfig(self._sandbox, path, server=f"https://{self.relay.address}", **self._config)
            flags = [*self._flags, "--keep"]
            self.fleet = FleetProcess(self._sandbox, self.name, *flags, nodes=self._count, kubeconfig=path, listen=True)
            self.kubeconfig, self.metric = path, stack.enter_context(self.fleet).metric
            self._began, self.nodes = time.monotonic(), self._names(NODES, self.fleet.selector)
            self.hosts = self.nodes[:2]
            self.create_pods("steady")
            self.create_pods("doomed", finalizers=["hollownode.io/test"])  # so that its last status can be read
            self.wait(lambda: self.are_ready("steady") and self.are_ready("doomed"), 60)
            self._containers = self._steady_containers()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, kind, error, _):
        if error:
            error.add_note(self.fleet.log)
        self._stack.close()

    def wait(self, check, seconds):
        return eventually(lambda: check() or time.sleep(0.8), seconds + SLACK)

    def create_pods(self, role, *, on=None, command=None, **metadata):
        metadata |= {"generateName": f"{self.name}-{role}-", "labels": {self.name: role}}
        for node in on or self.hosts:
            container = {"name": "main", "image": "busybox:1", "command": command}
            spec = {"nodeName": node, "restartPolicy": "Never", "containers": [container]}
            self.api("POST", PODS, {"metadata": metadata, "spec": spec})

    def delete_pods(self, role, **options):
        self.api("DELETE", f"{PODS}?labelSelector={self.name}={role}", options)

    def pods(self, role):
        return self.api("GET", f"{PODS}?labelSelector={self.name}={role}")["items"]

    def are_ready(self, role):
        return {condition(pod, "Ready") for pod in self.pods(role)} == {"True"}

    def readiness(self):
        return [
            condition(node, "Ready")
            for node in self.api("GET", f"{NODES}?labelSelector={self.fleet.selector}")["items"]
        ]

    def answers(self, code):
        return self.metric(f'requests_total{{code="{code}"')

    def start_jobs(self, seconds=JOB_SECONDS):
        """Call just before the outage: they end during it."""
        self._job_seconds = seconds
        self.create_pods("job", command=["sh", "-c", f"sleep {seconds}; exit 3"])
        self.wait(lambda: all(pod["status"]["phase"] != "Pending" for pod in self.pods("job")), 30)

    def change_pods(self):
        """Call during the outage."""
        self.create_pods("new")
        self.delete_pods("doomed")

    def kill_worker(self, how=signal.SIGKILL):
        worker, _ = children(self.fleet.process.pid)
        os.kill(worker, how)

    def leases_are_renewed(self, seconds=LEASE_RETRY):
        since = time.time()

        def renewed(name):
            lease = self.api("GET", f"{LEASES}/{name}")
            return lease and lease["spec"]["holderIdentity"] == name and moment(lease["spec"]["renewTime"]) > since

        self.wait(lambda: all(map(renewed, self.nodes)), seconds)

    def recovers(self, seconds=WATCH_BACKOFF + STATUS_TICK, *, leases=LEASE_RETRY, jobs=LEASE_RETRY):
        """Call as the outage ends. Leases and final statuses need no watch, so they are back sooner."""
        began = time.monotonic()
        self.leases_are_renewed(leases)
        self.wait(self._jobs_have_failed, began + jobs - time.monotonic())
        self.wait(self._all_is_right, began + seconds - time.monotonic())
        print(f"{self.name}: right again after {time.monotonic() - began:.0f} s")
        self.log_is_short()

    def log_is_short(self):
        """Failures are summed up every 30 s, whatever the number of nodes."""
        lines = [line for line in self.fleet.log.splitlines() if not ROUTINE.search(line)]
        summaries = [line for line in lines if "Requests failed" in line]
        assert len(summaries) <= 2 + (time.monotonic() - self._began) / 30
        assert len(lines) - len(summaries) <= 2

    def _jobs_have_failed(self):
        for pod in self.pods("job"):
            assert pod["status"]["phase"] == "Failed"
            end = container(pod)["state"]["terminated"]
            assert end["exitCode"] == 3
            assert abs(moment(end["finishedAt"]) - moment(end["startedAt"]) - self._job_seconds) <= 1
        return len(self.pods("job")) == len(self.hosts)

    def _all_is_right(self):
        assert self.readiness() == ["True"] * len(self.nodes)
        assert self.are_ready("new") and self.are_ready("steady")
        assert self._steady_containers() == self._containers
        for pod in self.pods("doomed"):
            assert "terminated" in container(pod)["state"]
            assert pod["metadata"]["deletionGracePeriodSeconds"] == 0  # the kubelet has let it go
        return True

    def _steady_containers(self):
        return [(pod["status"]["podIP"], container(pod)) for pod in self.pods("steady")]

    def _names(self, path, selector):
        return [item["metadata"]["name"] for item in self.api("GET", f"{path}?labelSelector={selector}")["items"]]


def children(parent):
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(stat.read_text().rpartition(")")[2].split()[1]) == parent:
                yield int(stat.parent.name)


def container(pod):
    return pod["status"]["containerStatuses"][0]


def moment(text):
    return datetime.fromisoformat(text).timestamp()
