"""Runs the pod state machine in virtual time: pods go in as the apiserver would default them, statuses are kept."""

import copy
import math
from collections import Counter, defaultdict
from functools import cache
from itertools import count
from random import Random
from uuid import UUID

from hollownode.kube.quantity import canonical
from hollownode.kube.timestamps import timestamp
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.images import ImageStore
from hollownode.simulation.events import Event
from hollownode.simulation.pod.addresses import own_ranges
from hollownode.simulation.pod.host import EndlessJob, Forget, Host, Mount, Reprocess, WriteStatus
from hollownode.simulation.pod.manager import PodManager
from hollownode.simulation.pod.state import TERMINAL
from hollownode.simulation.pod.status import merged
from hollownode.simulation.timeline import Timeline
from tests.profile.saving import load_saved

EPOCH = 1_800_000_000.0
LISTS = ("initContainers", "containers", "ephemeralContainers")


@cache
def machine(profile, version="1.34"):
    return Blueprint(load_saved(f"version: 1\nextends: minimal\n{profile}".encode()), "test", 0, version).machine(0)


def container(name="app", script=None, **fields):
    return {"name": name, "image": f"registry.example/{name}:1", **(shell(script) if script else {}), **fields}


def sidecar(name="proxy", script=None, **fields):
    return container(name, script, restartPolicy="Always", **fields)


def shell(script):
    return {"command": ["sh", "-c", script]}


