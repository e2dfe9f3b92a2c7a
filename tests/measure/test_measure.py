"""Against control planes with no controllers, where every call is the test's own and can be counted exactly."""

import asyncio
import itertools
import json
import shutil
import signal
import subprocess
import sys
from contextlib import closing, suppress
from dataclasses import replace

import pytest

from hollownode.client.client import MERGE, Client
from hollownode.client.kubeconfig import load_config
from hollownode.measure.measurement import load
from hollownode.measure.recorder import MeasurementRecorder
from hollownode.sandbox import LocalControlPlane, SandboxOptions
from tests.support import Kubectl

pytestmark = pytest.mark.control_plane
OPTIONS = SandboxOptions(controllers=False, flags=["kube-apiserver:disable-admission-plugins=ServiceAccount"])
PODS = "/api/v1/namespaces/default/pods"


@pytest.fixture(scope="module")
def quiet():
    with LocalControlPlane(OPTIONS) as sandbox:
        for name in ("one", "two"):
            Kubectl(sandbox)(
                "create", "-f", "-", stdin={"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}}
            )
        yield sandbox


def config(sandbox):
    return load_config(str(sandbox.kubeconfig))


def by_name(calls):
    return {call.name: call for call in calls}


async def list_pod_templates(cluster, times):
    async with Client(cluster) as client:
        for _ in range(times):
            await client.get("/api/v1/podtemplates")


async def test_calls_are_exact_and_our_own_are_apart(quiet):
    async with Client(config(quiet)) as client, MeasurementRecorder(config(quiet)) as recorder:
        spec = {"nodeName": "one", "containers": [{"name": "a", "image": "a"}]}
        await client.send("POST", PODS, {"metadata": {"name": "earlier"}, "spec": spec})
        await client.patch(f"{PODS}/earlier/status", {"status": {"phase": "Running"}}, MERGE)
        await client.get("/api/v1/nodes/one")
        await recorder.begin()
        sizes = [len(await client.request("GET", "/api/v1/nodes/one")) for _ in range(12)]
        await client.send("POST", PODS, {"metadata": {"name": "timed"}, "spec": spec})
        await asyncio.sleep(1)
        await client.patch(f"{PODS}/timed/status", {"status": {"phase": "Running"}}, MERGE)
        await asyncio.sleep(0.5)
        await recorder.finish()
        run = recorder.measurement()
    calls, own = by_name(run.calls), by_name(run.own_calls)
    gets = calls["GET nodes (resource)"]
    assert (gets.count, gets.latency.count, gets.response_bytes) == (12, 12, sum(sizes))
    assert calls["PATCH pods/status (resource)"].count == 1
    assert "LIST nodes (cluster)" not in calls
    assert own["GET nodes (resource)"].count == run.probe["GET nodes"].count > 0
    assert {call.verb for call in run.own_calls} == {"GET", "LIST"}
    assert run.watches["pods"] == run.watches["nodes"] == 1  # the apiserver's own
    assert run.watch_events["pods"].sent in (2, 3)  # perhaps with a bookmark
    assert run.request_bodies["create pods"].count == 1
    assert run.pod_startup["created to running"].count == 1
    assert run.pod_startup["created to running"].mean > 0.5
    assert (run.nodes, run.running_pods, run.sizes["Node"].sampled, run.sizes["Pod"].sampled) == (2, 2, 2, 2)
    assert (run.objects["nodes"], run.objects["pods"], run.objects["jobs.batch"]) == (2, 2, 0)
    assert run.etcd.writes >= 2
    assert (run.sandbox.fast_timers, run.sandbox.flags) == (False, OPTIONS.flags)
    assert run.components["etcd"].memory > 1e6 < run.components["kube-apiserver"].memory
    assert run.notes == ["no CPU or memory could be read for kube-controller-manager, kube-scheduler"]


async def test_a_restart_is_counted_from_zero_and_named(quiet):
    await list_pod_templates(config(quiet), 30)
    async with MeasurementRecorder(config(quiet)) as recorder:
        await recorder.begin()
        await asyncio.to_thread(quiet.start_apiserver)
        await list_pod_templates(config(quiet), 7)
        await recorder.finish()
        run = recorder.measurement()
    assert by_name(run.calls)["LIST podtemplates (cluster)"].count == 7
    assert run.apiservers == 1
    assert any("restarted" in note for note in run.notes)


async def test_two_apiservers_behind_one_address_are_summed(quiet, tmp_path):
    for name in ("ca.crt", "ca.key"):
        shutil.copy(quiet.directory / name, tmp_path)
    (tmp_path / "sandbox.lock").touch()

    async def copy(reader, writer):
        with closing(writer), suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)

    async def balance(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", next(backends).server.port)
        await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))

    with LocalControlPlane(replace(OPTIONS, directory=tmp_path)) as second:
        first = config(quiet)
        servers = [first, replace(first, server=config(second).server)]
        backends = itertools.cycle(servers)
        async with await asyncio.start_server(balance, "127.0.0.1", 0) as balancer:
            address = first.server.with_port(balancer.sockets[0].getsockname()[1])
            async with MeasurementRecorder(replace(first, server=address, sandbox=None)) as recorder:
                await recorder.begin()
                await list_pod_templates(servers[0], 3)
                await list_pod_templates(servers[1], 5)
                await asyncio.sleep(1)
                await recorder.finish()
                run = recorder.measurement()
    assert by_name(run.calls)["LIST podtemplates (cluster)"].count == 8
    assert (run.apiservers, run.complete) == (2, True)


