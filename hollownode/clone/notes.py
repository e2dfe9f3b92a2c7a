"""Sentences on how a twin differs from its original. They go into the workload too, so they hold no private name."""

from collections import Counter
from collections.abc import Iterator

from hollownode.clone.agents import ClonedAgents
from hollownode.clone.references import GUESSED_BYTES
from hollownode.clone.snapshot import Snapshot


def counted(counts: Counter[str]) -> str:
    return ", ".join(f"{count:,} {_plural(noun) if count != 1 else noun}" for noun, count in counts.items() if count)


def notes_on(snapshot: Snapshot, guessed: Counter[str], lost: Counter[str], agents: ClonedAgents) -> Iterator[str]:
    if snapshot.refused:
        yield f"This user may not list {', '.join(map(_plural, snapshot.refused))}, so they are known only from pods."
    if not snapshot.nodes:
        yield "There are no Nodes to clone, so they are guessed from the pods."
    if not snapshot.pods:
        yield "There are no Pods to go by, so the templates lack whatever webhooks would add."
    if +guessed:
        sizes = f" A guessed ConfigMap or Secret has {GUESSED_BYTES:,} bytes." * bool(
            guessed["ConfigMap"] + guessed["Secret"]
        )
        yield f"Guessed, as pods refer to them: {counted(guessed)}.{sizes}"
    for what, count in sorted(lost.items()):
        yield f"The pods of {counted(Counter(workload=count))} {what}."
    if agents.settings:
        yield f"Agents that make requests as the real ones do: {', '.join(agents.settings)}."
    if agents.unknown:
        yield f"No agent is known for {counted(Counter(DaemonSet=agents.unknown))}; --audit-log can learn them."
    if agents.without_pods:
        yield f"Left out, for want of pods to run in: {counted(Counter(agent=agents.without_pods))} of the audit log."
    if +snapshot.left_out:
        yield f"Left out: {counted(Counter(dict(sorted(snapshot.left_out.items()))))}."
    yield "A twin never has webhooks, custom resources, autoscalers, or the requests of operators and applications."


def _plural(noun: str) -> str:
    return noun[:-1] + "ies" if noun.endswith("y") else noun + ("es" if noun.endswith("s") else "s")
