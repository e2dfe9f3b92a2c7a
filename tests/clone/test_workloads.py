import pytest

from hollownode.clone import pod_groups
from hollownode.inventory.sizes import size
from tests.clone.objects import controller, node, owned_by, pod, template
from tests.clone.twins import Cloned

HOST = node("host")
RUN_TIME = "hollownode.io/run-time"


def ended(seconds):
    times = {"startedAt": "2026-01-01T00:00:00Z", "finishedAt": f"2026-01-01T00:00:{seconds:02}Z"}
    return {"phase": "Succeeded", "containerStatuses": [{"state": {"terminated": times}}]}


def job(container=None, status=None, name="job", **spec):
    return controller("Job", name, template(container=container, restartPolicy="Never"), **spec) | {"status": status}


def of_job(name, owner="job", **status):
    return pod(name, "host", owned_by("Job", owner, "batch/v1"), template(restartPolicy="Never"), **status)


def simple(kind, name, **fields):
    return {"apiVersion": "v1", "kind": kind, "metadata": {"name": name, "namespace": "shop"}, **fields}


@pytest.mark.parametrize(
    ("objects", "run_time"),
    [
        ([job({"command": ["sleep", "90"]})], "1m30s"),
        ([job({"command": ["sh", "-c", "sleep $T"], "env": [{"name": "T", "value": "7"}]})], "7s"),
        ([job({"command": ["sleep", "infinity"]})], "forever"),
        ([job({"command": ["python", "train.py"]})], "5s..20s"),
        ([job()], "forever"),
        ([job({"args": ["train"]}, {"active": 1})], "forever"),
        ([job(status={"conditions": [{"type": "Complete", "status": "True"}]}), of_job("a", **ended(40))], "1s"),
    ],
)
def test_a_job_runs_for_as_long_without_its_command(objects, run_time):
    assert Cloned(HOST, *objects).template("Job")["metadata"]["annotations"][RUN_TIME] == run_time


def test_a_job_goes_on_from_where_it_was():
    pods = [of_job("a", **ended(40)), of_job("b", **ended(40)), of_job("c")]
    done, running = Cloned(HOST, job(status={"succeeded": 2}, completions=10), *pods).all("Job")
    assert (done["spec"]["completions"], running["spec"]["completions"]) == (2, 8)
    assert running["spec"]["template"]["metadata"]["annotations"][RUN_TIME] == "40s"


@pytest.mark.parametrize(("schedule", "ttl"), [("*/5 * * * *", 300), ("0 3 * * MON", None)])
def test_a_cron_jobs_history_is_kept_until_its_twin_has_one(schedule, ttl):
    cron = simple("CronJob", "cron", spec={"schedule": schedule, "jobTemplate": {"spec": job()["spec"]}})
    old = job(status={"conditions": [{"type": "Complete", "status": "True"}]})
    old["metadata"] |= owned_by("CronJob", "cron", "batch/v1")
    twin = Cloned(HOST, cron, old, of_job("a", **ended(12)))
    pods = twin.one("CronJob")["spec"]["jobTemplate"]["spec"]["template"]
    assert (pods["metadata"]["annotations"][RUN_TIME], twin.one("Job")["spec"].get("ttlSecondsAfterFinished")) == (
        "12s",
        ttl,
    )


@pytest.mark.parametrize(("cpu", "kept"), [("1", True), ("3", False)])
def test_a_finished_pod_asks_for_no_room_that_is_scarce(cpu, kept):
    twin = Cloned(HOST, pod("a", "host", None, template(container={"resources": {"requests": {"cpu": cpu}}}), "Failed"))
    assert ("resources" in twin.one("Pod")["spec"]["containers"][0]) == kept


@pytest.mark.parametrize(
    ("owner", "others"),
    [
        (owned_by("ReplicaSet", "web-5d4f"), [controller("Deployment", "web", replicas=3)]),
        (owned_by("ReplicaSet", "web-5d4f"), []),
        (owned_by("ReplicaSet", "web"), [controller("ReplicaSet", "web", replicas=3)]),
        (owned_by("Spark", "web", "example.com/v1"), []),
        (owned_by("StatefulSet", "web", "apps.kruise.io/v1"), []),
    ],
)
def test_pods_are_neither_lost_nor_doubled(owner, others):
    twin = Cloned(HOST, *others, *(pod(f"web-{n}", "host", owner) for n in (0, 1, 2, 2)))
    assert twin.one("Deployment")["spec"]["replicas"] == 3 and "3 pods" in twin.report


