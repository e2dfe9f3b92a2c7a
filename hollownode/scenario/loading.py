"""From a file to a scenario whose profiles and manifests have all been read."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from hollownode.api.arguments import as_overrides
from hollownode.errors import InputError
from hollownode.kube.objects import Json
from hollownode.profile.document import MAX_BYTES, Document, KeyPath, read_document
from hollownode.profile.loading import load_profile
from hollownode.profile.mistakes import Mistake, giver_of, report, schema_mistakes, suggest
from hollownode.profile.schema import Profile
from hollownode.reading import read_at_most
from hollownode.scenario.format import VERSION, ManifestStep, Scenario
from hollownode.workloads.manifests import read_manifests

FILE_NAME = "scenario.yaml"


@dataclass(slots=True)
class LoadedScenario:
    path: Path
    document: Document
    scenario: Scenario
    profiles: dict[str | int, Profile] = field(default_factory=dict)
    """By the name of each fleet, and by the index of each step that replaces nodes."""
    manifests: dict[str, list[Json]] = field(default_factory=dict)
    """By the file's name, as the steps give it."""

    @property
    def files(self) -> list[Path]:
        named = [*self.manifests, *(fleet.profile for fleet in self.scenario.fleets.values())]
        return [self.path, *(self.path.parent / name for name in named)]

    def fleet_of(self, index: int) -> str:
        """The fleet of a step that needs one."""
        name: str | None = getattr(self.scenario.steps[index].action, "fleet", None)
        return name or next(iter(self.scenario.fleets))

    def path_of(self, index: int, *keys: str) -> KeyPath:
        return "steps", index, next(iter(self.document.values["steps"][index])), *keys

    def refuse(self, mistakes: Sequence[Mistake]) -> None:
        if mistakes:
            raise report(list(dict.fromkeys(mistakes)), [self.document])


def load_scenario(path: Path, overrides: Sequence[str] = ()) -> LoadedScenario:
    """`overrides` change the profile of every fleet. A folder stands for the scenario.yaml in it."""
    try:
        path = path / FILE_NAME if path.is_dir() else path
        with path.open("rb") as file:
            document = read_document(read_at_most(file, MAX_BYTES + 1), str(path), "scenario")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    _check_version(document)
    if blanks := _blank_keys(document):
        raise report(blanks, [document])
    try:
        loaded = LoadedScenario(path, document, Scenario.model_validate(document.values))
    except ValidationError as error:
        raise report([_explained(each) for each in schema_mistakes(error, Scenario)], [document]) from None
    loaded.refuse([*_fleet_mistakes(loaded), *_set_up_mistakes(loaded)])
    loaded.refuse([*_load_profiles(loaded, overrides), *_load_manifests(loaded)])
    return loaded


def _check_version(document: Document) -> None:
    values, version = document.values, document.values.get("version")
    if "kind" in values:
        problem = "this is a Kubernetes object, not a scenario; a scenario applies such files in its steps"
    elif version is None:
        problem = f"version: this key is required; start the file with `version: {VERSION}`"
    elif version != str(VERSION):
        problem = f"version: this release reads scenarios of version {VERSION}, not {version}"
    elif values.keys() & {"extends", "machine", "pools", "nodeInfo"} and "steps" not in values:
        problem = "this is a profile, not a scenario; a scenario names its profiles under `fleets`"
    else:
        return
    raise InputError(f"{document.source}: {problem}")


def _blank_keys(document: Document) -> list[Mistake]:
    """The reader drops them, which would make a fault with a blank `for` last for ever, and an objective vanish."""
    keys = [path for path in document.lines if isinstance(path[-1], str) and "<<" not in path and len(path) > 1]
    blank = [path for path in keys if "set" not in path[:-1] and giver_of(path, [document])[1] == len(path) - 1]
    return [(path, "give this key a value, or take it out") for path in blank if path[-1] != "set"]


def _explained(mistake: Mistake) -> Mistake:
    path, text = mistake
    if path[:1] == ("steps",) and len(path) == 2 and text.startswith("should be a map"):
        return path, f"{text}; a step is a key and a value, as in `sleep: 30s`"
    if path[-2:] == ("wait", "until"):
        return path[:-1], f"{text}; to wait for a set time, use `sleep`"
    return path, text


def _fleet_mistakes(loaded: LoadedScenario) -> list[Mistake]:
    mistakes: list[Mistake] = []
    fleets = loaded.scenario.fleets
    for index, step in enumerate(loaded.scenario.steps):
        if (name := getattr(step.action, "fleet", None)) and name not in fleets:
            mistakes.append((loaded.path_of(index, "fleet"), f"no fleet is named {name!r}. {suggest(name, fleets)}"))
        elif not name and len(fleets) > 1 and (step.scale or step.replace_nodes):
            mistakes.append((loaded.path_of(index, "fleet"), f"say which fleet: {', '.join(fleets)}"))
    return mistakes


def _set_up_mistakes(loaded: LoadedScenario) -> list[Mistake]:
    steps = loaded.scenario.steps
    last = max((index for index, step in enumerate(steps) if step.measure), default=0)
    early = [index for index, step in enumerate(steps[:last]) if step.measure or step.fault or step.restart]
    return [(loaded.path_of(index), "this step cannot come before a `measure: start`") for index in early]


def _load_profiles(loaded: LoadedScenario, overrides: Sequence[str]) -> list[Mistake]:
    fleets, mistakes = loaded.scenario.fleets, list[Mistake]()
    changes = {name: [*as_overrides(fleet.set), *overrides] for name, fleet in fleets.items()}

    def load(key: str | int, name: str, path: KeyPath) -> None:
        try:
            loaded.profiles[key] = load_profile(
                fleets[name].profile, changes[name], fleets[name].instance_type, folder=loaded.path.parent
            )
        except InputError as error:
            mistakes.append((path, str(error)))

    for name in fleets:
        load(name, name, ("fleets", name, "profile"))
    for index, step in enumerate(loaded.scenario.steps):
        if step.replace_nodes and (name := loaded.fleet_of(index)) in loaded.profiles:
            changes[name] += as_overrides(step.replace_nodes.set)
            load(index, name, loaded.path_of(index, "set"))
    return mistakes


def _load_manifests(loaded: LoadedScenario) -> list[Mistake]:
    mistakes: list[Mistake] = []
    for index, step in enumerate(loaded.scenario.steps):
        if isinstance(action := step.action, ManifestStep) and action.file not in loaded.manifests:
            try:
                loaded.manifests[action.file] = read_manifests(loaded.path.parent / Path(action.file).expanduser())
            except InputError as error:
                mistakes.append((loaded.path_of(index), str(error)))
            except (OSError, ValueError, RuntimeError) as error:
                mistakes.append((loaded.path_of(index), f"cannot read it: {getattr(error, 'strerror', error)}"))
    return mistakes
