"""Jobs and CronJobs, which go on from where the original's were."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import cast

from hollownode.clone import stand_ins
from hollownode.clone.fields import allowed, integer
from hollownode.clone.kinds import ObjectName
from hollownode.clone.packed import unpack
from hollownode.clone.pod_groups import PodGroup, Standing
from hollownode.clone.run_times import FOREVER, note_run_times, observed, usual_for_job
from hollownode.clone.snapshot import Snapshot, blaming
from hollownode.clone.templates import PodTemplate, template_of
from hollownode.clone.workload import ClonedWorkload
from hollownode.kube.objects import Json
from hollownode.simulation.pod.spec import HELM_HOOK

_EVERY_FEW_MINUTES = re.compile(r"(?:\*|0-59)(?:/([0-9]+))?( +[*?]){4}")


def cloned_jobs(
    snapshot: Snapshot, groups: dict[ObjectName, list[PodGroup]], names: stand_ins.StandInNames
) -> Iterator[ClonedWorkload]:
    """Takes the Jobs' pods out of `groups`."""
    children: defaultdict[ObjectName | None, list[ObjectName]] = defaultdict(list)
    for key in snapshot.of_kind("Job"):
        owner = snapshot.owners.get(key)
        children[owner if owner and owner.kind == "CronJob" and owner in snapshot else None].append(key)
    for parent in (None, *snapshot.of_kind("CronJob")):
        run_time, period = None, 0
        if parent:
            theirs = [group for key in reversed(children[parent]) for group in groups.get(key, ())]
            with blaming(parent):
                cron_job, run_time = _cron_job(parent, cast(Json, snapshot.get(parent)), theirs)
                period = _period(cron_job.obj["spec"])
            yield cron_job
        for age, key in enumerate(children[parent], 1):
            with blaming(key):
                for job in _job(key, cast(Json, snapshot.get(key)), groups.pop(key, []), run_time, names):
                    if period and job.finished:  # the twin's CronJob does not own it, and so would never prune it
                        job.obj["spec"]["ttlSecondsAfterFinished"] = age * period
                    yield job


def _cron_job(key: ObjectName, raw: Json, groups: Sequence[PodGroup]) -> tuple[ClonedWorkload, str]:
    template = _template(raw["spec"]["jobTemplate"]["spec"].pop("template"), groups)
    run_time = observed(_run_times(groups)) or usual_for_job(template.value, ends_anyway=True)
    note_run_times(template.value, run_time)
    obj = allowed("CronJob", raw)
    obj["spec"].setdefault("jobTemplate", {}).setdefault("spec", {})
    return ClonedWorkload(key, obj, template, 0), run_time


def _job(
    key: ObjectName, raw: Json, groups: Sequence[PodGroup], run_time: str | None, names: stand_ins.StandInNames
) -> Iterator[ClonedWorkload]:
    status = raw.get("status", {})
    live = [group for group in groups if group.standing is not Standing.FINISHED]
    done = [group for group in groups if group not in live]
    template = _template(raw["spec"].pop("template"), groups)
    ends = (one for one in status.get("conditions", ()) if one.get("type") in ("Complete", "Failed"))
    if any(str(one.get("status")).lower() == "true" for one in ends):
        yield stand_ins.finished_job(key, template, sum(group.count for group in done), done)
        yield from stand_ins.for_groups(key, live, names)
        return

    # One that is running may have hours to go, unless another of its pods shows how long they take.
    is_running = live or status.get("active")
    usual = (
        FOREVER if is_running else usual_for_job(template.value, HELM_HOOK in raw["metadata"].get("annotations", ()))
    )
    note_run_times(template.value, observed(_run_times(done)) or run_time or usual)
    obj = allowed("Job", raw)
    spec = obj.setdefault("spec", {})
    pods = spec.get("parallelism", 1)
    if "completions" in spec:
        spec["completions"] = max(0, spec["completions"] - integer(status.get("succeeded", 0)))
        pods = min(pods, spec["completions"])
    yield ClonedWorkload(key, obj, template, 0 if spec.get("suspend") else pods, live)
    yield from stand_ins.for_groups(key, done, names)


def _template(own: Json, groups: Sequence[PodGroup]) -> PodTemplate:
    template = template_of(unpack(groups[0].samples[0]) if groups else None, own)
    if "hostname" not in own["spec"]:
        template.forget(fields=["hostname"])  # an indexed Job gives each pod its own
    if template.spec.get("restartPolicy", "Always") == "Always":
        template.spec["restartPolicy"] = "Never"
    return template


def _run_times(groups: Sequence[PodGroup]) -> list[float]:
    return [seconds for group in groups for seconds in group.run_times]


def _period(spec: Json) -> int:
    """The seconds between the Jobs of a CronJob that will run during a play, or else 0."""
    match = _EVERY_FEW_MINUTES.fullmatch(spec["schedule"])
    return 60 * int(match[1] or 1) if match and not spec.get("suspend") else 0
