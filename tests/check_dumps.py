"""Hold the built-in profiles to real nodes: python -m tests.check_dumps FOLDER

The folder has Node dumps named PROVIDER-VERSION-*.{json,yaml}, and allocatable.tsv with one machine shape a row.
"""

import csv
import json
import sys
from collections import Counter
from pathlib import Path

import yaml

from hollownode.kube.quantity import amount
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.node_object import settled_node
from hollownode.profile.instance_types import find_instance_type
from hollownode.profile.loading import load_profile

# The oldest dumps that count as recent, and the sizes (compact JSON, no managedFields) of all recent nodes surveyed.
PROVIDERS = {
    "gke": ((1, 32), 12_383, 19_126),
    "eks": ((1, 27), 4_236, 7_830),
    "aks": ((1, 29), 10_988, 12_973),
    "openshift": ((1, 31), 11_906, 20_706),
    "kind": ((1, 33), 4_013, 7_520),
    "gpu": ((1, 23), 11_834, 18_555),
}
# Labels that a cluster's owner or an optional feature adds, and that a provider's plain worker lacks.
OPTIONAL_LABELS = (
    "node-role.kubernetes.io/control-plane",
    "node-role.kubernetes.io/master",
    "node.kubernetes.io/exclude-from-external-load-balancers",
    "cloud.google.com/gce-topology-",
    "cloud.google.com/gke-placement-group",
    "cloud.google.com/placement-policy-name",
    "nvidia.com/run.ai",
)
STORAGE = "ephemeral-storage"


def minor(version):
    return tuple(map(int, version.lstrip("v").split(".")[:2])) if version.startswith("v") else (0, 0)


def machine(provider, version, instance_type, capacity, *overrides):
    overrides = [*overrides, *(f"machine.capacity.{resource}={text}" for resource, text in capacity.items())]
    if provider == "aks" and minor(version) < (1, 29):
        overrides.append("reserved=aks-tiers")
    return Blueprint(load_profile(provider, overrides, instance_type), "real", 0).machine(0)


def shape_checks(row):
    provider, version = row["provider"], row["version"]
    instance_type = None if row["instance_type"] == "-" else row["instance_type"]
    windows = provider == "aks" and row["capacity_ephemeral"] == row["allocatable_ephemeral"]
    if provider not in PROVIDERS or windows:
        return
    where = f"{provider} {version} {instance_type}"
    capacity = {key: row[f"capacity_{key}"] for key in ("cpu", "memory", "pods")}
    capacity |= {STORAGE: row["capacity_ephemeral"], "hugepages-2Mi": f"{row['hugepages_mib']}Mi"}
    ours = machine(provider, version, instance_type, capacity).allocatable
    for resource, verdict in (("cpu", row["cpu_vs_rule"]), ("memory", row["memory_vs_rule_mib"])):
        if verdict == "exact":
            real = row[f"allocatable_{resource}"]
            yield resource, ours[resource] == real, f"{where}: {ours[resource]}, not {real}"
    if instance_type and find_instance_type(instance_type):
        guess = machine(provider, version, instance_type, {}).capacity["memory"]
        ratio = amount("memory", guess) / amount("memory", capacity["memory"])
        yield "capacity memory", abs(ratio - 1) <= 0.03, f"{where}: {guess}, not {capacity['memory']}"


def storage_check(provider, node):
    status = node["status"]
    if STORAGE not in status["capacity"] or status["nodeInfo"]["operatingSystem"] != "linux":
        return
    capacity = {STORAGE: status["capacity"][STORAGE]}
    ours = machine(provider, "v1.34", None, capacity).allocatable[STORAGE]
    real = status["allocatable"][STORAGE]
    yield "storage", ours == real, f"{node['metadata']['name']}: {ours}, not {real}"


def likeness_checks(provider, real_nodes):
    _, smallest, largest = PROVIDERS[provider]
    ours = settled_node(Blueprint(load_profile(provider), "real", 0).machine(0), 0)
    size = len(json.dumps(ours, separators=(",", ":")))
    yield "size", smallest <= size <= largest, f"{provider}: {size} bytes, outside {smallest} to {largest}"
    labels = set.intersection(*({key for key in node["metadata"]["labels"] if "/" in key} for node in real_nodes))
    missing = {key for key in labels - ours["metadata"]["labels"].keys() if not key.startswith(OPTIONAL_LABELS)}
    yield "label keys", not missing, f"{provider} lacks {sorted(missing)}"
    types = [{condition["type"] for condition in node["status"]["conditions"]} for node in (ours, *real_nodes)]
    missing = set.union(*types[1:]) - types[0]
    yield "condition types", not missing, f"{provider} lacks {sorted(missing)}"


def read_nodes(path):
    documents = [document for document in yaml.load_all(path.read_bytes(), yaml.CSafeLoader) if document]
    return [node for document in documents for node in document.get("items", [document])]


def checks(folder):
    with (folder / "allocatable.tsv").open() as table:
        for row in csv.DictReader(table, delimiter="\t"):
            yield from shape_checks(row)
    for provider, (recent, *_) in PROVIDERS.items():
        nodes = [node for path in sorted(folder.glob(f"{provider}-*")) for node in read_nodes(path)]
        for node in nodes:
            yield from storage_check(provider, node)
        if nodes := [node for node in nodes if minor(node["status"]["nodeInfo"]["kubeletVersion"]) >= recent]:
            yield from likeness_checks(provider, nodes)


def main(folder):
    passed, total = Counter(), Counter()
    for kind, holds, failure in checks(Path(folder)):
        total[kind] += 1
        passed[kind] += holds
        if not holds:
            print(f"{kind}: {failure}", file=sys.stderr)
    for kind in total:
        print(f"{kind}: {passed[kind]} of {total[kind]}")
    return 0 if total and passed == total else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
