"""How far to trust a result: whether we or this machine were the bottleneck, and what is not simulated."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from hollownode.measure.wording import as_sentence, listed, sandbox_options
from hollownode.scenario.report import phrases
from hollownode.scenario.result import PlayResult, SizeResult


class Omission(NamedTuple):
    subject: str
    sentence: str


_OF_HOLLOW_NODES = (
    Omission(
        "containers",
        "No container runs, so operators and applications in pods make no calls, apart from the profile's agents.",
    ),
    Omission("busy nodes", "Pods start as fast as on a quiet machine, and the profile sets how long a pull takes."),
    Omission("the pod network", "There is no pod network, so nothing here says whether Services or DNS would work."),
)
_OF_A_SANDBOX = (
    Omission(
        "your control plane's machines",
        "The control plane is one apiserver and one etcd, which share this machine with the nodes. Yours has other "
        "machines, disks and flags, so trust the change between sizes more than the figures themselves.",
    ),
    Omission("network delay", "Calls go over loopback, with no network delay and no load balancer."),
    Omission("your webhooks", "Your cluster's webhooks, operators and other clients are absent."),
)
_OF_A_CLUSTER = (
    Omission(
        "the nodes' own network",
        "The control plane is real, but every node reaches it from this machine, over one network path.",
    ),
)


def omissions(result: PlayResult) -> tuple[Omission, ...]:
    if not result.played:
        return ()
    runs = [size.measurement for size in result.sizes if size.measurement]
    return _OF_HOLLOW_NODES + (() if not runs else _OF_A_SANDBOX if runs[0].sandbox else _OF_A_CLUSTER)


def bottlenecks(result: PlayResult) -> list[str]:
    return _by_size(result, lambda size: size.bottlenecks)


def failures(result: PlayResult, but_for: SizeResult | None = None) -> list[str]:
    def failure(size: SizeResult) -> Iterable[str]:
        if size.failure and size is not but_for:
            what = f"{phrases.step_name(size, len(size.steps))} failed" if size.steps else "the fleets did not start"
            yield f"{what}: {size.failure}"

    return _by_size(result, failure)


def facts(result: PlayResult) -> list[str]:
    """How busy we were, and what else limits the result."""

    def of(size: SizeResult) -> Iterable[str]:
        if not result.played:
            yield "a measurement does not tell whether the nodes were real, nor whether their machines kept up"
        elif size.steps:
            yield size.headroom or "whether hollownode or this machine was the bottleneck was not watched"
        yield from size.notes
        if run := size.measurement:
            yield from run.notes
            if not run.complete:
                yield "the apiserver's counters miss part of the run, so totals are too low"
            if options := sandbox_options(run):
                yield f"the sandbox ran with {options}"
            if run.sandbox and run.sandbox.fast_timers:
                yield "with fast timers, the control plane reacts to a lost node sooner than a real one does"

    return _by_size(result, of)


def _by_size(result: PlayResult, texts: Callable[[SizeResult], Iterable[str]]) -> list[str]:
    """Each sentence once. Those that are not about all sizes are gathered under the sizes that they are about."""
    found, partial = defaultdict(list), defaultdict(list)
    for size in phrases.in_order(result):
        for text in dict.fromkeys(filter(None, texts(size))):
            found[as_sentence(text)].append(phrases.times(size.times))
    for text, sizes in found.items():
        if len(sizes) < len(result.sizes):
            partial[listed(sizes)].append(text)
    general = [text for text, sizes in found.items() if len(sizes) >= len(result.sizes)]
    return [f"At {sizes}: {' '.join(sentences)}" for sizes, sentences in partial.items()] + general
