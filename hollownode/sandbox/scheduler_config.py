"""The user's scheduler configuration, pointed at the sandbox.

Given a configuration file, kube-scheduler ignores --kubeconfig and the flags for its request rate. With no kubeconfig
in the file it would look for a pod's credentials, so it gets a copy that names ours.
"""

import hashlib
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from hollownode.errors import InputError
from hollownode.profile.document import yaml_problem
from hollownode.reading import read_at_most
from hollownode.sandbox.flags import BURST, QPS
from hollownode.sandbox.user_flags import UserFlag

log = logging.getLogger(__name__)
FILE = "kube-scheduler.yaml"
_KUBECONFIG = "kube-scheduler.conf"
_MAX_BYTES = 2**20
_HEADER = {"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration"}
# The flags that the scheduler ignores beside a file, and their places in it.
_MOVED = {
    "kube-api-qps": ("clientConnection", "qps"),
    "kube-api-burst": ("clientConnection", "burst"),
    "kube-api-content-type": ("clientConnection", "contentType"),
    "profiling": (None, "enableProfiling"),
    "contention-profiling": (None, "enableContentionProfiling"),
}


@dataclass(frozen=True, slots=True)
class SchedulerConfig:
    text: str

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:8]

    def arguments(self, merged: Sequence[str], theirs: Sequence[UserFlag]) -> list[str]:
        """--leader-elect does override the file, so the sandbox's default for it is in the copy instead."""
        dropped = {"--config"} | (set() if any(flag.name == "leader-elect" for flag in theirs) else {"--leader-elect"})
        return [f"--config={FILE}", *(one for one in merged if one.partition("=")[0] not in dropped)]


def read_scheduler_config(flags: Sequence[UserFlag]) -> SchedulerConfig | None:
    values = {flag.name: flag.value for flag in flags if flag.component == "kube-scheduler"}
    if "config" not in values:
        return None
    if not (path := values["config"]):
        raise InputError("--flag kube-scheduler:config needs a file, as in kube-scheduler:config=scheduler.yaml")
    config: dict[str, Any] = _HEADER | _load(Path(path))
    for section, defaults in (
        ("clientConnection", {"qps": QPS, "burst": BURST}),
        ("leaderElection", {"leaderElect": False}),
    ):
        if not isinstance(given := config.get(section) or {}, dict):
            raise InputError(f"the scheduler's configuration {path} must have a map under {section}")
        config[section] = defaults | given
    if other := config["clientConnection"].get("kubeconfig"):
        log.warning("The scheduler uses the sandbox's kubeconfig, not the %s that %s names.", other, path)
    config["clientConnection"]["kubeconfig"] = _KUBECONFIG
    for name, (parent, key) in _MOVED.items():
        if name in values:
            (config[parent] if parent else config)[key] = _typed(values[name])
    return SchedulerConfig(yaml.safe_dump(config, sort_keys=False))


def _load(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = read_at_most(file, _MAX_BYTES + 1)
        config = yaml.safe_load(data) if len(data) <= _MAX_BYTES else None
    except OSError as error:
        raise InputError(f"cannot read the scheduler's configuration {path}: {error.strerror}") from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        place = ""
        if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
            place = f" at line {error.problem_mark.line + 1}: {yaml_problem(error)}"
        raise InputError(f"the scheduler's configuration {path} is not one valid YAML document{place}") from None
    if not isinstance(config, dict):
        raise InputError(f"{path} is not a KubeSchedulerConfiguration, which is a map with keys such as profiles")
    return config


def _typed(value: str | None) -> object:
    """A flag's value as the file spells it. The scheduler still gets the flag, and so rejects a bad value itself."""
    if value is None or value.lower() in ("true", "false"):
        return value is None or value.lower() == "true"
    try:
        return int(value) if value.isdecimal() else float(value)
    except ValueError:
        return value
