"""Phases, restarts and deletion, over spans too long for the recorded scenarios."""

from itertools import pairwise

import pytest

from tests.simulation.pod.rig import Rig, container, sidecar


def gaps(events):
    return [later - earlier for (earlier, _), (later, _) in pairwise(events)]


def test_a_plain_pod_costs_what_it_does_on_a_real_kubelet():
    rig = Rig()
    rig.create()
    assert rig.until(rig.ready) < 2.5
    rig.run(2)
    rig.delete()
    rig.until(lambda: not rig.pods)
    assert rig.writes == {"get pods": 6, "patch pods/status": 4, "delete pods": 1}
    assert [event.reason for _, event in rig.events] == ["Pulling", "Pulled", "Created", "Started", "Killing"]


def test_a_healthy_pod_keeps_no_timer():
    rig, probe = Rig(), {"httpGet": {"port": 80}}
    rig.create(container(startupProbe=probe, readinessProbe=probe, livenessProbe=probe), initContainers=[sidecar()])
    rig.run(60)
    assert rig.ready()
    assert rig.host.timeline.next_moment == float("inf")


@pytest.mark.parametrize(
    ("policy", "scripts", "phase", "restarts"),
    [
        ("Never", ["true"], "Succeeded", False),
        ("Never", ["true", "sleep 5; exit 2"], "Failed", False),
        ("Never", ["false", None], "Running", False),
        ("OnFailure", ["true", "sleep 5"], "Succeeded", False),
        ("OnFailure", ["false", "true"], "Running", True),
        ("Always", ["true"], "Running", True),
    ],
)
def test_restart_policies(policy, scripts, phase, restarts):
    rig = Rig()
    rig.create(*(container(f"c{at}", script) for at, script in enumerate(scripts)), restartPolicy=policy)
    rig.run(60)
    assert (rig.status()["phase"], rig.container("c0")["restartCount"] > 0) == (phase, restarts)


def test_crash_back_off_doubles_up_to_five_minutes():
    rig = Rig()
    rig.create(container(script="false"))
    rig.run(1500)
    for gap, delay in zip(gaps(rig.said("Started"))[:8], [0, 10, 20, 40, 80, 160, 300, 300], strict=True):
        assert delay <= gap <= delay + 17


def test_crash_back_off_is_forgotten_after_ten_good_minutes():
    rig = Rig()
    rig.create(container(script="sleep 700; false"))
    rig.run(3000)
    assert rig.container()["restartCount"] == 4
    assert not rig.said("BackOff")


def test_pull_back_off_doubles_and_is_shared_by_the_containers_of_one_image():
    rig = Rig()
    rig.create(container(image="registry.invalid/a:1"), container("twin", image="registry.invalid/a:1"))
    rig.run(1000)
    for gap, delay in zip(gaps(rig.said("Pulling"))[:6], [10, 20, 40, 80, 160, 300], strict=True):
        assert delay <= gap <= delay + 17


def test_images_are_pulled_one_at_a_time_at_the_profiles_bandwidth():
    rig = Rig(profile="kubelet: {imagePullBandwidth: 4M}")
    for name in "abc":
        rig.create(container(name), name=name)
    rig.run(200)
    sizes = [rig.host.images.find(message.split('"')[1]).size for _, message in rig.said("Pulled")]
    for gap, size in zip(gaps(rig.said("Pulled")), sizes[1:], strict=True):
        assert size / 4e6 < gap < 1.2 * size / 4e6 + 0.3


@pytest.mark.parametrize(("latency", "refused"), [("200ms", False), ("10ms", True)])
def test_only_a_fast_registry_meets_the_limit_of_five_pulls_a_second(latency, refused):
    rig = Rig(profile=f"kubelet: {{imagePullBandwidth: 100Gi, imagePullLatency: {latency}}}")
    for number in range(40):
        rig.create(container(f"app{number}"), name=f"p{number}")
    rig.run(100)
    assert any(message.endswith(": pull QPS exceeded") for _, message in rig.said("Failed")) == refused
    assert len(rig.said("Started")) == 40


def test_sandboxes_become_ready_in_turn_so_later_replicas_find_the_image():
    rig = Rig(profile="kubelet: {imagePullBandwidth: 100Gi, imagePullLatency: 35ms}")
    for name in "abcd":
        rig.create(container(), name=name)
    rig.run(10)
    assert len(rig.said("Pulling")) == 1
    assert gaps(rig.said("Started"))[1:] == pytest.approx([0.075, 0.075])


def test_images_that_no_pod_uses_are_collected_when_the_disk_fills():
    rig = Rig(profile="machine: {disk: 4Gi}")
    for number in range(30):
        rig.create(container(f"app{number}"), name=f"p{number}")
    rig.run(200)
    assert not rig.manager.collect_images()
    rig.run(1)
    assert rig.said("FreeDiskSpaceFailed")
    for number in range(1, 30):
        rig.delete(f"p{number}")
    rig.run(300)
    assert rig.manager.collect_images()
    assert rig.host.images.find("registry.example/app0:1")


def test_init_containers_run_in_order_and_a_sidecar_does_not_hold_up_a_job():
    rig = Rig()
    inits = [container("first"), sidecar(), container("second", "sleep 5")]
    rig.create(container(script="sleep 5"), initContainers=inits, restartPolicy="Never")
    rig.reach("Succeeded")
    assert [message.split()[-1] for _, message in rig.said("Started")] == ["first", "proxy", "second", "app"]
    assert not rig.container("proxy")["ready"]


