"""Lays the user's flags over the sandbox's own."""

from collections.abc import Sequence

from hollownode.sandbox.user_flags import UserFlag

# Lists that a user means to add to, and of which the sandbox needs its own entries.
_ADDED_TO = {"enable-admission-plugins", "service-account-key-file", "authorization-always-allow-paths"}
_GATES = "feature-gates"


def merged(ours: Sequence[str], theirs: Sequence[UserFlag]) -> list[str]:
    """Ours are left out rather than overridden, since a component joins the values of a repeated list flag."""
    replaced = {flag.name for flag in theirs} - _ADDED_TO
    if "authorization-config" in replaced:
        replaced.add("authorization-mode")  # the apiserver refuses to have both
    if "NodeRestriction" in _entries(theirs, "disable-admission-plugins"):
        replaced.add("enable-admission-plugins")
    if _only_removes(_entries(theirs, "controllers")):
        replaced.discard("controllers")
    gates = [flag for flag in theirs if flag.name == _GATES and flag.value is not None]
    kept = [argument for argument in ours if _name(argument) not in replaced]
    # The user's come first in a list that has both, as the first mention of a controller decides.
    arguments = [flag.argument for flag in theirs if flag not in gates and flag.value is not None] + kept
    if gates:
        own = [one for argument in ours if _name(argument) == _GATES for one in argument.partition("=")[2].split(",")]
        # `kube:` is the default prefix, and a component refuses gates with and without it together.
        entries = [entry.removeprefix("kube:") for entry in (*own, *_entries(gates, _GATES))]
        arguments.append(f"--{_GATES}={','.join({one.partition('=')[0].strip(): one for one in entries}.values())}")
    return arguments + _bare(theirs)


def runs_controller(flags: Sequence[UserFlag], *names: str) -> bool:
    """Whether the controller manager runs the controller that has these names, which is one of its default ones."""
    entries = _entries(flags, "controllers")
    if mention := next((entry for entry in entries if entry.removeprefix("-") in names), None):
        return not mention.startswith("-")
    return "*" in entries or _only_removes(entries)


def _bare(theirs: Sequence[UserFlag]) -> list[str]:
    """Flags without a value, unless a later one gives it. They go last, so that none takes one of ours as its value."""
    return [flag.argument for flag in {flag.name: flag for flag in theirs}.values() if flag.value is None]


def _only_removes(controllers: list[str]) -> bool:
    return all(entry.startswith("-") for entry in controllers)


def _entries(flags: Sequence[UserFlag], name: str) -> list[str]:
    values = (flag.value or "" for flag in flags if flag.name == name)
    return [entry.strip() for value in values for entry in value.split(",") if entry.strip()]


def _name(argument: str) -> str:
    return argument.removeprefix("--").partition("=")[0]