def test_unlike_pods_of_one_owner_get_a_stand_in_each():
    owner, large = owned_by("Ray", "ray", "ray.io/v1"), template(container={"resources": {"requests": {"cpu": "2"}}})
    twin = Cloned(
        HOST, pod("head", "host", owner, large), pod("a", "host", owner), pod("b", None, owner, phase="Pending")
    )
    assert len({one["metadata"]["name"] for one in twin.all("Deployment")}) == 3 and twin.unready == 1


def test_bare_pods_stay_bare_up_to_a_limit(monkeypatch):
    pods = [pod(f"p{n}", "host") for n in range(5)]
    assert len(Cloned(HOST, *pods).all("Pod")) == 5
    monkeypatch.setattr(pod_groups, "MAX_BARE_PODS", 2)
    assert Cloned(HOST, *pods).one("Deployment")["spec"]["replicas"] == 5


def test_what_a_webhook_added_keeps_its_requests_and_its_size():
    real = template()
    env = [{"name": f"MESH_{n}", "value": "v" * 80} for n in range(30)]
    real["spec"]["containers"].append(
        {"name": "proxy", "image": "envoy", "env": env, "resources": {"requests": {"cpu": "1"}}}
    )
    twin = Cloned(HOST, controller("StatefulSet", "web"), pod("web-0", "host", owned_by("StatefulSet", "web"), real))
    cloned = twin.template("StatefulSet")
    assert cloned["spec"]["containers"][1]["resources"] == {"requests": {"cpu": "1"}}
    assert size(cloned) == pytest.approx(size(real), rel=0.1)


def test_what_cannot_be_read_is_guessed_from_its_uses():
    uses = {"env": [{"name": "A", "valueFrom": {"secretKeyRef": {"name": "s", "key": "k"}}}]}
    twin = Cloned(
        HOST, pod("p", "host", None, template(container=uses, priorityClassName="p", priority=7)), refused=["Secret"]
    )
    secret, reference = (
        twin.one("Secret"),
        twin.one("Pod")["spec"]["containers"][0]["env"][0]["valueFrom"]["secretKeyRef"],
    )
    assert (secret["metadata"]["name"], secret["data"]) == (reference["name"], {reference["key"]: ""})
    assert twin.one("PriorityClass")["value"] == 7
    assert "may not list Secrets" in twin.report and "1 PriorityClass, 1 Secret" in twin.report


@pytest.mark.parametrize(
    ("kind", "content", "fill"),
    [
        ("Secret", {"data": {"a": "YWJjZA=="}, "stringData": {"b": "abc"}}, "7"),
        ("ConfigMap", {"data": {"a": "é" * 4}, "binaryData": {"b": "YWJj"}}, "11"),
    ],
)
def test_content_becomes_its_size(kind, content, fill):
    obj = Cloned(HOST, simple(kind, "c", **content)).one(kind)
    assert obj["metadata"]["annotations"] == {"hollownode.io/fill": fill} and list(obj["data"].values()) == ["", ""]


def test_claims_are_made_once_and_can_all_be_served():
    claim = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "2Gi"}}}
    shared = template(volumes=[{"name": "v", "persistentVolumeClaim": {"claimName": "shared"}}])
    twin = Cloned(
        HOST,
        controller("StatefulSet", "db", volumeClaimTemplates=[{"metadata": {"name": "data"}, "spec": claim}]),
        controller("Deployment", "web", shared, replicas=2),
        *(simple("PersistentVolumeClaim", name, spec=claim) for name in ("data-db-0", "data-db-1", "shared")),
    )
    stateful, (left, shared) = twin.one("StatefulSet"), twin.all("PersistentVolumeClaim")
    (own,) = stateful["spec"]["volumeClaimTemplates"]
    assert left["metadata"]["name"] == f"{own['metadata']['name']}-{stateful['metadata']['name']}-1"
    assert shared["spec"]["accessModes"] == ["ReadWriteMany"]
    assert {one["spec"]["storageClassName"] for one in (own, left, shared)} == {
        twin.one("StorageClass")["metadata"]["name"]
    }


def test_what_every_cluster_has_is_not_made_again():
    objects = [simple("Namespace", "kube-system"), simple("PriorityClass", "system-node-critical", value=1)]
    objects += [simple("ConfigMap", "kube-root-ca.crt"), simple("ServiceAccount", "default")]
    objects += [{"apiVersion": "v1", "kind": "Service", "metadata": {"name": "kubernetes"}}]
    assert Cloned(HOST, *objects).objects == []


def test_what_is_left_out_is_counted_without_its_names():
    others = [simple("Service", "a") | {"apiVersion": "serving.knative.dev/v1"}, simple("HorizontalPodAutoscaler", "a")]
    twin = Cloned(HOST, *others, simple("Payroll", "a") | {"apiVersion": "corp.example/v1"})
    assert "Left out: 1 HorizontalPodAutoscaler, 2 custom resources." in twin.text and "Payroll" not in twin.text
