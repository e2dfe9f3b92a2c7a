"""A scenario worked out for one size and one place, and checked as far as that needs no cluster."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from hollownode.errors import InputError
from hollownode.fleet.faults import CLEAR
from hollownode.fleet.options import Controller, RunOptions
from hollownode.kube.names import ZONE_LABEL, ZONE_LABELS
from hollownode.kube.objects import Json
from hollownode.machine.blueprint import Blueprint
from hollownode.profile.faults import kinds_for, without_count
from hollownode.profile.mistakes import Mistake, suggest
from hollownode.scenario.format import Action, ChurnStep, FaultStep, ManifestStep, ReplaceStep, ScaleStep, WaitStep
from hollownode.scenario.loading import LoadedScenario
from hollownode.scenario.step_names import step_name
from hollownode.workloads.confining import Confinement, claims_in
from hollownode.workloads.manifests import key_of
from hollownode.workloads.multiplying import Multiplier, multiplied

MAX_OBJECTS = 1_000_000


@dataclass(frozen=True, slots=True)
class NamedCluster:
    """A cluster that is not the play's own, and what the user allows there."""

    kubeconfig: str | None
    context: str | None
    allow_kubectl: bool = False
    allow_cloud: bool = False
    controllers: frozenset[Controller] | None = None


@dataclass(slots=True)
class PlannedStep:
    """One step, with its numbers multiplied."""

    name: str
    action: Action
    fleets: list[str]
    """Those that it is about."""
    deletes: bool = False
    objects: list[Json] = field(default_factory=list)
    new_nodes: RunOptions | None = None
    """For a replacement. Its indexes follow all that the fleet has used."""


