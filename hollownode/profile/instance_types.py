"""The instance types that we know, from the tables in data/."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache

from hollownode.profile.document import read_table

_TABLES = {"aws": "ec2.tsv", "gce": "gce.tsv", "azure": "azure.tsv"}
_GCE_CUSTOM = re.compile(r"(?:([a-z]\d[a-z]?)-)?custom-(\d{1,3})-(\d{3,8})(?:-ext)?")


@dataclass(frozen=True, slots=True)
class InstanceType:
    name: str
    cloud: str
    cpus: int
    memory_mi: int
    """The nominal size."""
    architecture: str = "amd64"
    eni_pods: int | None = None
    shared_core: bool = False
    facts: Mapping[str, str] = field(default_factory=dict)
    """Whatever else the table says, for ${instance.*}."""


def find_instance_type(name: str) -> InstanceType | None:
    if custom := _GCE_CUSTOM.fullmatch(name):
        return InstanceType(name, "gce", int(custom[2]), int(custom[3]), facts={"family": custom[1] or "n1"})
    cloud = "azure" if name.lower().startswith("standard_") else "aws" if "." in name else "gce"
    return instance_types(cloud).get(name.lower())


def unknown_instance_type(name: str) -> str:
    known = {key: kind.name for cloud in _TABLES for key, kind in instance_types(cloud).items()}
    wanted = name.lower()[:60]
    close = get_close_matches(wanted, known, n=4) or get_close_matches(f"standard_{wanted}", known, n=4, cutoff=0.85)
    hint = f" Did you mean {', '.join(known[key] for key in close)}?" if close else ""
    return f"unknown instance type {name!r}.{hint} To describe it, add --set machine.cpu=8 --set machine.memory=32Gi"


@cache
def instance_types(cloud: str) -> dict[str, InstanceType]:
    """By lower-case name."""
    return {kind.name.lower(): kind for row in read_table(_TABLES[cloud]) for kind in _expand(cloud, row)}


def _expand(cloud: str, row: dict[str, str]) -> Iterator[InstanceType]:
    cells = {column: text.split(",") for column, text in row.items() if text}
    for at in range(len(cells["sizes"])):
        facts = {column: value for column, values in cells.items() if (value := values[at % len(values)])}
        yield InstanceType(
            name=facts.pop("family").replace("*", facts.pop("sizes")),
            cloud=cloud,
            cpus=int(facts.pop("cpus")),
            memory_mi=round(float(facts.pop("memoryGi")) * 1024),
            architecture=facts.pop("arch"),
            eni_pods=int(facts.pop("eniPods", 0)) or None,
            shared_core=bool(facts.pop("sharedCore", "")),
            facts=facts,
        )