def measure(kubeconfig, *arguments):
    command = [sys.executable, "-m", "hollownode", "measure", "--kubeconfig", kubeconfig, *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True)


def test_ctrl_c_saves_and_stops_the_command(quiet, tmp_path):
    page = tmp_path / "page.html"
    process = measure(quiet.kubeconfig, "-o", tmp_path / "run.json", "--html", page, "--", "sleep", "200")
    assert "Measuring" in process.stderr.readline()
    process.send_signal(signal.SIGINT)
    assert (process.communicate(timeout=60)[0], process.returncode) == ("", 0)
    run = load(tmp_path / "run.json")
    assert (run.interrupted, run.nodes) == (True, 2)
    assert "until Ctrl-C" in page.read_text()


def test_a_failed_command_is_measured_and_kept_off_stdout(quiet):
    process = measure(quiet.kubeconfig, "sh", "-c", f"{quiet.kubectl} get --raw /api/v1/podtemplates; exit 3")
    out, err = process.communicate(timeout=60)
    assert process.returncode == 1
    assert "PodTemplateList" in err
    assert "exit code 3" in err
    assert [call["count"] for call in json.loads(out)["calls"] if call["resource"] == "podtemplates"] == [1]


def test_missing_rights_are_named(quiet):
    viewer = quiet.write_kubeconfig("viewer", "viewer")
    process = measure(viewer, "--duration", "1s")
    assert "measuring needs to read nodes" in process.communicate(timeout=60)[1]
    assert process.returncode == 1
    Kubectl(quiet)("create", "clusterrole", "nodes", "--verb=get,list", "--resource=nodes")
    Kubectl(quiet)("create", "clusterrolebinding", "nodes", "--clusterrole=nodes", "--user=viewer")
    run = json.loads(measure(viewer, "--duration", "1s").communicate(timeout=60)[0])
    assert (run["calls"], run["watches"], run["runningPods"]) == (None, None, None)
    assert run["probe"]["GET nodes"]["count"] > 0
    assert any("/metrics cannot be read" in note for note in run["notes"])


def test_an_unwritable_file_is_refused_before_measuring(quiet, tmp_path):
    process = measure(quiet.kubeconfig, "--duration", "1h", "-o", tmp_path / "missing" / "run.json")
    assert "cannot write" in process.communicate(timeout=60)[1]
    assert process.returncode == 2
