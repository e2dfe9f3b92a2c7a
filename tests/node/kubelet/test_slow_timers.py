"""What a kubelet does only after minutes or hours. The node runs in this process, with those waits cut short."""

import asyncio
from collections import Counter

from hollownode.fleet.options import RunOptions
from hollownode.fleet.run import FleetRun
from hollownode.node.kubelet import sources, volumes
from hollownode.profile.loading import load_profile
from tests.fleet.objects import pod, pod_spec
from tests.support import audit_entries, eventually


async def test_tokens_are_renewed_and_a_watch_that_nobody_reads_is_closed(sandbox, kubectl, monkeypatch):
    monkeypatch.setattr(volumes, "DAY", 1)
    monkeypatch.setattr(volumes, "RESYNC_SECONDS", (0, 0))
    monkeypatch.setattr(sources, "IDLE_SECONDS", 3)
    monkeypatch.setattr(sources, "IDLE_CHECK", 0.5)

    def finished(resource):
        own = [entry for entry in audit_entries(sandbox) if entry["user"]["username"] == "system:node:slow-node-0"]
        done = [entry for entry in own if entry["stage"] == "ResponseComplete"]
        return Counter(entry["verb"] for entry in done if entry["objectRef"]["resource"] == resource)

    def scenario():
        kubectl("create", "secret", "generic", "slow")
        kubectl(
            "create",
            "-f",
            "-",
            stdin=pod("slow", pod_spec("slow", container={"envFrom": [{"secretRef": {"name": "slow"}}]})),
        )
        kubectl("wait", "pod/slow", "--for=condition=Ready", "--timeout=60s")
        eventually(lambda: finished("serviceaccounts")["create"] >= 3 and finished("secrets")["watch"])
        assert finished("configmaps") == {"list": 1}  # the CA is in a volume, so its watch stays open
        kubectl("delete", "pod/slow", "secret/slow")

    options = RunOptions(
        profile=load_profile("minimal"), fleet="slow", indexes=range(1), kubeconfig=str(sandbox.kubeconfig)
    )
    run = FleetRun(options, None, lambda report: None)
    await run.run_until(asyncio.to_thread(scenario))
