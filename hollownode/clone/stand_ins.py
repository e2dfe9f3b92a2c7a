"""Stand-ins for pods whose owner the twin lacks, for bare pods, and for pods that have finished."""

import copy
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from hollownode.clone.kinds import ObjectName
from hollownode.clone.packed import unpack
from hollownode.clone.pod_groups import NO_OWNER, PodGroup, Standing, containers_of
from hollownode.clone.pseudonyms import STAND_IN_LABEL
from hollownode.clone.run_times import RUN_TIME, finishes, note_run_times, usual_for_job
from hollownode.clone.snapshot import Snapshot
from hollownode.clone.templates import PodTemplate, remove_volumes, template_of
from hollownode.clone.workload import ClonedWorkload
from hollownode.kube.names import dashed_name
from hollownode.kube.objects import Json
from hollownode.machine.marks import PREFIX
from hollownode.simulation.pod.spec import HELM_HOOK


class StandInNames:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._next: dict[ObjectName, int] = {}
        self._taken: set[ObjectName] = set()

    def take(self, kind: str, original: ObjectName) -> ObjectName:
        stem = ObjectName(kind, original.namespace, dashed_name(original.name, 45) or "pods")
        for number in count(self._next.get(stem, 1)):
            key = stem._replace(name=f"{stem.name}-{number}") if number > 1 else stem
            if key not in self._taken and key not in self._snapshot:
                break
        self._next[stem] = number + 1
        self._taken.add(key)
        return key


def for_groups(owner: ObjectName, groups: Sequence[PodGroup], names: StandInNames) -> Iterator[ClonedWorkload]:
    whose = "pods with no owner" if owner.kind == NO_OWNER else "pods whose owner is not cloned"
    if owner.kind.endswith("DaemonSet") and (live := [one for one in groups if one.standing is Standing.SCHEDULED]):
        key, template = names.take("DaemonSet", owner), template_of(unpack(live[0].samples[0]), None)
        note_run_times(template.value)
        obj = _selecting(key, template, {})
        yield ClonedWorkload(key, obj, template, 0, live, remark=f"A stand-in for {whose}.", pinned=True)
        groups = [group for group in groups if group not in live]
    for group in groups:
        if owner.kind == NO_OWNER and len(group.samples) == group.count:
            yield from (_bare(unpack(sample), group) for sample in group.samples)
            continue
        pod = unpack(group.samples[0])
        original = owner._replace(name=owner.name or pod["metadata"]["name"])
        template = template_of(pod, None)
        if group.standing is Standing.FINISHED:
            yield finished_job(names.take("Job", original), template, group.count, [group])
            continue
        note_run_times(template.value)
        if finishes(template.value):
            key = names.take("Job", original)
            obj = _object(key, {"parallelism": group.count, "completions": group.count})
            yield ClonedWorkload(key, obj, template, group.count, [group], remark=f"A stand-in for {whose}.")
        else:
            yield deployment(names.take("Deployment", original), template, group.count, [group], whose)


def deployment(
    key: ObjectName, template: PodTemplate, replicas: int, groups: Sequence[PodGroup], what: str
) -> ClonedWorkload:
    template.spec.pop("restartPolicy", None)
    obj = _selecting(key, template, {"replicas": replicas})
    return ClonedWorkload(key, obj, template, replicas, groups, remark=f"A stand-in for {what}.")


def split_off_pending(workload: ClonedWorkload) -> ClonedWorkload:
    """Leave a Deployment the pods that had a node, and return a stand-in for the rest."""
    key = workload.key._replace(name=f"{workload.key.name[:50].rstrip('-.')}-pending")
    pending = [group for group in workload.groups if group.standing is Standing.UNSCHEDULED]
    what = "the pods of a Deployment that found no room"
    rest = deployment(key, copy.deepcopy(workload.template), workload.unscheduled, pending, what)
    workload.groups = [group for group in workload.groups if group not in pending]
    workload.pods = workload.obj["spec"]["replicas"] = workload.scheduled
    return rest


def finished_job(key: ObjectName, template: PodTemplate, pods: int, groups: Sequence[PodGroup]) -> ClonedWorkload:
    _end_at_once(template)
    obj = _object(key, {"parallelism": pods, "completions": pods})
    return ClonedWorkload(key, obj, template, pods, groups, finished=True, remark="Its pods had finished.")


def _end_at_once(template: PodTemplate) -> None:
    """A pod that had finished only has to exist, and should hold nothing that a running pod could want."""
    spec, metadata = template.spec, template.value["metadata"]
    annotations = {key: text for key, text in metadata.get("annotations", {}).items() if not key.startswith(PREFIX)}
    metadata["annotations"] = annotations | {RUN_TIME: "1s"}
    spec["restartPolicy"] = "Never"
    claims = {one["name"] for one in spec.get("volumes", ()) if one.keys() & {"persistentVolumeClaim", "ephemeral"}}
    remove_volumes(spec, claims)
    spec.pop("topologySpreadConstraints", None)
    for kind in ("podAffinity", "podAntiAffinity"):
        spec.get("affinity", {}).pop(kind, None)
    if any("hostPort" in port for one in containers_of(spec) for port in one.get("ports", ())):
        for container in containers_of(spec):
            container.pop("ports", None)


def _bare(pod: Json, group: PodGroup) -> ClonedWorkload:
    key = ObjectName("Pod", pod["metadata"]["namespace"], pod["metadata"]["name"])
    node = Counter(filter(None, [pod["spec"].get("nodeName")]))
    own = replace(group, count=1, unready=min(group.unready, 1), nodes=node)
    is_hook = (
        HELM_HOOK in pod["metadata"].get("annotations", ()) and pod["spec"].get("restartPolicy", "Always") != "Always"
    )
    was_seen = bool(pod.get("status", {}).get("phase"))
    template = template_of(pod, None, bare=True)
    if group.standing is Standing.FINISHED:
        _end_at_once(template)
        return ClonedWorkload(key, _object(key, {}), template, 1, [own], finished=True, remark="It had finished.")
    note_run_times(template.value, usual_for_job(template.value, ends_anyway=True) if is_hook else None)
    return ClonedWorkload(key, _object(key, {}), template, 1, [own] if was_seen else [])


def _selecting(key: ObjectName, template: PodTemplate, spec: Json) -> Json:
    template.labels[STAND_IN_LABEL] = key.name
    return _object(key, spec | {"selector": {"matchLabels": {STAND_IN_LABEL: key.name}}})


def _object(key: ObjectName, spec: Json) -> Json:
    return {"metadata": {"name": key.name, "namespace": key.namespace}, "spec": spec}
