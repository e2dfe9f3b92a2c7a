"""Finds what makes each pod of the original, and gives the twin that or a stand-in."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import cast

from hollownode.clone import jobs, stand_ins
from hollownode.clone.fields import allowed, integer
from hollownode.clone.kinds import ObjectName
from hollownode.clone.packed import unpack
from hollownode.clone.pod_groups import STATIC, PodGroup, Standing
from hollownode.clone.run_times import note_run_times
from hollownode.clone.snapshot import Snapshot, blaming
from hollownode.clone.templates import template_of
from hollownode.clone.workload import ClonedWorkload
from hollownode.kube.objects import Json

_SERVERS = ("DaemonSet", "StatefulSet", "Deployment", "ReplicaSet", "ReplicationController")


def cloned_workloads(snapshot: Snapshot) -> Iterator[ClonedWorkload]:
    """One at a time, since all of a large cluster's would not fit in memory."""
    groups = _by_controller(snapshot)
    names = stand_ins.StandInNames(snapshot)
    yield from jobs.cloned_jobs(snapshot, groups, names)
    for key in (key for kind in _SERVERS for key in snapshot.of_kind(kind)):
        if _controller(snapshot, key) != key:
            continue
        own = groups.pop(key, [])
        live = [group for group in own if group.standing is not Standing.FINISHED]
        with blaming(key):
            raw = cast(Json, snapshot.get(key))
            if key.kind == "Deployment" and _is_stuck_rollout(raw, live):
                live = [group for group in live if group.standing is Standing.SCHEDULED]
                raw["spec"]["replicas"] = sum(group.count for group in live)
            yield _server(key, raw, live, names)
            yield from stand_ins.for_groups(key, [group for group in own if group not in live], names)
    for owner, own in sorted(groups.items()):
        with blaming(own[0].first):
            yield from stand_ins.for_groups(owner, own, names)


def _controller(snapshot: Snapshot, key: ObjectName) -> ObjectName:
    """A ReplicaSet's Deployment, if we have it, or else the object itself."""
    if key.kind != "ReplicaSet":
        return key
    guess = ObjectName("Deployment", key.namespace, key.name.rpartition("-")[0])
    owner = snapshot.owners.get(key, key if key in snapshot else guess)
    return owner if owner.kind == "Deployment" and owner in snapshot else key


def _by_controller(snapshot: Snapshot) -> dict[ObjectName, list[PodGroup]]:
    """The group that best stands for a controller's pods comes first."""
    found: defaultdict[ObjectName, list[PodGroup]] = defaultdict(list)
    for owner, groups in snapshot.pods.by_owner.items():
        if owner.kind != STATIC:
            found[_controller(snapshot, owner)] += groups.values()
    return {key: sorted(groups, key=lambda group: (group.standing, -group.count)) for key, groups in found.items()}


def _is_stuck_rollout(deployment: Json, groups: Sequence[PodGroup]) -> bool:
    """Its old pods run, and the new ones, which are extra, find no node."""
    surges = sum(group.count for group in groups) > _replicas(deployment)
    return surges and len({group.standing for group in groups}) > 1


def _replicas(raw: Json) -> int:
    return int(allowed("Deployment", {"spec": {"replicas": raw["spec"].get("replicas", 1)}})["spec"]["replicas"])


def _server(key: ObjectName, raw: Json, groups: Sequence[PodGroup], names: stand_ins.StandInNames) -> ClonedWorkload:
    own = raw["spec"].pop("template")
    template = template_of(unpack(groups[0].samples[0]) if groups else None, own)
    template.spec.pop("restartPolicy", None)
    note_run_times(template.value)
    replicas, status = _replicas(raw), raw.get("status", {})
    if any(one.get("type") == "ReplicaFailure" for one in status.get("conditions", ())):
        replicas = integer(status.get("replicas", 0))  # a quota or a webhook refuses the rest
    if key.kind in ("ReplicaSet", "ReplicationController"):
        return stand_ins.deployment(names.take("Deployment", key), template, replicas, groups, f"a {key.kind}")

    obj = allowed(key.kind, raw | {"spec": raw["spec"] | {"replicas": replicas}})
    spec = obj.setdefault("spec", {})
    if not spec.get("selector"):  # old versions of the API took it from the template
        spec["selector"] = {"matchLabels": dict(template.labels)}
    template.labels.update(spec["selector"].get("matchLabels", {}))
    if key.kind == "StatefulSet":
        claims = {one["metadata"]["name"] for one in spec.get("volumeClaimTemplates", ())}
        template.forget(volumes=claims, fields=("hostname", "subdomain"))
    return ClonedWorkload(key, obj, template, replicas, groups)
