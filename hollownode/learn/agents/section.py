"""From audit logs to the `agents` section of a profile, and the report on it."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import count, islice

from hollownode.errors import HollownodeError, InputError
from hollownode.kube.names import DNS_LABEL, DNS_NAME, dashed_name
from hollownode.kube.objects import Json
from hollownode.learn.agents.agent import AgentLearner
from hollownode.learn.agents.log_file import LogFile
from hollownode.learn.agents.sharing import LogScrubber
from hollownode.learn.agents.spool import Account, Spool
from hollownode.learn.agents.watches import LONGEST_WATCH
from hollownode.learn.privacy import Anonymiser
from hollownode.profile.loading import load_profile

LEAST_CALLERS = 3
MAX_AGENTS = 100
# With these, the profile stays within the size that can be loaded.
_MAX_TOTAL_ENTRIES, _MAX_TOTAL_TEXT = 2000, 500_000
_MOST_LISTED = 20
_OCCASIONS = {"podStart": "For each pod", "containerStart": "For each container", "podStop": "When a pod stops"}


@dataclass
class LearnedAgents:
    settings: Json = field(default_factory=dict)
    """The keys to add to a profile: `agents` and `kubeProxy`."""
    report: list[str] = field(default_factory=list)
    """Lines for the user. Those that begin with spaces belong to the one before."""


def learn_agents(logs: Sequence[str], anonymiser: Anonymiser, extends: str | None = None) -> LearnedAgents:
    """`logs` are paths, or `-`. The agents take the place of those of the profile that `extends` names."""
    inherited = list(load_profile(extends).agents) if extends else []
    learned = LearnedAgents()
    try:
        with closing(Spool()) as spool:
            _read(logs, spool, learned.report)
            _learn(spool, LogScrubber(spool, anonymiser), inherited, learned)
    except sqlite3.OperationalError as error:
        raise HollownodeError(
            f"cannot sort the log in a temporary file: {error}; set TMPDIR to a larger disk"
        ) from None
    return learned


def _read(logs: Sequence[str], spool: Spool, report: list[str]) -> None:
    files = [LogFile(path) for path in dict.fromkeys(logs)]
    for file in files:
        spool.add(file.events())
    if not any(file.counts["events"] for file in files):
        raise InputError(files[0].problem)
    if not spool.has_reads:
        raise InputError(
            "the audit log has no get, list or watch, which are most of what an agent does. On AKS, export kube-audit "
            "(the AKSAudit table) and not kube-audit-admin; elsewhere, log reads at the level Metadata"
        )
    spool.finish()
    for file in files:
        kinds = {"cut": "cut last line", "broken": "damaged line", "other": "other line"}
        passed = [_counted(file.counts[key], noun) for key, noun in kinds.items() if file.counts[key]]
        read = f"Read {_counted(file.counts['events'], 'event')} from {file.name}"
        read += f", and passed over {' and '.join(passed)}" if passed else ""
        report.append(f"{read}." if file.counts["events"] else f"Skipped: {file.problem}.")


def _learn(spool: Spool, scrubber: LogScrubber, inherited: Collection[str], learned: LearnedAgents) -> None:
    accounts = list(islice(filter(_is_real, spool.accounts(LEAST_CALLERS)), MAX_AGENTS + 1))
    cluster_size = spool.one("SELECT count(DISTINCT name) FROM nodes")
    cluster_size = cluster_size or max((each.callers for each in accounts), default=0)
    agents: Json = {}
    kube_proxy, entries, text = spool.has_kube_proxy, 0, 0
    for at, account in enumerate(accounts):
        if account.name == "kube-proxy":
            kube_proxy = True
            continue
        if at == MAX_AGENTS or entries > _MAX_TOTAL_ENTRIES or text > _MAX_TOTAL_TEXT:
            learned.report.append("The profile is full, so the ServiceAccounts with the fewest pods are left out.")
            break
        learner, name = AgentLearner(spool, account, scrubber), _name(account, {*agents, *inherited})
        if agent := learner.learn(cluster_size):
            agents[name] = agent
            entries += len(agent.get("watches", ())) + len(agent.get("requests", ()))
            text += len(str(agent))
            learned.report += _findings(name, account, agent)
            if not learner.saw_start:
                learned.report.append("  None of its pods is seen to start, so what it does then is not known.")
        else:
            learned.report.append(f"{account.namespace}/{account.name} makes no request that can be modelled.")
        learned.report += _omissions(learner.skipped)
    if kube_proxy:
        learned.settings["kubeProxy"] = True
        learned.report.append("kube-proxy is in the log, so the profile has `kubeProxy: true`.")
    if not agents:
        least = f"no ServiceAccount calls from {LEAST_CALLERS} or more pods or addresses"
        learned.report.append(f"Found no agents in the audit log{'' if accounts else ': ' + least}.")
        return
    learned.settings["agents"] = dict.fromkeys(inherited) | agents
    if (length := spool.end - spool.start) < LONGEST_WATCH:
        learned.report.append(
            f"The log covers {length:.0f} s. One of under ten minutes may miss watches and slow loops."
        )


def _is_real(account: Account) -> bool:
    return bool(DNS_LABEL.fullmatch(account.namespace) and DNS_NAME.fullmatch(account.name))


def _name(account: Account, taken: Collection[str]) -> str:
    stem = dashed_name(account.namespace if account.name == "default" else account.name, 30)
    return next(name for number in count(1) if (name := f"{stem}-{number}" if number > 1 else stem) not in taken)


def _findings(name: str, account: Account, agent: Json) -> Iterator[str]:
    where = f" on {_counted(account.nodes, 'node')}" if account.nodes else ""
    yield f"Agent {name} is {account.namespace}/{account.name}, seen from {account.callers:,} pods{where}:"
    if watches := agent.get("watches"):
        yield f"  Watches {_listed([watch['resource'] for watch in watches])}."
    by_time = defaultdict(list)
    for request in agent.get("requests", ()):
        when = _OCCASIONS.get(request.get("when"))
        every = f" every {request['every']}" if "every" in request else ""
        what = f"{request['verb']} {request.get('resource') or request['path']}{every}"
        by_time[when or ("Repeatedly" if every else "At its start")].append(what)
    yield from (f"  {when}: {_listed(texts)}." for when, texts in by_time.items())
    if "encoding" not in agent:
        yield "  The log does not show the encoding, so JSON is assumed."
    if "daemonSet" not in agent:
        yield "  It is not a DaemonSet on about all nodes, so it runs only if you apply its workload."


def _omissions(skipped: dict[str, str]) -> Iterator[str]:
    by_reason = defaultdict(list)
    for what, reason in sorted(skipped.items()):
        by_reason[reason].append(what[:120])
    yield from (f"  Could not model {_listed(texts)} ({reason})." for reason, texts in by_reason.items())


def _listed(texts: Sequence[str]) -> str:
    more = f" and {len(texts) - _MOST_LISTED:,} more" if texts[_MOST_LISTED:] else ""
    return ", ".join(texts[:_MOST_LISTED]) + more


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
