"""Fills a snapshot from dumps, or from a cluster by listing page after page."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from hollownode.client.client import PAGE_SIZE, Client
from hollownode.client.kubeconfig import load_config
from hollownode.clone.kinds import KINDS, LEFT_OUT
from hollownode.clone.snapshot import Snapshot
from hollownode.errors import HollownodeError, InputError
from hollownode.inventory.documents import display_name
from hollownode.inventory.streaming import stream_objects
from hollownode.kube.errors import ForbiddenError, NotFoundError

HOW_TO_DUMP = "`kubectl get nodes,all,ns,sa,cm,secrets,pvc,sc,pdb,pc,runtimeclasses -A -o json`"
_SUFFIXES = tuple(suffix + packed for suffix in (".json", ".jsonl", ".yaml", ".yml") for packed in ("", ".gz"))
_PAGE_SIZES = {"ConfigMap": 100, "Secret": 100}  # each may have a megabyte


def read_dumps(paths: Sequence[str], say: Callable[[str], None]) -> Snapshot:
    snapshot, empty = Snapshot(), []
    for path in dict.fromkeys(paths):
        found = False
        for file in _files(path):
            for kind, obj in stream_objects(file):
                try:
                    snapshot.add(kind, obj)
                except InputError as error:
                    raise InputError(f"{display_name(file)}: {error}") from None
                found = True
        empty += [] if found else [display_name(path)]
    if not snapshot:
        names = ", ".join(map(display_name, paths[:3]))
        raise InputError(f"found no Nodes or workloads in {names}; give manifests, or the output of {HOW_TO_DUMP}")
    for name in empty:
        say(f"{name} holds no Kubernetes object, so it is passed over.")
    return snapshot


def _files(path: str) -> Iterator[str]:
    if path != "-" and Path(path).is_dir():
        inside = (file for file in sorted(Path(path).rglob("*")) if file.name.endswith(_SUFFIXES) and file.is_file())
        yield from (str(file) for file in inside if not any(s.startswith(".") for s in file.relative_to(path).parts))
    else:
        yield path


def read_cluster(kubeconfig: str | None, context: str | None, say: Callable[[str], None]) -> Snapshot:
    config, snapshot = load_config(kubeconfig, context), Snapshot()
    say(f"Reading the cluster at {config.server.origin()}")

    async def read() -> None:
        async with Client(config) as client:
            for kind, resource in KINDS.items():
                try:
                    async for obj in client.items(resource, limit=str(_PAGE_SIZES.get(kind, PAGE_SIZE))):
                        snapshot.add(kind, obj)
                except ForbiddenError:
                    snapshot.refused.append(kind)
                except NotFoundError:
                    pass  # an old server lacks the kind
            for kind, resource in LEFT_OUT.items():
                with suppress(ForbiddenError, NotFoundError):
                    snapshot.left_out[kind] += len(await client.metadata(resource))

    asyncio.run(read())
    if {"Node", "Pod", "Deployment"} <= set(snapshot.refused):
        raise HollownodeError(
            "this user may list neither nodes, pods nor Deployments in all namespaces; ask for the ClusterRole `view` "
            "and the right to list nodes, or clone a dump of your own namespaces"
        )
    return snapshot