@pytest.mark.parametrize(
    ("fields", "spec", "annotations", "seconds", "exit_code"),
    [
        ({}, {}, {}, 0, 0),
        ({"script": "sleep 3600"}, {}, {}, 30, 137),
        ({"script": "sleep 3600"}, {"terminationGracePeriodSeconds": 1}, {}, 2, 137),
        ({"script": "sleep 3600"}, {"shareProcessNamespace": True}, {}, 0, 143),
        ({"lifecycle": {"preStop": {"sleep": {"seconds": 9}}}}, {}, {}, 9, 0),
        ({}, {}, {"stop-time": "7s"}, 7, 0),
        ({}, {}, {"stop-time": "forever"}, 30, 137),
    ],
)
def test_stopping(fields, spec, annotations, seconds, exit_code):
    rig = Rig()
    rig.create(container(**fields), annotations=annotations, metadata={"finalizers": ["hold"]}, **spec)
    rig.run(10)
    rig.delete()
    assert seconds <= rig.reach("Failed" if exit_code else "Succeeded") <= seconds + 1
    assert rig.container()["state"]["terminated"]["exitCode"] == exit_code


def test_sidecars_stop_after_the_main_containers_the_last_first():
    rig = Rig()
    rig.create(initContainers=[sidecar("a"), sidecar("b")], annotations={"stop-time": "3s"})
    rig.run(10)
    rig.delete()
    rig.until(lambda: not rig.pods)
    [history] = rig.history.values()
    statuses = [*history[-1]["containerStatuses"], *history[-1]["initContainerStatuses"][::-1]]
    ends = [one["state"]["terminated"]["finishedAt"] for one in statuses]
    assert ends[0] < ends[1] < ends[2]


def test_a_deadline_ends_a_pod_that_waits_for_a_volume():
    rig, volume = Rig(), {"name": "v", "secret": {"secretName": "absent"}}
    mount = {"name": "v", "mountPath": "/v"}
    rig.create(container(volumeMounts=[mount]), volumes=[volume], activeDeadlineSeconds=20)
    assert 19 <= rig.reach("Failed") <= 23
    assert rig.status()["reason"] == "DeadlineExceeded"


def test_a_successor_under_the_same_name_gets_none_of_its_predecessors_state():
    rig = Rig()
    rig.create(container(script="sleep 3600"))
    rig.run(5)
    before = rig.status()["podIP"], rig.container()["containerID"]
    rig.delete(grace=0)
    rig.create()
    rig.run(60)
    assert rig.ready()
    assert not {rig.status()["podIP"], rig.container()["containerID"]} & set(before)


def test_dual_stack_gives_an_address_of_each_family_the_nodes_first():
    rig = Rig(cidrs=["fd00:1::/64", "10.0.0.0/24"])
    rig.create()
    rig.until(rig.ready)
    assert rig.status()["podIPs"] == [{"ip": "10.0.0.2"}, {"ip": "fd00:1::2"}]


def test_a_pod_waits_for_a_free_address():
    rig = Rig(cidrs=["10.0.0.0/30"])
    rig.create(name="first")
    rig.run(5)
    rig.create()
    rig.run(30)
    assert rig.said("FailedCreatePodSandBox")
    rig.delete("first")
    rig.until(rig.ready)
    assert rig.status()["podIP"] == "10.0.0.2"


@pytest.mark.parametrize("phase", ["Succeeded", "Failed"])
def test_a_terminal_phase_from_someone_else_stops_the_pod_if_a_sync_comes_before_the_repair(phase):
    rig = Rig()
    rig.create()
    rig.reach("Running")
    rig.run(2)
    rig.status()["phase"] = phase
    rig.show("p")
    assert rig.until(lambda: "terminated" in rig.container()["state"], 95) > 55
    assert rig.status()["phase"] == phase


def test_init_containers_run_again_after_a_reboot():
    rig = Rig()
    rig.create(initContainers=[container("init", "sleep 20")])
    rig.reach("Running")
    rig.restart(rig.host.now + 30)
    for worker in rig.manager.active():
        worker.reboot(rig.host.now - 25)
    assert rig.until(lambda: rig.container()["restartCount"] == 1) > 20
    assert rig.container("init")["restartCount"] == 1


def test_a_pod_that_is_taken_back_ends_although_its_config_map_has_gone():
    rig = Rig()
    rig.objects["configmap", "settings"] = ()
    app = container(script="sleep 60", volumeMounts=[{"name": "v", "mountPath": "/v"}])
    rig.create(app, volumes=[{"name": "v", "configMap": {"name": "settings"}}], restartPolicy="Never")
    rig.reach("Running")
    rig.objects.clear()
    rig.restart(rig.host.now + 5)
    assert rig.reach("Succeeded") < 60


def test_the_deadline_ends_a_pod_that_is_slow_to_start():
    rig = Rig()
    rig.create(annotations={"start-delay": "10m"}, activeDeadlineSeconds=30)
    assert rig.reach("Failed") < 40
    assert rig.status()["reason"] == "DeadlineExceeded"


def test_an_absurd_request_is_rejected_like_any_other():
    rig = Rig()
    rig.create(container(resources={"requests": {"cpu": "1e2000000"}}))
    rig.reach("Failed")
    assert rig.status()["reason"] == "OutOfcpu"
