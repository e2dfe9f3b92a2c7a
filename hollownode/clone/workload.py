"""One object of the twin that makes pods, while it is still undisguised."""

from collections.abc import Sequence
from dataclasses import dataclass

from hollownode.clone.kinds import ObjectName
from hollownode.clone.pod_groups import PodGroup, Standing, containers_of
from hollownode.clone.pseudonyms import PADDING
from hollownode.clone.templates import PodTemplate
from hollownode.inventory.sizes import size
from hollownode.kube.objects import Json
from hollownode.kube.quantity import amount
from hollownode.simulation.pod.resources import Resourced
from hollownode.workloads.manifests import REQUIRED

_LEAST_PADDING, _MOST_PADDING = 150, 100_000
_PADDING_FIELD = 50  # its key, here and in managedFields


@dataclass(slots=True)
class ClonedWorkload:
    key: ObjectName
    obj: Json
    """The allowed fields. Its pod template is replaced by `template` in the end."""
    template: PodTemplate
    pods: int
    """How many it runs at once. For a DaemonSet, that is known only when it has been placed."""
    groups: Sequence[PodGroup] = ()
    """Its pods in the original."""
    finished: bool = False
    remark: str = ""
    """A comment for the reader, with no private name in it."""
    pinned: bool = False
    """Whether it is a DaemonSet whose own choice of nodes is not known."""

    @property
    def nodes(self) -> set[str]:
        return {node for group in self.groups for node in group.nodes}

    @property
    def scheduled(self) -> int:
        return sum(group.count for group in self.groups if group.standing is Standing.SCHEDULED)

    @property
    def unscheduled(self) -> int:
        return sum(group.count for group in self.groups if group.standing is Standing.UNSCHEDULED)

    @property
    def keeps_apart(self) -> bool:
        """Whether a node may be unable to have two of its pods, however much room there is."""
        spec = self.template.spec
        has_host_port = any("hostPort" in port for one in containers_of(spec) for port in one.get("ports", ()))
        return has_host_port or REQUIRED in spec.get("affinity", {}).get("podAntiAffinity", {})

    def whole(self) -> Json:
        """The object with its template, padded to the size that the original's pods had."""
        template = self.template.value
        if (missing := self.template.full_size - size(template)) > _LEAST_PADDING:
            annotations = template["metadata"].setdefault("annotations", {})
            annotations[PADDING] = annotations.get(PADDING, "") + "x" * min(missing - _PADDING_FIELD, _MOST_PADDING)
        if self.key.kind == "Pod":
            return {"metadata": self.obj["metadata"] | template["metadata"], "spec": template["spec"]}
        spec = self.obj["spec"]
        (spec["jobTemplate"]["spec"] if self.key.kind == "CronJob" else spec)["template"] = template
        return self.obj


def requests_of(spec: Json) -> dict[str, int]:
    """What the scheduler counts for such a pod. A limit with no request is the request too."""

    def effective(holder: Json) -> Json:
        resources = holder.get("resources", {})
        amounts = resources.get("limits", {}) | resources.get("requests", {})
        return {"requests": {key: str(text) for key, text in amounts.items()}}

    first = [(effective(one), one.get("restartPolicy") == "Always") for one in spec.get("initContainers", ())]
    total = Resourced([*map(effective, spec["containers"])], first, effective(spec), {}).total("requests")
    return {resource: amount(resource, text) for resource, text in total.items()}
