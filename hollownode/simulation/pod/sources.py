"""A pod's uses of Secrets and ConfigMaps, and what a kubelet says when one of them cannot be met."""

from collections.abc import Container, Iterator, Sequence
from sys import intern

from hollownode.kube.objects import Json
from hollownode.simulation.pod.spec import PodVolume, Source

Keys = Container[str] | str | None
"""The keys of a Secret or ConfigMap: None if it is absent, or an error message if that is unknown.

A mapping also has the values that the node keeps.
"""


class _EveryKey:
    def __contains__(self, key: object) -> bool:
        return True


EVERY_KEY = _EveryKey()
"""For a node that does not read these objects, and takes each to be as its pods need it."""


def read_sources(holders: list[Json], suffix: str) -> Iterator[Source]:
    for holder in holders:
        for field, kind in ((f"secret{suffix}", "secret"), (f"configMap{suffix}", "configmap")):
            if (reference := holder.get(field)) is not None:
                keys = [reference["key"]] if "key" in reference else [one["key"] for one in reference.get("items", ())]
                name = reference.get("name") or reference.get("secretName", "")
                yield Source(kind, intern(name), tuple(map(intern, keys)), reference.get("optional", False))


def variable_problem(source: Source, keys: Keys, namespace: str) -> str:
    kind = "Secret" if source.kind == "secret" else "ConfigMap"
    return _problem(source, keys, f"couldn't find key {{}} in {kind} {namespace}/{source.name}")


def volume_problem(source: Source, keys: Keys) -> str:
    what = "references non-existent secret" if source.kind == "secret" else "configmap references non-existent config"
    return _problem(source, keys, f"{what} key: {{}}")


def setup_failure(volume: PodVolume, problems: Sequence[str]) -> str:
    problem = problems[0] if len(problems) == 1 else f"[{', '.join(problems)}]"
    return f'MountVolume.SetUp failed for volume "{volume.name}" : {problem}'


def _problem(source: Source, keys: Keys, of_missing_key: str) -> str:
    if isinstance(keys, str):
        return keys
    if source.optional:
        return ""
    if keys is None:
        return f'{source.kind} "{source.name}" not found'
    return next((of_missing_key.replace("{}", key, 1) for key in source.keys if key not in keys), "")
