"""The main job on the oldest Kubernetes that we support."""

import json
import os
import re
import signal
import subprocess

import pytest

from tests.fleet.objects import pod_spec, workload
from tests.support import HOLLOWNODE, refusals


@pytest.mark.control_plane
def test_nodes_and_pods_run_in_a_sandbox_of_1_30(tmp_path):
    options = ["--sandbox", "--kubernetes-version=1.30", "--nodes=3", f"--audit-log={tmp_path / 'audit.log'}"]
    with subprocess.Popen([*HOLLOWNODE, *options], stderr=subprocess.PIPE, text=True) as process:
        try:
            log = ""
            while "nodes are Ready" not in log:
                line = process.stderr.readline()
                assert line, log
                log += line
            command = re.search(r"  (\S*kubectl --kubeconfig \S+) get nodes", log)[1].split()

            def kubectl(*args, **options):
                return subprocess.check_output([*command, f"--cache-dir={tmp_path}", *args], text=True, **options)

            assert kubectl("get", "nodes").count("v1.30.") == 3
            kubectl(
                "create", "-f", "-", input=json.dumps(workload("Deployment", "web", pod_spec("hollow"), replicas=4))
            )
            kubectl("rollout", "status", "deployment/web", "--timeout=90s")
            kubectl("-n", "kube-system", "rollout", "status", "daemonset", "--timeout=90s")
            kubectl("delete", "deployment/web", "--cascade=foreground", "--timeout=60s")
        finally:
            process.send_signal(signal.SIGINT)
        log += process.stderr.read()
    assert process.returncode == 0
    assert "Requests failed" not in log
    assert not os.path.exists(command[-1])
    assert refusals(map(json.loads, (tmp_path / "audit.log").read_text().splitlines())) == []
