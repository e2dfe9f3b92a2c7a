"""From a snapshot to the twin's three files."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hollownode.clone.agents import ClonedAgents, is_kube_proxy
from hollownode.clone.bin_packing import eased, rank, unready_pods
from hollownode.clone.claims import CLASS_FIELDS, ClonedClaims
from hollownode.clone.controllers import cloned_workloads
from hollownode.clone.fields import allowed
from hollownode.clone.kinds import ObjectName
from hollownode.clone.manifests import ManifestFile
from hollownode.clone.node_sets import NodeSets
from hollownode.clone.nodes import guessed_profile, learned_profile
from hollownode.clone.notes import counted, notes_on
from hollownode.clone.placement import Placement
from hollownode.clone.pod_groups import STATIC, containers_of
from hollownode.clone.pseudonyms import Pseudonyms
from hollownode.clone.references import References
from hollownode.clone.room import Demand, FreeRoom, guessed_nodes
from hollownode.clone.scenario import Tally, scenario_text
from hollownode.clone.snapshot import Snapshot, blaming
from hollownode.clone.workload import ClonedWorkload
from hollownode.kube.objects import Json
from hollownode.learn.agents import LearnedAgents, learn_agents
from hollownode.learn.privacy import Anonymiser
from hollownode.machine.marks import FILL_ANNOTATION

FILES = ("profile.yaml", "workload.yaml", "scenario.yaml")
_REFERRED_TO = ("PriorityClass", "RuntimeClass", "ServiceAccount", "ConfigMap", "Secret", "Namespace")


class Twin(NamedTuple):
    files: dict[str, str | bytes]
    report: list[str]
    """For the user's eyes only."""


def make_twin(snapshot: Snapshot, audit_logs: Sequence[str] = (), keep: Sequence[str] = ()) -> Twin:
    return _TwinMaker(snapshot, audit_logs, keep).make()


class _TwinMaker:
    def __init__(self, snapshot: Snapshot, audit_logs: Sequence[str], keep: Sequence[str]) -> None:
        self._snapshot, self._anonymiser = snapshot, Anonymiser(keep, hide_keys=True, distinct=True)
        self._names, self._file = Pseudonyms(self._anonymiser), ManifestFile()
        learned = learn_agents(audit_logs, self._anonymiser) if audit_logs else LearnedAgents()
        self._additions, self._report = learned.settings, learned.report
        self._agents = ClonedAgents(snapshot, self._names, self._additions.pop("agents", {}))
        self._sets = NodeSets([*snapshot.nodes.values()] or guessed_nodes())
        self._placement = Placement(self._sets, guessed=not snapshot.nodes)
        self._room, self._demand = FreeRoom(snapshot), Demand()
        self._references, self._claims = References(snapshot), ClonedClaims(snapshot)
        self._lost: Counter[str] = Counter()
        self._images: set[str] = set()
        self._pods = self._pods_a_node = self._unready = 0

    def make(self) -> Twin:
        snapshot = self._snapshot
        for workload in cloned_workloads(snapshot):
            with blaming(workload.key):
                fitting = self._placement.place(workload)
                for part in eased(workload, fitting, self._room):
                    self._add_workload(part, fitting)
        self._add_the_rest()
        if not snapshot.pods:
            self._agents.add_stand_ins()
        self._additions |= {"agents": self._agents.settings} if self._agents.settings else {}
        if nodes := len(snapshot.nodes):
            say = self._report.append
            profile = learned_profile(
                snapshot, self._sets, self._anonymiser, self._names, self._additions, self._images, say
            )
            static = (groups for owner, groups in snapshot.pods.by_owner.items() if owner.kind == STATIC)
            self._pods += sum(group.count for groups in static for group in groups.values())
        else:
            nodes, machine = self._demand.guess(known=len(snapshot.pods.images))
            profile = guessed_profile(machine, self._additions)
            self._pods += self._pods_a_node * (nodes - len(self._sets.nodes))
        guessed = self._references.guessed + Counter(PersistentVolumeClaim=self._claims.guessed)
        notes = [*notes_on(snapshot, guessed, self._lost, self._agents)]
        summary = f"The twin has {counted(Counter(node=nodes))} and {counted(Counter(pod=self._pods)) or 'no pods'}"
        summary += f": {counted(self._file.counts)}." if self._file.counts else "."
        unused = [f"--keep {pattern} matched nothing." for pattern in sorted(self._anonymiser.unused)]
        scenario = scenario_text(Tally(nodes, self._pods, self._unready))
        contents = (profile, self._file.content([summary, *notes]), scenario)
        return Twin(dict(zip(FILES, contents, strict=True)), [*self._report, summary, *notes, *unused])

    def _add_workload(self, workload: ClonedWorkload, fitting: list[str]) -> None:
        kind, template = workload.key.kind, workload.template
        if kind == "DaemonSet":
            workload.pods = len(fitting)
            self._pods_a_node += bool(fitting)
            self._additions |= {"kubeProxy": True} if fitting and is_kube_proxy(template.spec) else {}
        for part in (self._agents, self._references, self._claims, self._demand):
            part.add(workload)
        self._references.want("Namespace", "", workload.key.namespace)
        self._lost.update(set(template.lost))
        self._images.update(one["image"] for one in containers_of(template.spec))
        self._pods += workload.pods
        self._unready += unready_pods(workload, bool(fitting))
        place = rank(workload, len(fitting), len(self._sets.nodes))
        self._file.add(self._names.disguised(kind, workload.whole()), place, workload.remark)

    def _add_the_rest(self) -> None:
        for kind in ("Service", "PodDisruptionBudget"):
            for key in self._snapshot.of_kind(kind):
                if key != ("Service", "default", "kubernetes"):
                    with blaming(key):
                        self._add(key, allowed(kind, self._snapshot.get(key) or {}))
        for key, obj in self._claims.claims():
            self._add(key, obj)
        for key, obj in self._claims.classes():
            self._file.add(self._names.disguised(key.kind, obj) | CLASS_FIELDS)
        for kind in _REFERRED_TO:
            for key, obj in self._references.objects(kind):
                self._add(key, obj)
        for obj in self._agents.rights():
            self._file.add(obj)

    def _add(self, key: ObjectName, obj: Json) -> None:
        if key.namespace:
            self._references.want("Namespace", "", key.namespace)
        if key.kind == "Service" and obj.get("spec", {}).get("type") not in ("NodePort", "LoadBalancer"):
            obj.get("spec", {}).pop("externalTrafficPolicy", None)  # it was for the external addresses
        safe = self._names.disguised(key.kind, obj)
        if FILL_ANNOTATION in obj:
            safe["metadata"].setdefault("annotations", {})[FILL_ANNOTATION] = obj[FILL_ANNOTATION]
        self._file.add(safe)
