"""Clones made-up objects, and reads the twin back as its users would."""

import copy

import yaml

from hollownode.clone.snapshot import Snapshot
from hollownode.clone.twin import make_twin
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.node_object import settled_node
from hollownode.simulation.pod.admission import Admission, tolerates
from tests.profile.saving import load_saved


class Cloned:
    def __init__(self, *objects, refused=(), load=True, **options):
        snapshot = Snapshot()
        snapshot.refused += refused
        for obj in copy.deepcopy(objects):
            snapshot.add(obj["kind"], obj)
        twin = make_twin(snapshot, **options)
        files = {name: text if isinstance(text, str) else text.decode() for name, text in twin.files.items()}
        self.text, self.report = "".join(files.values()), " ".join(twin.report)
        if not load:
            return
        self.profile = load_saved(files["profile.yaml"].encode())
        self.objects = list(yaml.load_all(files["workload.yaml"], yaml.CSafeLoader))
        self.scenario = yaml.safe_load(files["scenario.yaml"])

    def all(self, kind):
        return [obj for obj in self.objects if obj["kind"] == kind]

    def one(self, kind):
        (obj,) = self.all(kind)
        return obj

    def template(self, kind):
        return self.one(kind)["spec"]["template"]

    def nodes(self, times=1):
        blueprint = Blueprint(self.profile, "twin", 0)
        count = self.scenario["fleets"]["twin"]["nodes"] * times
        return [settled_node(blueprint.machine(index), 0) for index in range(count)]

    def fits(self, spec, times=1):
        """On how many of the twin's nodes such a pod may run."""
        return sum(
            Admission(node["metadata"]["name"], {}, node["metadata"]["labels"]).selected(spec)
            and all(tolerates(spec, taint) for taint in node["spec"].get("taints", ()))
            for node in self.nodes(times)
        )

    @property
    def unready(self):
        return self.scenario["steps"][1]["wait"].get("unready", 0)
