"""What tests share: kubectl against a sandbox, polling, and the audit log."""

import json
import subprocess
import time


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


def audit_entries(sandbox):
    *whole_lines, _ = sandbox.audit_log.read_bytes().split(b"\n")
    return [json.loads(line) for line in whole_lines]
