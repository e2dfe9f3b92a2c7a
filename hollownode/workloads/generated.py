"""Workloads to put on a fleet: a believable mix of applications, or the density test's pause pods."""

import base64
import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from faker import Faker

from hollownode.kube.objects import Json
from hollownode.kube.quantity import amount, format_bytes, format_cpu
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.marks import FLEET_LABEL, TOLERATION

PAUSE = "registry.k8s.io/pause:3.10"
REGISTRY = "registry.example.com"
NODES_PER_NAMESPACE = 100
"""This is the ratio that Kubernetes' scalability tests use."""
PODS_PER_TEAM = 250
JOB_SHARE = 0.15
FILL = 0.7
"""How much of the free CPU and memory is requested. The rest lets the scheduler place the last pods."""

_ROLES = ("api", "web", "worker", "gateway", "indexer", "scheduler", "consumer", "auth", "search", "notifier")
_TASKS = ("backup", "migrate", "report", "export", "reindex", "cleanup")
_STOCK = {
    "proxy": ("nginx:1.27.3", 80),
    "cache": ("redis:7.4.1", 6379),
    "db": ("postgres:17.2", 5432),
    "queue": ("rabbitmq:4.0.5", 5672),
    "sessions": ("memcached:1.6.34", 11211),
}
_SIDECARS = {"envoy": "envoyproxy/envoy:v1.32.3", "fluent-bit": "fluent/fluent-bit:3.2.4"}
_SETTINGS = ("TIMEOUT_MS", "POOL_SIZE", "RETRIES", "BATCH_SIZE", "TTL_SECONDS")
_CPU_STEPS = (1, 2, 5, 10, 15, 20, 25, 50, 75, 100, 150, 200, 250, 500, 750, 1000, 2000)
_MEMORY_STEPS = tuple(mebibytes << 20 for mebibytes in (4, 8, 16, 32, 48, 64, 96, 128, 192, 256, 384, 512, 1024, 2048))


class Room(NamedTuple):
    """The resources that a workload may use on each node, and the taints that it must tolerate."""

    cpu: int
    """In millicores."""
    memory: int
    pods: int
    taints: tuple[str, ...] = ()
    """The keys of the profile's own taints, which pods tolerate so that they reach every pool."""


@dataclass(frozen=True, slots=True)
class WorkloadPlan:
    fleet: str
    seed: int
    nodes: int
    pods_per_node: int
    room: Room
    namespace: str | None = None
    """If set, every object goes in this existing namespace, and no Namespace is generated."""


def room(blueprint: Blueprint) -> Room:
    """Return the room that is left on the fleet's smallest node once its system pods run."""
    sizes, taints = [], list[str]()
    for machine, types in blueprint.samples():
        pods = [*machine.profile.daemon_sets.values(), *machine.profile.static_pods.values()]
        requests = [container.limits | container.requests for pod in pods for container in pod.containers.values()]
        used = {key: sum(amount(key, each.get(key, "0")) for each in requests) for key in ("cpu", "memory")}
        for hardware in types:
            cpu, memory = (int((amount(key, hardware.allocatable[key]) - used[key]) * FILL) for key in used)
            sizes.append((cpu, memory, amount("pods", hardware.allocatable["pods"]) - len(pods)))
        for written in (machine.taints, *(part.taints for part in machine.contributions)):
            taints += [taint["key"] for taint in written]
    cpu, memory, count = (max(min(column), 0) for column in zip(*sizes, strict=True))
    return Room(cpu, memory, count, tuple(dict.fromkeys(taints)))


def mixed(plan: WorkloadPlan) -> Iterator[Json]:
    """Yield a mixed workload of exactly `nodes * pods_per_node` pods, each object after those that it depends on."""
    return _Mix(plan).objects()


