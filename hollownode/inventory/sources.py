"""What the arguments of `hollownode compare` stand for."""

import glob
import os
from collections.abc import Callable, Iterable
from pathlib import Path

from hollownode.errors import InputError
from hollownode.inventory.cluster import list_nodes
from hollownode.inventory.documents import display_name, read_documents
from hollownode.inventory.dumps import nodes_in, nodes_of_all
from hollownode.kube.objects import Json
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.node_object import settled_node
from hollownode.profile.built_in import built_in_profiles
from hollownode.profile.loading import load_profile
from hollownode.profile.mistakes import suggest
from hollownode.profile.schema import VERSION

CLUSTER = "cluster"
PROFILE_NODES = 101
"""How many nodes stand for a profile that has no pools."""
MAX_PROFILE_NODES = 5000

_SUFFIXES = (".json", ".yaml", ".yml")


def files_of(source: str) -> list[Path]:
    """Expand a file, folder, wildcard or comma-separated list of them. A built-in profile or a cluster has no files."""
    if source in built_in_profiles() or source.partition(":")[0] == CLUSTER:
        return []
    files: list[Path] = []
    for part in [source] if os.path.exists(source) else filter(None, source.split(",")):
        path = os.path.expanduser(part)
        if os.path.isdir(path):
            found = sorted(file for file in Path(path).glob("*") if file.suffix in _SUFFIXES and file.is_file())
            if not found:
                raise InputError(f"the folder {part} holds no JSON or YAML file")
        elif path == "-" or os.path.exists(path):
            found = [Path(path)]
        elif not (found := sorted(map(Path, glob.glob(path)))):
            raise InputError(f"no file or profile is named {part!r}. {suggest(part, [*built_in_profiles(), CLUSTER])}")
        files += found
    if not files:
        raise InputError(f"{source!r} names no file, profile or cluster")
    return list(dict.fromkeys(files))


def nodes_of(
    source: str, kubeconfig: str | None, context: str | None, fleet: str, say: Callable[[str], None]
) -> Iterable[Json]:
    files = files_of(source)
    if not files:
        is_profile = source in built_in_profiles()
        return _generated(source, fleet) if is_profile else list_nodes(kubeconfig, source.partition(":")[2] or context)
    return nodes_of_all(map(str, files), lambda path: _nodes_in_file(path, fleet, alone=len(files) == 1), say)


def _nodes_in_file(path: str, fleet: str, *, alone: bool) -> Iterable[Json]:
    match documents := read_documents(path):
        case [dict(top)] if not top.keys() & {"kind", "format"} and top.keys() & {"version", "extends"}:
            # Unrelated files in a folder may have a `version` key too, so among several files it must be ours.
            if alone or str(top.get("version", VERSION)) == str(VERSION):
                return _generated(os.path.join(".", path), fleet)
    return nodes_in(documents, display_name(path))


def _generated(name: str, fleet: str) -> Iterable[Json]:
    profile = load_profile(name)
    blueprint = Blueprint(profile, fleet, 0)
    # Generate a multiple of the pools' total weight, so that each pool gets its exact share.
    turn = max(round(sum(pool.weight for pool in profile.pools.values())), 1)
    count = min(-(-PROFILE_NODES // turn) * turn, MAX_PROFILE_NODES, blueprint.limit)
    return (settled_node(blueprint.machine(index), 0x7000_0000) for index in range(count))
