"""The profiles and agents that come with hollownode."""

from functools import cache
from pathlib import Path
from typing import Any

from hollownode.profile.document import read_value


def _files(folder: str) -> dict[str, Path]:
    package = Path(__file__).parent.parent
    # A wheel has the folder inside the package, and a checkout has it beside.
    root = package if (package / "profiles").is_dir() else package.parent
    return {path.stem: path for path in sorted((root / folder).glob("*.yaml"), key=lambda path: path.stem)}


@cache
def built_in_profiles() -> dict[str, Path]:
    return _files("profiles")


@cache
def built_in_agents() -> dict[str, Path]:
    return _files("profiles/agents")


@cache
def built_in_agent(name: str) -> dict[str, Any]:
    path = built_in_agents()[name]
    values: dict[str, Any] = read_value(path.read_bytes(), str(path), ("agents", name))[0]
    return values
