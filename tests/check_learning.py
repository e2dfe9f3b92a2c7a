"""Learn a profile from every dump in a folder, and check the nodes that it generates against the dump.

python -m tests.check_learning FOLDER
"""

import re
import sys
from pathlib import Path

from hollownode.inventory.comparison import summarise
from hollownode.inventory.dumps import read_nodes, settled
from hollownode.learn.document import learn_profile
from hollownode.learn.privacy import Anonymiser
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.marks import PREFIX
from hollownode.machine.node_object import settled_node
from tests.profile.saving import load_saved

SECTIONS = ("labels", "annotations", "conditions", "images")


def generate(text, count):
    blueprint = Blueprint(load_saved(text.encode()), "hollow", 0)
    return [settled_node(blueprint.machine(index), 1.7e9) for index in range(count)]


def misses(dump, generated):
    """Each way in which the generated nodes are outside the promised tolerances."""
    real, hollow = summarise(map(settled, dump)), summarise(generated)
    for section, share, least in (("total", 0.03, 0), *((section, 0.1, 100) for section in SECTIONS)):
        wanted, got = real.sizes.get(section, 0), hollow.sizes.get(section, 0)
        if abs(got - wanted) > max(share * wanted, least):
            yield f"{section}: {got} bytes for {wanted}"
    for trait in ("labels", "conditions"):
        if different := {key for key in real.traits[trait] ^ hollow.traits[trait] if not key.startswith(PREFIX)}:
            yield f"{trait} on one side only: {sorted(different)}"
    if len({node["metadata"]["name"] for node in generated}) < len(generated):
        yield "two nodes have the same name"


def identifiers(node):
    """What identifies a node on any cluster."""
    metadata, status = node["metadata"], node["status"]
    yield from (metadata["name"], metadata.get("uid"), node["spec"].get("providerID"))
    yield from (entry["address"] for entry in status.get("addresses", ()))
    yield from (status.get("nodeInfo", {}).get(key) for key in ("machineID", "systemUUID", "bootID"))
    text = " ".join([node["spec"].get("providerID", ""), *metadata.get("annotations", {}).values()])
    yield from re.findall(r"(?<!sha256:)\b[0-9a-f]{12,}\b|\b\d+\.\d+\.\d+\.\d+\b", text)


def leaks(dump, text):
    # A node called `minikube` does not make that project's labels and images private.
    text = text.replace("minikube.k8s.io/", "").replace("gcr.io/k8s-minikube/", "")
    for identifier in {
        found for node in dump for found in identifiers(node) if len(found or "") > 3 and "***" not in found
    }:
        if identifier in text and re.search(rf"(?<![\w.]){re.escape(identifier)}(?![\w.])", text):
            yield f"the profile holds {identifier}"


def main(folder):
    paths = sorted(path for path in Path(folder).iterdir() if path.suffix in (".json", ".yaml"))
    failed = not paths
    for path in paths:
        dump = read_nodes(str(path))
        text = learn_profile(dump, Anonymiser())
        generated = generate(text, len(dump))
        real, hollow = (summarise(nodes).sizes["total"] for nodes in (map(settled, dump), generated))
        problems = [*misses(dump, generated), *leaks(dump, text)]
        verdict = "; ".join(problems) or "ok"
        print(f"{path.name:36} {len(dump):5} nodes {real:7,} bytes {hollow / real - 1:+6.1%}  {verdict}")
        failed |= bool(problems)
    print(f"{len(paths)} dumps checked")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