class ScenarioPlan:
    def __init__(self, loaded: LoadedScenario, times: float, play: str, cluster: NamedCluster | None) -> None:
        self.loaded, self.times, self.play, self.cluster = loaded, times, play, cluster
        self.notes: list[str] = []
        self.fleets = {
            name: RunOptions(
                profile=loaded.profiles[name],
                fleet=name,
                indexes=range(multiplied(fleet.nodes, times)),
                seed=fleet.seed,
                traffic=fleet.traffic,
                workers=fleet.workers,
                resumes_size=False,
            )
            for name, fleet in loaded.scenario.fleets.items()
        }
        self._sizes = {name: len(options.indexes) for name, options in self.fleets.items()}
        self._next_index = dict(self._sizes)
        self._mistakes: list[Mistake] = []
        for name, options in self.fleets.items():
            self._check_size(("fleets", name, "nodes"), options)
        self.steps = [self._plan_step(index) for index in range(len(loaded.scenario.steps))]
        if times != 1 and any(step.apply and not step.apply.copies for step in loaded.scenario.steps):
            self.notes.append("--times scales nodes and pods, but not namespaces, Services, ConfigMaps or Secrets.")
        if cluster:
            self._mistakes += self._confine(cluster)
        loaded.refuse(self._mistakes)

    @property
    def nodes(self) -> int:
        return sum(len(options.indexes) for options in self.fleets.values())

    def _plan_step(self, index: int) -> PlannedStep:
        step, times, fleet = self.loaded.scenario.steps[index], self.times, self.loaded.fleet_of(index)
        action, path = step.action, self.loaded.path_of(index)
        planned = PlannedStep(
            "", action, [fleet] if getattr(action, "fleet", None) else list(self.fleets), bool(step.delete)
        )
        match action:
            case ManifestStep():
                planned.objects = self._objects(index, action)
            case WaitStep():
                planned.action = action.model_copy(update={"unready": math.ceil(action.unready * times)})
            case ChurnStep():
                planned.action = action.model_copy(update={"pods_per_second": action.pods_per_second * times})
            case FaultStep():
                planned.action = fault = action.model_copy(
                    update={"count": action.count and multiplied(action.count, times)}
                )
                self._mistakes += [((*path, *keys), text) for keys, text in self._fault_mistakes(fault, planned.fleets)]
            case ScaleStep():
                planned.action = scale = action.model_copy(update={"nodes": multiplied(action.nodes, times)})
                self._next_index[fleet] += max(0, scale.nodes - self._sizes[fleet])
                self._sizes[fleet] = scale.nodes
                self._check_size((*path, "nodes"), replace(self.fleets[fleet], indexes=range(self._next_index[fleet])))
            case ReplaceStep():
                at_once = multiplied(action.at_once, times) if action.at_once else math.ceil(self._sizes[fleet] / 10)
                planned.action, first = action.model_copy(update={"at_once": max(1, at_once)}), self._next_index[fleet]
                self._next_index[fleet] += math.ceil(self._sizes[fleet] * action.percent / 100)
                indexes = range(first, self._next_index[fleet])
                planned.new_nodes = replace(self.fleets[fleet], profile=self.loaded.profiles[index], indexes=indexes)
                self._check_size(path, planned.new_nodes)
        planned.name = step_name(planned.action, deletes=planned.deletes)
        return planned

    def _objects(self, index: int, step: ManifestStep) -> list[Json]:
        manifests, multiplier = self.loaded.manifests[step.file], Multiplier(self.times)
        pods = sum(each["kind"] == "Pod" for each in manifests)
        try:
            if (len(manifests) * step.copies if step.copies else pods) * self.times > MAX_OBJECTS:
                raise ValueError(f"this would make over {MAX_OBJECTS:,} objects")
            objects = list(multiplier.objects(manifests, step.copies))
        except ValueError as error:
            self._mistakes.append((self.loaded.path_of(index), f"{step.file}: {error}"))
            return []
        if (kept := multiplier.kept) and self.loaded.scenario.steps[index].apply:
            more = f" and {len(kept) - 1:,} more" if len(kept) > 1 else ""
            self.notes.append(
                f"{kept[0]}{more} could not be multiplied, for a ReadWriteOnce claim or anti-affinity beyond the node."
            )
        return objects

    def _check_size(self, path: tuple[str | int, ...], options: RunOptions) -> None:
        try:
            options.check()
        except InputError as error:
            self._mistakes.append((path, f"{f'at {self.times:g} times its size, ' * (self.times != 1)}{error}"))

    def _fault_mistakes(self, fault: FaultStep, fleets: list[str]) -> Iterator[tuple[tuple[str, ...], str]]:
        options = [self.fleets[name] for name in fleets]
        machines = [each for one in options for each, _ in Blueprint(one.profile, one.fleet, one.seed).kinds()]
        kinds = [kind for machine in machines for kind in kinds_for(machine.condition_types, machine.has_gpus)]
        labels = [each for one in machines for each in (one.labels, *(part.labels for part in one.contributions))]
        zones = [each[key] for each in labels for key in ZONE_LABELS if key in each]
        nodes = sum(self._sizes[name] for name in fleets)
        if without_count(fault.kind) not in (*kinds, CLEAR):
            yield ("kind",), f"these nodes have no fault {fault.kind!r}. {suggest(fault.kind, [*kinds, CLEAR])}"
        if fault.zone and fault.zone not in zones:
            hint = suggest(fault.zone, zones) if zones else f"Their profile gives them no label {ZONE_LABEL}"
            yield ("zone",), f"no node is in zone {fault.zone}. {hint}"
        if fault.count and fault.percent:
            yield (), "give count or percent, not both"
        elif fault.kind != CLEAR and not (fault.count or fault.percent or fault.zone or fault.selector):
            yield (), "say which nodes, with zone, selector, count or percent (`percent: 100` means all)"
        elif fault.kind != CLEAR and (fault.count or 1) > nodes:
            yield ("count",), f"there are only {nodes:,} nodes by then"

    def _confine(self, cluster: NamedCluster) -> Iterator[Mistake]:
        applied = [each for planned in self.steps if not planned.deletes for each in planned.objects]
        try:
            confinement = Confinement.of(self.play, list(self.fleets), applied)
        except ValueError as error:
            yield ("steps",), f"a CustomResourceDefinition's {error}"
            return
        for index, (step, planned) in enumerate(zip(self.loaded.scenario.steps, self.steps, strict=True)):
            path = self.loaded.path_of(index)
            if step.restart:
                yield path, "only a sandbox's control plane can be restarted; use --sandbox"
            if step.kubectl and not cluster.allow_kubectl:
                yield path, "kubectl can change anything in the cluster; use --sandbox, or pass --allow-kubectl"
            for manifest in planned.objects if step.apply else ():
                try:
                    confinement.confine(manifest)
                    if any(claims_in(manifest)) and Controller.VOLUMES not in (cluster.controllers or ()):
                        raise ValueError("its claims need volumes; use --sandbox, or pass --controllers volumes")
                except ValueError as error:
                    yield path, f"{key_of(manifest)}: {error}"