def density(plan: WorkloadPlan) -> Iterator[Json]:
    for number, first in enumerate(range(0, plan.nodes, NODES_PER_NAMESPACE), 1):
        name = f"density-{number}"
        namespace = plan.namespace or _namespace_name(plan, name)
        if not plan.namespace:
            yield _object(plan, "Namespace", namespace)
        requests = {
            "cpu": format_cpu(max(1, min(10, plan.room.cpu // plan.pods_per_node))),
            "memory": format_bytes(max(1, min(10, (plan.room.memory >> 20) // plan.pods_per_node)) << 20),
        }
        pod = {"containers": [{"name": "pause", "image": PAUSE, "resources": {"requests": requests}}]}
        replicas = min(NODES_PER_NAMESPACE, plan.nodes - first) * plan.pods_per_node
        yield _deployment(plan, name, namespace, replicas, {"app.kubernetes.io/name": name}, pod)


class _Mix:
    """Generates the mixed workload: made-up teams, each with a namespace of applications and jobs."""

    def __init__(self, plan: WorkloadPlan) -> None:
        self.plan = plan
        self.random = Random(f"workload {plan.seed}")
        self.faker = Faker("en_US")
        self.faker.seed_instance(self.random.random())
        self.names: set[str] = set()
        self.unspent = {"cpu": 0.0, "memory": 0.0}

    def objects(self) -> Iterator[Json]:
        left = self.plan.nodes * self.plan.pods_per_node
        while left:
            team = self._unique(self._word())
            namespace = self.plan.namespace or _namespace_name(self.plan, team)
            if not self.plan.namespace:
                yield _object(self.plan, "Namespace", namespace)
            quota = min(left, round(PODS_PER_TEAM * self.random.uniform(0.3, 1.7)))
            left -= quota
            # Every team has an application and then a job, so that a small workload has each kind too.
            made = 0
            while quota:
                if made == 1 or (made and self.random.random() < JOB_SHARE):
                    pods = min(quota, self.random.choice((1, 1, 1, 2, 4)))
                    yield self._job(team, namespace, pods)
                else:
                    # Most Deployments are small, and a few large ones hold many of the pods.
                    wanted = round(self.random.lognormvariate(1.2, 1.2))
                    pods = max(1, min(wanted, quota if made else quota // 2, 2 * self.plan.nodes))
                    yield from self._application(team, namespace, pods, serves=not made or self.random.random() < 0.7)
                quota -= pods
                made += 1

    def _application(self, team: str, namespace: str, replicas: int, serves: bool) -> Iterator[Json]:
        random = self.random
        role = random.choice(list(_STOCK) if random.random() < 0.2 else _ROLES)
        name = self._unique(f"{self._word()}-{role}")
        image, port = _STOCK.get(role) or (self._image(team, name), random.choice((3000, 8000, 8080, 8080, 9000)))
        labels = {
            "app.kubernetes.io/name": name,
            "app.kubernetes.io/component": role,
            "app.kubernetes.io/part-of": team,
            "app.kubernetes.io/version": image.rpartition(":")[2],
        }
        main: Json = {"name": role, "image": image, "envFrom": [{"configMapRef": {"name": name}}]}
        pod: Json = {"containers": [main]}
        yield _object(self.plan, "ConfigMap", name, namespace, labels) | {"data": self._settings()}
        if serves or random.random() < 0.3:
            keys = random.sample(("api-key", "password", "signing-key", "token"), random.randint(1, 3))
            data = {
                key: base64.b64encode(random.randbytes(random.choice((16, 32, 256))).hex().encode()).decode()
                for key in keys
            }
            yield _object(self.plan, "Secret", name, namespace, labels) | {"type": "Opaque", "data": data}
            main["volumeMounts"] = [{"name": "credentials", "mountPath": "/etc/credentials", "readOnly": True}]
            pod["volumes"] = [{"name": "credentials", "secret": {"secretName": name}}]
        if serves:
            check = (
                {"tcpSocket": {"port": "main"}} if role in _STOCK else {"httpGet": {"path": "/healthz", "port": "main"}}
            )
            main |= {"ports": [{"name": "main", "containerPort": port}], "readinessProbe": check}
            ports = [{"name": "main", "port": port if role in _STOCK else 80, "targetPort": "main"}]
            spec = {"selector": {"app.kubernetes.io/name": name}, "ports": ports}
            yield _object(self.plan, "Service", name, namespace, labels) | {"spec": spec}
        if random.random() < 0.2:
            sidecar = random.choice(list(_SIDECARS))
            pod["containers"].append({"name": sidecar, "image": _SIDECARS[sidecar]})
        self._request(pod["containers"], replicas)
        yield _deployment(self.plan, name, namespace, replicas, labels, pod)

    def _job(self, team: str, namespace: str, pods: int) -> Json:
        task = self.random.choice(_TASKS)
        name = self._unique(f"{self._word()}-{task}")
        labels = {"app.kubernetes.io/name": name, "app.kubernetes.io/part-of": team}
        # A hollow node reads `sleep N` as the time that the container runs.
        command = ["sleep", str(self.random.randint(10, 120))]
        containers = [{"name": task, "image": self._image(team, name), "command": command}]
        self._request(containers, pods)
        template = _template(self.plan, labels, {"restartPolicy": "Never", "containers": containers})
        spec = {"parallelism": pods, "completions": pods * self.random.randint(1, 3), "template": template}
        return _object(self.plan, "Job", name, namespace, labels, "batch/v1") | {"spec": spec}

    def _request(self, containers: list[Json], replicas: int) -> None:
        """Set varied, round-numbered requests. A pod may exceed its share only by what earlier pods left unspent."""
        for container in containers:
            container["resources"] = {"requests": {}}
        for resource, steps, per_node, spell in (
            ("cpu", _CPU_STEPS, self.plan.room.cpu, format_cpu),
            ("memory", _MEMORY_STEPS, self.plan.room.memory, format_bytes),
        ):
            share = per_node / self.plan.pods_per_node
            self.unspent[resource] += share * replicas
            wanted = min(share * self.random.lognormvariate(0, 0.8), self.unspent[resource] / replicas, per_node / 4)
            for container, part in zip(containers, (1,) if len(containers) == 1 else (0.8, 0.2), strict=True):
                request = max((step for step in steps if step <= wanted * part), default=steps[0])
                self.unspent[resource] -= request * replicas
                container["resources"]["requests"][resource] = spell(request)
                if resource == "memory" and self.random.random() < 0.7:
                    container["resources"]["limits"] = {resource: spell(request * self.random.choice((1, 2)))}

    def _settings(self) -> dict[str, str]:
        settings = {"LOG_LEVEL": self.random.choice(("debug", "info", "info", "warn"))}
        for _ in range(math.ceil(self.random.lognormvariate(1.8, 0.9))):
            key = f"{self._word().upper()}_{self.random.choice(_SETTINGS)}"
            settings[key] = str(self.random.choice((3, 5, 10, 30, 100, 500, 5000)))
        return settings

    def _image(self, team: str, name: str) -> str:
        version = ".".join(str(self.random.randint(0, most)) for most in (4, 30, 9))
        return f"{REGISTRY}/{team}/{name}:v{version}"

    def _word(self) -> str:
        return "".join(filter(str.isalpha, self.faker.word(part_of_speech="noun").lower()))

    def _unique(self, stem: str) -> str:
        name = f"{stem}-{len(self.names)}" if stem in self.names else stem
        self.names.add(name)
        return name


def _namespace_name(plan: WorkloadPlan, name: str) -> str:
    return f"{plan.fleet[: 62 - len(name)]}-{name}"


def _object(
    plan: WorkloadPlan, kind: str, name: str, namespace: str = "", labels: Json | None = None, version: str = "v1"
) -> Json:
    metadata: Json = {"name": name, "namespace": namespace} if namespace else {"name": name}
    metadata["labels"] = {**(labels or {}), FLEET_LABEL: plan.fleet}
    return {"apiVersion": version, "kind": kind, "metadata": metadata}


def _deployment(plan: WorkloadPlan, name: str, namespace: str, replicas: int, labels: Json, pod: Json) -> Json:
    selector = {"matchLabels": {"app.kubernetes.io/name": name}}
    spec = {"replicas": replicas, "selector": selector, "template": _template(plan, labels, pod)}
    return _object(plan, "Deployment", name, namespace, labels, "apps/v1") | {"spec": spec}


def _template(plan: WorkloadPlan, labels: Json, pod: Json) -> Json:
    # The selector keeps the pods off real nodes, which would pull the images and run them.
    tolerations = [TOLERATION, *({"key": key, "operator": "Exists"} for key in plan.room.taints)]
    placement = {"nodeSelector": {FLEET_LABEL: plan.fleet}, "tolerations": tolerations}
    return {"metadata": {"labels": dict(labels)}, "spec": pod | placement}
