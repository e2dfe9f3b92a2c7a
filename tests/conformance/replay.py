"""Plays a scenario on the pure simulation, in virtual time, so that recordings of any version need no apiserver.

It judges what the simulation decides: statuses, the events of pods and containers, and the requests that follow from
them. Volumes, tokens and watches belong to the node's loops, and test_scenarios.py judges those.
"""

import copy
import json
import shlex
from collections import Counter
from dataclasses import replace
from functools import partial

from hollownode.simulation.events import EventCorrelator
from tests.conformance import player
from tests.conformance.player import Observation
from tests.conformance.pods import KUBECTL_SECONDS, holds, parse_arguments
from tests.simulation.pod.rig import EPOCH, LISTS, Rig, set_defaults

RUN = "r0123456"
JUDGED = ("patch pods/status", "delete pods", "create events", "patch events")
PRIORITIES = {"system-node-critical": 2_000_001_000, "system-cluster-critical": 2_000_000_000}
TOKEN_MOUNT = {
    "name": "kube-api-access",
    "mountPath": "/var/run/secrets/kubernetes.io/serviceaccount",
    "readOnly": True,
}


def replay(name, steps, version, profile, seed):
    play = Replay(f"{name}-{RUN}", Rig(seed, profile, version=version))
    try:
        for step in player.filled_in(steps, RUN=RUN, NODE=play.rig.machine.name, DIGEST=player.ANY_DIGEST):
            play.take(step)
    except AssertionError as error:
        play.seen.problem = str(error)[:200]
    return play.observe()


def of_simulation(recording):
    """The part of a recording that a replay can be held to."""
    mounts = {event for event in recording.always if " FailedMount " in event}
    judged = [kind for kind in JUDGED if not (mounts and kind.endswith("events"))]
    requests = {kind: recording.requests.get(kind, (0, 0)) for kind in judged}
    return replace(recording, always=recording.always - mounts, requests=requests)


