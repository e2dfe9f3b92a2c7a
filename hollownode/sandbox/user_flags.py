"""Reads what was typed after --flag."""

import difflib
import os
import re
from dataclasses import dataclass
from pathlib import Path

from hollownode.errors import InputError
from hollownode.sandbox.options import SandboxOptions
from hollownode.sandbox.reserved_flags import why_reserved

CONTROLLERS = ("kube-controller-manager", "kube-scheduler")
COMPONENTS = ("etcd", "kube-apiserver", *CONTROLLERS)
_SPELLINGS = {short: name for name in COMPONENTS for short in (name, name.removeprefix("kube-"))} | {
    "api-server": "kube-apiserver",
    "kcm": "kube-controller-manager",
}
_FORM = re.compile(r"([^:=]+):-{0,2}([A-Za-z0-9][\w.-]*)(?:=(.*))?", re.DOTALL | re.ASCII)
_NAMES_A_PATH = re.compile(
    r"(file|-dir|-path|-manifest|kubeconfig|-certificate|-certificate-authority|-client-key|-filepath-\w+)$"
    r"|^((authentication|authorization|encryption-provider|leader-migration|cloud)-)?config$"
)
_NAMES_A_SECRET = re.compile("token|secret|passw|credential|client-id|claim|key")
_HARMLESS = re.compile(r"true|false|([\d.]+(ms|s|m|h))+|\d{1,5}")


@dataclass(frozen=True, slots=True)
class UserFlag:
    component: str
    name: str
    value: str | None  # None for a boolean flag that is only named

    @property
    def argument(self) -> str:
        return f"--{self.name}" if self.value is None else f"--{self.name}={self.value}"

    @property
    def shareable(self) -> str:
        """As it is typed, but without a file's folder or anything that may be a credential."""
        value = self.value
        if value is None:
            return f"{self.component}:{self.name}"
        if _NAMES_A_PATH.search(self.name):
            value = Path(value).name
        elif "://" in value or "@" in value or (_NAMES_A_SECRET.search(self.name) and not _HARMLESS.fullmatch(value)):
            value = "(hidden)"
        return f"{self.component}:{self.name}={value}"


def parse_flags(options: SandboxOptions) -> list[UserFlag]:
    """Raises InputError for a flag that is malformed, or that the sandbox cannot give up."""
    flags = [_parse(text) for text in options.flags]
    for flag in flags:
        if reason := why_reserved(flag.component, flag.name, options):
            raise InputError(f"--flag {flag.component}:{flag.name} cannot be set, because {reason}")
        if flag.component in CONTROLLERS and not options.controllers:
            raise InputError(f"--flag {flag.component}:{flag.name} is for a component that this sandbox does not run")
        # etcd opens some files only when a client connects, and then it is the apiserver that fails, 20 s later.
        if flag.component == "etcd" and flag.name.endswith("-file") and flag.value and not os.path.exists(flag.value):
            raise InputError(f"--flag etcd:{flag.name} names {flag.value}, which does not exist")
    return flags


def _parse(text: str) -> UserFlag:
    if "\0" in text or not (match := _FORM.fullmatch(text)):
        raise InputError(
            f"--flag {text!r}: write COMPONENT:NAME=VALUE, such as kube-apiserver:max-requests-inflight=200"
        )
    component, name, value = _component(match[1].strip().lower()), match[2], match[3]
    if component != "etcd":
        name = name.replace("_", "-")  # as Kubernetes reads it
    return UserFlag(component, name, value and _with_absolute_paths(name, value))


def _component(typed: str) -> str:
    if typed in _SPELLINGS:
        return _SPELLINGS[typed]
    if typed == "kubelet":
        hint = "a hollow node takes its settings from the profile, as in --set kubelet.nodeStatusMaxImages=10"
    elif close := difflib.get_close_matches(typed, _SPELLINGS, 1, 0.7):
        hint = f"did you mean {_SPELLINGS[close[0]]}?"
    else:
        hint = f"write one of {', '.join(COMPONENTS)}"
    raise InputError(f"--flag cannot pass a flag to {typed!r}; {hint}")


def _with_absolute_paths(name: str, value: str) -> str:
    """The components run in the sandbox's directory, but the user means the current one."""
    if name == "tls-sni-cert-key":
        pair, colon, domains = value.partition(":")
        return ",".join(map(_absolute, pair.split(","))) + colon + domains
    if name == "log-outputs":
        streams = ("default", "stdout", "stderr", "systemd/journal")
        return ",".join(one if one in streams else _absolute(one) for one in value.split(","))
    return _absolute(value) if _NAMES_A_PATH.search(name) and value != "-" else value


def _absolute(path: str) -> str:
    return str(Path(os.path.expanduser(path)).absolute())  # a shell leaves a ~ in the middle of a word alone
