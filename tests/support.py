"""What tests share: kubectl against a sandbox, polling, and the audit log."""

import json
import re
import subprocess
import sys
import tempfile
import time

import urllib3

from hollownode.sandbox import binaries
from hollownode.sandbox.processes import reserve_port
from tests import forked

HOLLOWNODE = [sys.executable, "-m", "hollownode"]


class Kubectl:
    def __init__(self, sandbox, kubeconfig=None):
        cache = sandbox.directory / "kubectl-cache"
        self._command = [sandbox.kubectl, "--kubeconfig", kubeconfig or sandbox.kubeconfig, "--cache-dir", cache]

    def __call__(self, *args, stdin=None):
        """Return stdout, or fail with stderr. `stdin` is text, or an object to send as JSON."""
        text = stdin if stdin is None or isinstance(stdin, str) else json.dumps(stdin)
        done = subprocess.run([*self._command, *map(str, args)], input=text or "", capture_output=True, text=True)
        assert done.returncode == 0, f"kubectl {' '.join(map(str, args))}: {done.stderr}"
        return done.stdout

    def json(self, *args):
        return json.loads(self(*args, *(() if "--raw" in args else ("-o", "json"))))


def sandbox_version():
    """The minor version that a sandbox will have, such as "1.34". This downloads nothing."""
    found = binaries.on_this_machine(["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"])
    return "{}.{}".format(*binaries.version_of(found["kube-apiserver"])) if found else binaries.DEFAULT_VERSION


def eventually(check, timeout=60):
    """Poll until `check` returns something true, and return that. A failed assertion counts as not yet."""
    deadline = time.monotonic() + timeout
    while True:
        last_try = time.monotonic() > deadline
        try:
            if result := check():
                return result
        except AssertionError:
            if last_try:
                raise
        assert not last_try, f"still {result!r} after {timeout} s"
        time.sleep(0.2)


_forgotten_bytes = {}


def audit_entries(sandbox):
    """A request that failed to authenticate has no user name in the log. Here it has an empty one."""
    *whole_lines, _ = sandbox.audit_log.read_bytes()[_forgotten_bytes.get(sandbox.audit_log, 0) :].split(b"\n")
    return [entry | {"user": {"username": ""} | entry["user"]} for entry in map(json.loads, whole_lines)]


def refusals(entries):
    """On a busy apiserver the node authorizer may hear of a new pod after its kubelet does, which is no refusal."""
    messages = [one["responseStatus"]["message"] for one in entries if one.get("responseStatus", {}).get("code") == 403]
    return [text for text in messages if "no relationship found" not in text]


def clear(sandbox):
    """Remove what earlier tests may have left, without waiting for the garbage collectors."""
    kubectl = Kubectl(sandbox)
    kinds = "deployments,replicasets,statefulsets,daemonsets,jobs,pods,nodes,csinodes"
    if kubectl("get", kinds, "--all-namespaces", "-o", "name"):
        kubectl("delete", kinds, "--all", "--all-namespaces", "--force", "--wait=false")
    kubectl(
        "delete", "clusterrolebindings,leases", "--all-namespaces", "--selector=hollownode.io/fleet", "--wait=false"
    )
    kubectl("delete", "--raw", "/api/v1/namespaces/default/events")
    kubectl("delete", "--raw", "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases")
    _forgotten_bytes[sandbox.audit_log] = sandbox.audit_log.read_bytes().rfind(b"\n") + 1


class FleetProcess:
    """`hollownode run` as a process. Entering waits until its nodes are Ready; leaving sends SIGTERM."""

    def __init__(self, sandbox, name, *flags, nodes=2, profile="minimal", kubeconfig=None, env=None, listen=False):
        self.name, self._nodes, self._kubectl, self._env = name, nodes, Kubectl(sandbox), env
        options = ["--kubeconfig", kubeconfig or sandbox.kubeconfig, "--fleet", name, "--profile", profile]
        self._admin = sandbox.kubeconfig
        if listen:
            self._port = reserve_port()
            options += ["--listen", self._port.getsockname()[1]]
        self.command = [*HOLLOWNODE, *map(str, [*options, "--nodes", nodes, *flags])]
        self.selector = f"hollownode.io/fleet={name}"

    def start(self):
        self._log = tempfile.NamedTemporaryFile("a+")  # noqa: SIM115
        if self._env is None and self.command[:3] == HOLLOWNODE:
            self.process = forked.ForkedCommand(self.command[3:], stderr=self._log.name)
        else:
            self.process = subprocess.Popen(self.command, stderr=self._log, env=self._env)
        return self

    def wait_until_ready(self, timeout=90):
        try:
            eventually(lambda: self.process.poll() is not None or "nodes are Ready" in self.log, timeout)
        except AssertionError as error:
            error.add_note(self.log)
            raise
        assert self.process.poll() is None, self.log

    def __enter__(self):
        self.start()
        try:
            if self._nodes:
                self.wait_until_ready()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.log, self.log

    def stop(self):
        """Returns the exit status."""
        self.process.terminate()
        return self.process.wait(90)

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def get(self, path):
        """The status and text of one of its own routes."""
        answer = urllib3.request("GET", f"http://127.0.0.1:{self._port.getsockname()[1]}{path}", timeout=60)
        return answer.status, answer.data.decode()

    def metric(self, series):
        """The sum of its own series of this name, or whose labels begin so."""
        labels = r"\S*" if "{" in series else r"(?:\{\S*)?"
        return sum(
            map(float, re.findall(rf"(?m)^hollownode_{re.escape(series)}{labels} (\S+)$", self.get("/metrics")[1]))
        )

    def fault(self, *arguments):
        done = hollownode("fault", *arguments, "--kubeconfig", self._admin)
        assert done.returncode == 0, done.stderr
        return done.stdout.split()

    def nodes(self):
        return self._kubectl.json("get", "nodes", "--selector", self.selector)["items"]

    @property
    def names(self):
        return [node["metadata"]["name"] for node in self.nodes()]


def hollownode(*args, input="", **options):
    """With any of subprocess's options, such as `env`, it gets a new interpreter. Otherwise it starts faster."""
    args = list(map(str, args))
    if not options:
        return forked.run(args, input, timeout=120)
    return subprocess.run([*HOLLOWNODE, *args], input=input, capture_output=True, text=True, timeout=120, **options)


def condition(obj, kind):
    """The status of one condition of a Node or Pod, or None."""
    return next((one["status"] for one in obj["status"].get("conditions", ()) if one["type"] == kind), None)
