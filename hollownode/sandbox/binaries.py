"""Finds the control plane's programs, of the version asked for."""

import logging
import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from hollownode.errors import HollownodeError, InputError
from hollownode.sandbox.install import install, where_to_get

log = logging.getLogger(__name__)
DEFAULT_VERSION = "1.34"

Version = tuple[int, ...]


def find(names: Sequence[str], folder: Path | None, version: str | None) -> dict[str, Path]:
    """Paths by program name, from the first place that has them all in the right version."""
    wanted = parse_version(version) if version else ()
    if folder:
        if problem := _problem(names, str(folder), wanted):
            remedy = where_to_get(_dotted(wanted))
            raise InputError(f"--binaries {folder} {problem}; leave the option out, or {remedy}")
        return _locate(names, str(folder))
    assets = os.environ.get("KUBEBUILDER_ASSETS")
    if assets and (problem := _problem(names, assets, wanted)):
        log.warning("KUBEBUILDER_ASSETS is passed over, as it %s. docs/sandbox.md says what the folder needs.", problem)
    return on_this_machine(names, wanted) or _locate(names, str(install(_dotted(wanted) or DEFAULT_VERSION)))


def on_this_machine(names: Sequence[str], wanted: Version = ()) -> dict[str, Path] | None:
    for variable in ("KUBEBUILDER_ASSETS", "PATH"):
        if (search_path := os.environ.get(variable)) and not _problem(names, search_path, wanted):
            return _locate(names, search_path)
    return None


def parse_version(text: str) -> Version:
    match = re.fullmatch(r"v?(\d{1,3}\.\d{1,3}(?:\.\d{1,3})?)", text.strip())
    if not match:
        raise InputError(f"{text!r} is not a Kubernetes version such as 1.34 or 1.34.3")
    return tuple(map(int, match[1].split(".")))


def version_of(program: Path) -> Version:
    try:
        output = subprocess.run([program, "--version"], capture_output=True, text=True, timeout=60).stdout
    except (OSError, subprocess.TimeoutExpired) as error:
        raise HollownodeError(f"cannot run {program}: {error}") from None
    match = re.search(r"(\d+)\.(\d+)\.(\d+)", output)
    if not match:
        raise HollownodeError(f"`{program} --version` prints no version; name other programs with --binaries")
    return tuple(map(int, match.groups()))


def _problem(names: Sequence[str], search_path: str, wanted: Version) -> str | None:
    found = _locate(names, search_path)
    if missing := [name for name in names if name not in found]:
        return f"lacks {', '.join(missing)}"
    if wanted and (actual := version_of(found["kube-apiserver"]))[: len(wanted)] != wanted:
        return f"holds Kubernetes {_dotted(actual)}, not {_dotted(wanted)}"
    return None


def _locate(names: Sequence[str], search_path: str) -> dict[str, Path]:
    found = {name: shutil.which(name, path=search_path) for name in names}
    return {name: Path(path).absolute() for name, path in found.items() if path}


def _dotted(version: Version) -> str:
    return ".".join(map(str, version))