class Replay:
    def __init__(self, namespace, rig):
        self.namespace, self.rig, self.seen = namespace, rig, Observation()
        self.mask = partial(player.masked, run=RUN, node=rig.machine.name)
        self._overheads, self._priorities = {}, dict(PRIORITIES)

    def take(self, step):
        rig, name = self.rig, step.get("name", "p")
        if "pod" in step:
            self._create(name, step["pod"])
        if "apply" in step:
            self._apply(step["apply"])
        if "kubectl" in step:
            rig.run(KUBECTL_SECONDS)
            self._kubectl(shlex.split(step["kubectl"]))
            player.check_assumption(step, rig.pods.get(name), self.seen)
        if "until" in step:
            rig.until(lambda: holds(step["until"], rig.pods.get(name)), 45)
        if "settle" in step:
            rig.run(step["settle"])
        if "check" in step:
            self.seen.status[step["check"]] = player.masked_status(rig.status(name), self.mask)

    def observe(self):
        self.rig.run(3)
        correlator, requests = EventCorrelator("kubelet", "node"), Counter(self.rig.writes)
        for age, event in self.rig.events:
            if event.involved_object["kind"] == "Pod" and (stored := correlator.record(event, EPOCH + age)):
                self.seen.events.add(self.mask(player.event_line(stored)))
                requests["create events" if stored["count"] == 1 else "patch events"] += 1
        self.seen.requests = requests
        return self.seen

    def _create(self, name, spec, metadata=()):
        """Adds what the apiserver's admission plugins would."""
        spec = copy.deepcopy(spec)
        if spec.get("automountServiceAccountToken", True):
            spec["volumes"] = [*spec.get("volumes", ()), {"name": TOKEN_MOUNT["name"], "projected": {}}]
            for container in (one for kind in LISTS for one in spec.get(kind, ())):
                container["volumeMounts"] = [*container.get("volumeMounts", ()), TOKEN_MOUNT]
        for volume in spec.get("volumes", ()):
            volume.get("image", {}).setdefault("pullPolicy", "IfNotPresent")
        spec["priority"] = self._priorities.get(spec.get("priorityClassName"), 0)
        if overhead := self._overheads.get(spec.get("runtimeClassName")):
            spec["overhead"] = overhead
        self.rig.create(
            *spec.pop("containers"), name=name, metadata={"namespace": self.namespace, **dict(metadata)}, **spec
        )

    def _apply(self, item):
        kind, name = item["kind"], item["metadata"]["name"]
        if kind == "Pod":
            self._create(name, item["spec"], item["metadata"])
        elif kind in ("ConfigMap", "Secret"):
            self.rig.objects[kind.lower(), name] = [*item.get("data", ()), *item.get("stringData", ())]
        elif kind == "RuntimeClass":
            self.rig.runtime_classes[name] = item["handler"]
            self._overheads[name] = item.get("overhead", {}).get("podFixed")
        elif kind == "PriorityClass":
            self._priorities[name] = item["value"]

    def _kubectl(self, arguments):
        rig = self.rig
        match arguments:
            case ["create", "configmap" as kind, name, *flags] | ["create", "secret" as kind, "generic", name, *flags]:
                rig.objects[kind, name] = [flag.split("=")[1] for flag in flags]
            case ["delete", "configmap" | "secret" as kind, name]:
                del rig.objects[kind, name]
            case ["patch", "pod", *rest]:
                options = parse_arguments(rest)
                self._patch(options.names[0], json.loads(options.p))
            case ["label" | "annotate" as verb, "pod", name, pair]:
                part = "labels" if verb == "label" else "annotations"
                self._patch(name, {"metadata": {part: dict([pair.split("=")])}})
            case ["set", "image", pod, pair]:
                name, (container, image) = pod.removeprefix("pod/"), pair.split("=")
                kind = next(
                    kind for kind in LISTS for one in rig.pods[name]["spec"].get(kind, ()) if one["name"] == container
                )
                self._patch(name, {"spec": {kind: [{"name": container, "image": image}]}})
            case ["debug", name, _, container, image, *command]:
                added = {"name": container.partition("=")[2], "image": image.partition("=")[2], "command": command[1:]}
                self._patch(name, {"spec": {"ephemeralContainers": [added]}})
            case ["patch", "node", *rest]:
                _merge(rig.node["status"], {"allocatable": json.loads(parse_arguments(rest).p)["status"]["capacity"]})
                rig.manager.see_node(rig.node)
            case ["delete", "pod", *rest]:
                options = parse_arguments(rest)
                for name in options.names:
                    rig.delete(name, options.grace_period)
                    if name in rig.pods:
                        rig.repair_at_next_tick(name)
                if options.wait != "false":
                    rig.until(lambda: not rig.pods.keys() & options.names, 45)
            case ["create", "serviceaccount", _] | ["wait" | "delete", *_]:
                pass  # these are about objects that the simulation never sees
            case _:
                raise ValueError(f"a replay does not know `kubectl {shlex.join(arguments)}`")

    def _patch(self, name, patch):
        rig, pod = self.rig, self.rig.pods[name]
        _merge(pod, patch)
        for condition in pod["status"].get("conditions", ()):
            condition |= {"lastProbeTime": None, "lastTransitionTime": None} | condition
        if "spec" in patch:
            pod["metadata"]["generation"] += 1
            set_defaults(pod["spec"])
        rig.show(name)
        if "status" in patch:
            rig.repair_at_next_tick(name)


def _merge(target, patch):
    """A strategic merge patch, for lists whose items have a name or a type."""
    for key, value in patch.items():
        if value is None:
            target.pop(key, None)
        elif isinstance(value, dict):
            _merge(target.setdefault(key, {}), value)
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            by = "name" if "name" in value[0] else "type"
            present = {one[by]: one for one in target.get(key, ())}
            patched = {item[by]: present.get(item[by], {}) for item in value}
            for item in value:
                _merge(patched[item[by]], item)
            target[key] = list((present | patched if by == "name" else patched | present).values())
        else:
            target[key] = value
