"""Prints pip constraints that hold each of our dependencies to the lower bound in pyproject.toml."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def lower_bounds():
    """Versions by package name."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    bounds = {}
    extras = project["optional-dependencies"]
    for requirement in (*project["dependencies"], *extras["sandbox"], *extras["pytest"]):
        match = re.match(r"([\w.-]+)(?:\[.*\])?>=([\w.]+)", requirement)
        assert match, f"{requirement} must begin with a lower bound"
        bounds[match[1]] = match[2]
    return bounds


if __name__ == "__main__":
    for name, version in lower_bounds().items():
        print(f"{name}=={version}")
