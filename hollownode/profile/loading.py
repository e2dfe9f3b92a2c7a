"""From a name or a file to a checked Profile: `extends`, pools and overrides are all merged here."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from hollownode.errors import InputError
from hollownode.profile.agent_mistakes import agent_mistakes
from hollownode.profile.built_in import built_in_profiles
from hollownode.profile.dead_values import dead_values
from hollownode.profile.document import DATA, MAX_BYTES, MAX_VALUES, Document, read_document
from hollownode.profile.doubts import warn_of_doubts
from hollownode.profile.merging import merged
from hollownode.profile.mistakes import giver_of, placeholder_mistakes, report, schema_mistakes, suggest
from hollownode.profile.overrides import instance_type_override, parse_override
from hollownode.profile.schema import VERSION, Pool, Profile
from hollownode.reading import read_at_most

MAX_EXTENDS = 16
MAX_POOLS = 1000
_NOT_INHERITED = ("version", "extends", "description", "source")
_ProfileT = TypeVar("_ProfileT", bound=Profile)


def load_profile(
    name_or_path: str,
    overrides: Sequence[str] = (),
    instance_type: str | None = None,
    *,
    strict: bool = False,
    folder: Path = Path(),
) -> Profile:
    """Unless `strict`, an entry of a file that can have no effect is only warned of: a saved profile must open."""
    return _build(_with_ancestors(_open(name_or_path, folder)), overrides, instance_type, strict)


def _open(name_or_path: str, folder: Path, asked_by: str = "") -> Document:
    path = built_in_profiles().get(name_or_path)
    try:
        path = path or folder / Path(name_or_path).expanduser()
        with path.open("rb") as file:
            data = read_at_most(file, MAX_BYTES + 1)
    except FileNotFoundError:
        hint = suggest(name_or_path, built_in_profiles())
        raise InputError(f"{asked_by}no profile or file is named {name_or_path!r}. {hint}, or a file's path") from None
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"{asked_by}cannot read {name_or_path}: {getattr(error, 'strerror', error)}") from None
    return _versioned(read_document(data, str(path)))


def _versioned(document: Document) -> Document:
    version = document.values.get("version")
    if "kind" in document.values or "items" in document.values:
        problem = "this is a Kubernetes object, not a profile; `hollownode profile learn` makes a profile from nodes"
    elif version is None:
        problem = f"version: this key is required; start the file with `version: {VERSION}`"
    elif version != str(VERSION):
        problem = f"version: this release reads profiles of version {VERSION}, not {version}"
    else:
        return document
    raise InputError(f"{document.source}: {problem}")


def _with_ancestors(document: Document) -> list[Document]:
    """What the document extends, the farthest first, and then the document."""
    chain = [document]
    while (name := chain[0].values.get("extends")) is not None:
        asked_by = f"{chain[0].source}: extends: "
        if not isinstance(name, str):
            raise InputError(f"{asked_by}should be one profile's name or path")
        parent = _open(name, Path(chain[0].source).parent, asked_by)
        if any(Path(parent.source).resolve() == Path(child.source).resolve() for child in chain):
            raise InputError(f"{asked_by}{name} leads back to this file")
        if len(chain) > MAX_EXTENDS:
            raise InputError(f"{asked_by}more than {MAX_EXTENDS} profiles extend each other")
        chain.insert(0, parent)
    return chain


@cache
def _base() -> Document:
    return read_document((DATA / "base.yaml").read_bytes(), "defaults")


def defaults() -> dict[str, Any]:
    """The values that every profile is merged over."""
    return _base().values


def _build(files: list[Document], overrides: Sequence[str], instance_type: str | None, strict: bool) -> Profile:
    flags = [instance_type_override(instance_type)] if instance_type else []
    flags += [parse_override(text) for text in overrides]
    profile = _validate(Profile, files + flags)
    about = {key: text for key in _NOT_INHERITED[1:] if isinstance(text := files[-1].values.get(key), str)}
    names = _pool_names(files + flags)
    if len(names) * _count(profile.model_dump(exclude_unset=True)) > 2 * MAX_VALUES:
        problem = f"the pools inherit more than {2 * MAX_VALUES:,} values between them"
        raise report([(("pools",), problem)], files + flags)
    pools = {name: _pool(name, files, flags) for name in names}
    if pools and not any(pool.weight for pool in pools.values()):
        raise report([(("pools",), "give at least one pool a weight above 0")], files + flags)
    dead, documents = dead_values(profile, pools), [_base(), *files, *flags]
    if refused := [(path, text) for path, text in dead if strict or giver_of(path, documents)[0] in flags]:
        raise report(refused, documents)
    warn_of_doubts(profile, pools, documents, [(path, f"is ignored: {text}") for path, text in dead])
    return profile.model_copy(update=about | {"pools": pools})


def _count(value: object) -> int:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, tuple | list) else ()
    return 1 + sum(map(_count, parts))


def _pool_names(documents: Sequence[Document]) -> list[str]:
    names: dict[str, None] = {}
    for document in documents:
        pools = document.values.get("pools", {})
        if pools is None:
            names.clear()
        elif not isinstance(pools, dict) or not all(isinstance(pool, dict | None) for pool in pools.values()):
            raise report([(("pools",), "should be a map of each pool's name to its settings")], [document])
        else:
            names = {name: None for name in names | pools if pools.get(name, {}) is not None}
    if len(names) > MAX_POOLS:
        raise report([(("pools",), f"a profile may have at most {MAX_POOLS} pools")], documents)
    try:
        Profile.model_validate({"pools": {name: {} for name in names}})
    except ValidationError as error:
        raise report(schema_mistakes(error), documents) from None
    return list(names)


def _pool(name: str, files: list[Document], flags: list[Document]) -> Pool:
    """The fleet's files, then what they say of the pool, then the command line in the same order."""

    def own(documents: list[Document]) -> list[Document]:
        parts = ((document, (document.values.get("pools") or {}).get(name)) for document in documents)
        return [replace(document, values=values, at=("pools", name)) for document, values in parts if values]

    shared = files
    for document in own(files) + own(flags):
        if "pools" in document.values:
            raise report([(("pools",), f"the pool {name} cannot have pools of its own")], [document])
        if document.values.get("extends") is not None:
            ancestors = _with_ancestors(document)[:-1]
            if _pool_names(ancestors):
                raise report([(("extends",), f"the pool {name} cannot extend a profile that has pools")], [document])
            # The other profile takes the place of whatever this file extends.
            shared = (
                ancestors + files[next((at for at, f in enumerate(files) if f.source == document.source), len(files)) :]
            )
    return _validate(Pool, shared + own(files) + flags + own(flags), ("pools", name))


def _validate(model: type[_ProfileT], documents: list[Document], prefix: tuple[str, ...] = ()) -> _ProfileT:
    documents = [_base(), *documents]
    values = merged(documents)
    try:
        profile = model.model_validate({k: v for k, v in values.items() if k not in (*_NOT_INHERITED, "pools")})
    except ValidationError as error:
        raise report(schema_mistakes(error), documents, prefix) from None
    if mistakes := placeholder_mistakes(profile) or agent_mistakes(profile):
        raise report(mistakes, documents, prefix)
    return profile
