"""What a step is called in the progress and in the verdict, and how long it is known to take."""

import re
import shlex

from hollownode.fleet.faults import CLEAR
from hollownode.kube.quantity import format_duration
from hollownode.measure.wording import counted
from hollownode.scenario import format as steps


def step_name(action: steps.Action, *, deletes: bool = False) -> str:
    match action:
        case steps.ManifestStep():
            return f"{'delete' if deletes else 'apply'} {action.file}"
        case steps.WaitStep():
            return "wait until ready"
        case steps.FaultStep():
            return _fault_name(action)
        case steps.ScaleStep():
            return f"scale {f'{action.fleet} ' if action.fleet else ''}to {counted(action.nodes, 'node')}"
        case steps.KubectlStep():
            return f"kubectl {shlex.join(_without_values(action.command))}"
        case steps.ChurnStep():
            return f"churn {action.pods_per_second:.3g} pods/s for {duration(action.seconds)}"
        case steps.ReplaceStep():
            share = "all" if action.percent == 100 else f"{action.percent:g}% of the"
            return f"replace {share} nodes{f' of {action.fleet}' if action.fleet else ''}, {action.at_once} at a time"
        case steps.RestartStep():
            return f"restart {action.component.removeprefix('kube-')}"
        case steps.MeasureStep():
            return "start measuring"
        case _:
            return f"sleep {duration(action)}"


def known_seconds(action: steps.Action) -> float | None:
    """None for a step that takes as long as the cluster does."""
    match action:
        case steps.ChurnStep():
            return 0 if action.background else action.seconds
        case steps.FaultStep() | steps.MeasureStep():
            return 0
        case float() | int():
            return action
    return None


def duration(seconds: float) -> str:
    return re.sub(r"(?<=h)0m0s$|(?<=m)0s$", "", format_duration(seconds))


def _fault_name(fault: steps.FaultStep) -> str:
    if fault.kind == CLEAR:
        return "clear faults"
    share = f"{fault.percent:g}% of nodes" if fault.percent else counted(fault.count, "node") if fault.count else ""
    nodes = " in ".join(filter(None, (share, fault.selector, fault.zone, fault.fleet)))
    return f"fault {fault.kind} on {nodes}{f' for {duration(fault.seconds)}' if fault.seconds else ''}"


def _without_values(arguments: tuple[str, ...]) -> list[str]:
    """A flag or a KEY=VALUE may hold a credential, and a report is for passing on."""
    plain = re.compile(r"[\w][\w./-]{0,100}")
    return list(arguments[: next((at for at, word in enumerate(arguments) if not plain.fullmatch(word)), None)])