class Rig:
    def __init__(self, seed=0, profile="", cidrs=("10.0.0.0/24",), taints=(), version="1.34"):
        self.random, self.machine = Random(seed), machine(profile, version)
        self.node = {"metadata": {"labels": dict(self.machine.labels)}, "status": {}}
        self.node["spec"] = {"podCIDRs": list(cidrs), "taints": list(taints)}
        self.pods, self.objects = {}, {}  # by name; the keys of each Secret and ConfigMap by (kind, name)
        self.runtime_classes, self.reprocessed, self.endless = {}, [], []
        self.events, self.history, self.writes = [], defaultdict(list), Counter()
        self._uids, self._deleted = count(1), set()
        self.restart(EPOCH)

    def restart(self, now, **options):
        """Start a state machine that knows only what is stored."""
        images = ImageStore(self.machine.images, self.machine.profile.image_sizes)
        self.host = Host(
            self.machine,
            Timeline(now),
            self.random,
            images,
            lambda pod, source: self.objects.get((source.kind, source.name)),
            own_ranges("test", 0, self.machine.internal_ips),
            self.runtime_classes,
            relist_origin=now + self.random.random(),
            **options,
        )
        self.manager = PodManager(self.host)
        self.manager.see_node(self.node)
        for pod in sorted(self.pods.values(), key=lambda pod: "startTime" not in pod["status"]):
            self.manager.see_pod(copy.deepcopy(pod))

    @property
    def age(self):
        return self.host.now - EPOCH

    def create(self, *containers, name="p", annotations=None, metadata=None, **spec):
        meta = {"namespace": "default", "name": name, "uid": str(UUID(int=next(self._uids))), "generation": 1}
        meta["annotations"] = {f"hollownode.io/{key}": value for key, value in (annotations or {}).items()}
        spec = copy.deepcopy({"containers": list(containers or [container()]), **spec})
        status = {"phase": "Pending", "qosClass": set_defaults(spec)}
        self.pods[name] = {"metadata": {**meta, **(metadata or {})}, "spec": spec, "status": status}
        self.show(name)

    def edit(self, change, name="p"):
        change(self.pods[name]["spec"])
        self.pods[name]["metadata"]["generation"] += 1
        self.show(name)

    def delete(self, name="p", grace=None):
        pod = self.pods[name]
        meta, grace = pod["metadata"], pod["spec"].get("terminationGracePeriodSeconds", 30) if grace is None else grace
        meta["generation"] += "deletionTimestamp" not in meta
        grace = 0 if pod["status"]["phase"] in TERMINAL else min(grace, meta.get("deletionGracePeriodSeconds", grace))
        meta |= {"deletionTimestamp": timestamp(self.host.now + grace), "deletionGracePeriodSeconds": grace}
        self.show(name)

    def show(self, name):
        """Tell the state machine of the stored pod, and of its end if nothing holds it any longer."""
        meta = self.pods[name]["metadata"]
        self.manager.see_pod(copy.deepcopy(self.pods[name]))
        if meta.get("deletionGracePeriodSeconds") == 0 and not meta.get("finalizers"):
            del self.pods[name]
            self.manager.remove_pod(meta["uid"])

    def repair_at_next_tick(self, name, period=10):
        """The status writer's answer to a status that someone else wrote, or to the deletion of a finished pod."""
        pod = self.manager.workers[self.pods[name]["metadata"]["uid"]].pod

        def repair():
            undeleted = pod.finished and pod.spec.deletion_grace is not None and pod.spec.uid not in self._deleted
            if name in self.pods and (undeleted or merged(self.status(name), pod) != self.status(name)):
                self._write(pod)

        self.host.timeline.at(self.host.now + self.random.uniform(0, period), repair)

    def run(self, seconds):
        self.until(lambda: False, seconds, must=False)

    def until(self, holds, seconds=60, must=True):
        """Returns how long it took."""
        began, timeline = self.host.now, self.host.timeline
        while True:
            self._carry_out()
            if holds():
                return self.host.now - began
            if timeline.next_moment > began + seconds:
                assert not must, f"still not so after {seconds} s: {self.pods}"
                timeline.advance(began + seconds)
                return math.inf
            timeline.advance(timeline.next_moment)

    def reach(self, phase, name="p", seconds=60):
        return self.until(lambda: self.status(name)["phase"] == phase, seconds)

    def status(self, name="p"):
        return self.pods[name]["status"]

    def container(self, which="app", name="p"):
        lists = (self.status(name).get(f"{kind[:-1]}Statuses", ()) for kind in LISTS)
        return next((one for statuses in lists for one in statuses if one["name"] == which), {})

    def condition(self, kind, name="p"):
        return next((one for one in self.status(name).get("conditions", ()) if one["type"] == kind), {})

    def ready(self, name="p"):
        return self.condition("Ready", name).get("status") == "True"

    def said(self, reason):
        """When each event of that reason came, and its message."""
        return [(age, event.message) for age, event in self.events if event.reason == reason]

    def _carry_out(self):
        while effects := self.host.effects:
            self.host.effects, due = [], {}
            for effect in effects:
                match effect:
                    case Event():
                        self.events.append((self.age, effect))
                    case WriteStatus(pod):
                        due[pod.spec.uid] = pod
                    case Mount(pod):
                        self._mount(pod.spec)
                    case Reprocess():
                        self.reprocessed.append(self.age)
                    case EndlessJob(pod):
                        self.endless.append(pod.spec.name)
                    case Forget(pod):
                        assert pod.finished
            for pod in due.values():
                self._write(pod)

    def _mount(self, spec):
        if worker := self.manager.workers.get(spec.uid):
            needed = [source for volume in spec.volumes for source in volume.sources if not source.optional]
            found = [(source, self.objects.get((source.kind, source.name))) for source in needed]
            if all(keys is not None and set(source.keys) <= set(keys) for source, keys in found):
                self.host.timeline.at(self.host.now + (0.2 if spec.volumes else 0), worker.mounted)
            elif not worker.pod.terminating:
                self.host.timeline.at(self.host.now + 1, lambda: self._mount(spec))

    def _write(self, pod):
        spec, stored = pod.spec, self.pods.get(pod.spec.name)
        self.writes["get pods"] += 1
        if not stored or stored["metadata"]["uid"] != spec.api_uid:
            return
        pod.overwrite_stored()
        if (status := copy.deepcopy(merged(stored["status"], pod))) != stored["status"]:
            self.writes["patch pods/status"] += 1
            self.history[spec.uid].append(status)
            stored["status"] = status
        if pod.finished and spec.deletion_grace is not None and spec.uid not in self._deleted:
            self.writes["delete pods"] += 1
            self._deleted.add(spec.uid)
            self.delete(spec.name, 0)


def set_defaults(spec):
    """Returns the QoS class."""
    sides = []
    for one in (one for kind in LISTS for one in spec.get(kind, ())):
        pinned = ":" in one["image"].rpartition("/")[2] and not one["image"].endswith(":latest")
        one.setdefault("imagePullPolicy", "IfNotPresent" if pinned else "Always")
        for port in one.get("ports", ()) if spec.get("hostNetwork") else ():
            port.setdefault("hostPort", port["containerPort"])
        resources = one.setdefault("resources", {})
        for quantities in resources.values():
            quantities |= {
                resource: canonical(str(quantity))
                for resource, quantity in quantities.items()
                if "e" not in str(quantity)
            }
        if "limits" in resources:
            resources["requests"] = {**resources["limits"], **resources.get("requests", {})}
        sides += [
            [resources.get(side, {}).get(resource) for side in ("requests", "limits")] for resource in ("cpu", "memory")
        ]
    if not any(request for request, _ in sides) and "resources" not in spec:
        return "BestEffort"
    return "Guaranteed" if all(limit and request == limit for request, limit in sides) else "Burstable"
