"""Puts together the agent of one ServiceAccount."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy

from pydantic import ValidationError

from hollownode.kube.objects import Json
from hollownode.learn.agents.custom_resources import custom_resources
from hollownode.learn.agents.naming import ANY_NAME, generalise
from hollownode.learn.agents.pod_requests import learn_pod_requests
from hollownode.learn.agents.requests import learn_own_requests, take_sequels
from hollownode.learn.agents.runs import runs_of
from hollownode.learn.agents.sample import CallingPod, LoggedCall, RequestShape, load_sample
from hollownode.learn.agents.sharing import LogScrubber
from hollownode.learn.agents.spool import Account, Spool
from hollownode.learn.agents.stand_in import stand_in_daemon_set
from hollownode.learn.agents.visits import adopt_companions
from hollownode.learn.agents.watches import learn_watches
from hollownode.learn.agents.writes import body_of, can_own, objection
from hollownode.profile.agents import WRITES, AgentRequest, AgentWatch
from hollownode.profile.templates import escape, placeholders

MAX_ENTRIES = 200
MAX_SHAPES = 1000
_USES_PROTOBUF = re.compile(r"cilium|calico|felix|typha|aws-ebs-csi|csi-|node-problem-detector", re.IGNORECASE)


class AgentLearner:
    def __init__(self, spool: Spool, account: Account, scrubber: LogScrubber) -> None:
        self._spool, self._account, self._scrubber = spool, account, scrubber
        self._used: set[str] = set()
        self._written: set[tuple[str, str, str]] = set()
        self.skipped: dict[str, str] = {}
        """The kinds of request that are left out, and why."""
        self.saw_start = False

    def learn(self, cluster_size: int) -> Json | None:
        callers = load_sample(self._spool, self._account)
        for caller in callers:
            caller.calls = [call for call in caller.calls if self._was_served(call)]
        generalise(self._spool, self._account, callers)
        self._drop_the_rarest(callers)
        runs = [run for caller in callers for run in runs_of(caller, self._spool.start)]
        self.saw_start = any(run.started for run in runs)
        adopt_companions(self._spool, runs)
        created = {_object(call.shape) for each in callers for call in each.calls if call.shape.verb == "create"}
        existed = {_object(call.shape) for each in callers for call in each.calls if call.code < 300}
        for run in runs:
            run.requests = [call for call in run.requests if self._is_safe(call.shape, created)]
        self._written = {_object(call.shape) for run in runs for call in run.requests if call.shape.verb in WRITES}
        sequels = take_sequels(runs)
        for_pods = sorted(
            learn_pod_requests(self._spool, runs, self.skipped), key=lambda each: (each.settings["when"], each.order)
        )
        own = sorted(learn_own_requests(runs, self.skipped), key=lambda each: ("every" in each.settings, each.order))
        watches = self._entries(AgentWatch, [(*each, {}) for each in learn_watches(runs, self.skipped)])
        requests = self._entries(
            AgentRequest,
            [
                (shape, settings, _with_creation(shape, sequels[shape], existed))
                for _, shape, settings in own + for_pods
            ],
        )
        if not watches and not requests:
            return None
        self._scrubber.account(self._account)
        agent: Json = {"match": {"namespace": self._account.namespace, "serviceAccount": self._account.name}}
        user_agent = _usual_user_agent(callers)
        agent |= {
            "daemonSet": stand_in_daemon_set(self._spool, self._account, callers, cluster_size),
            "customResources": custom_resources(self._spool, callers, self._used),
            "userAgent": self._scrubber.user_agent(user_agent, self._account),
            "encoding": "protobuf" if _USES_PROTOBUF.match(user_agent) else None,
            "watches": watches,
            "requests": requests,
        }
        return {key: value for key, value in agent.items() if value}

    def _was_served(self, call: LoggedCall) -> bool:
        """What was throttled or failed is tried again, and would count twice."""
        if call.code in (401, 403):
            self.skipped[str(call.shape)] = "where the apiserver refused it"
        elif call.code == 414:
            self.skipped[str(call.shape)] = "its URL is too long"
        elif call.code == 404 and call.shape.verb in ("list", "watch"):
            self.skipped[str(call.shape)] = "the cluster did not serve it"
        else:
            return call.code < 400 or call.code in (404, 409)
        return False

    def _drop_the_rarest(self, callers: Sequence[CallingPod]) -> None:
        """Each kind of request is held against every run, so their number must be bounded."""
        counts = Counter(call.shape for caller in callers for call in caller.calls)
        if len(counts) > MAX_SHAPES:
            self.skipped["its rarest requests"] = f"over the limit of {MAX_SHAPES:,} kinds"
            usual = dict(counts.most_common(MAX_SHAPES))
            for caller in callers:
                caller.calls = [call for call in caller.calls if call.shape in usual]

    def _is_safe(self, shape: RequestShape, created: set[tuple[str, str, str]]) -> bool:
        if reason := objection(shape, created):
            self.skipped[f"{shape.verb} of a path" if shape.resource.startswith("/") else str(shape)] = reason
        return not reason

    def _entries(
        self,
        model: type[AgentWatch | AgentRequest],
        found: Sequence[tuple[RequestShape, Json, dict[str, RequestShape]]],
    ) -> list[Json]:
        entries: list[Json] = []
        for shape, settings, sequels in found:
            if len(entries) == MAX_ENTRIES:
                self.skipped[str(shape)] = f"over the limit of {MAX_ENTRIES}"
                continue
            entry = {key: settings[key] for key in settings.keys() & {"when"}} | self._call(shape) | settings
            for key, sequel in sequels.items():
                call = self._call(sequel)
                same = all(call.get(part) == entry.get(part) for part in ("resource", "namespace", "name"))
                entry[key] = {part: call[part] for part in ("verb", "body") if part in call} if same else call
            try:
                model.model_validate(entry)
                names = [each.name for text in _texts(entry) for each in placeholders(text)]
                if "when" not in entry and any(name.startswith("pod.") for name in names):
                    raise ValueError
            except (ValidationError, ValueError):
                self.skipped[str(shape)] = "a profile cannot express it"
            else:
                entries.append(deepcopy(entry))
                self._used.add(shape.resource)
        return entries

    def _call(self, shape: RequestShape) -> Json:
        if shape.resource.startswith("/"):
            return {"verb": "get", "path": shape.resource}
        shape = self._scrubber.shape(shape, _object(shape) in self._written)
        is_default = shape.namespace == "${self.namespace}" and shape.verb not in ("list", "watch")
        call = {
            "verb": shape.verb != "watch" and shape.verb,
            "resource": shape.full_resource,
            "namespace": not is_default and shape.namespace,
            "name": (shape.verb, shape.name) != ("create", ANY_NAME) and shape.name,
            "fieldSelector": shape.field_selector,
            "labelSelector": shape.label_selector,
            "cached": shape.cached,
            "pageSize": shape.page_size,
            "body": body_of(shape),
        }
        return {key: value for key, value in call.items() if value}


def _object(shape: RequestShape) -> tuple[str, str, str]:
    return shape.resource, shape.namespace, shape.name


def _with_creation(
    shape: RequestShape, sequels: dict[str, RequestShape], existed: set[tuple[str, str, str]]
) -> dict[str, RequestShape]:
    """What an agent keeps writing may be older than the log, and would be missing in a new cluster."""
    if (shape.verb in ("update", "patch") or "ifFound" in sequels) and can_own(shape) and _object(shape) in existed:
        return {"ifMissing": RequestShape("create", shape.resource, "", shape.namespace, shape.name)} | sequels
    return sequels


def _texts(entry: Json) -> Iterator[str]:
    for value in entry.values():
        yield from _texts(value) if isinstance(value, dict) else [value] if isinstance(value, str) else ()


def _usual_user_agent(callers: Sequence[CallingPod]) -> str:
    counts: Counter[str] = Counter()
    for caller in callers:
        for text, count in Counter(call.user_agent for call in caller.calls).items():
            text = escape(text)
            for own, placeholder in ((caller.pod, "${self.name}"), (caller.node, "${name}")):
                text = re.sub(rf"(?<![\w{{.]){re.escape(own)}(?![\w}}])", placeholder, text) if own else text
            counts[text] += count
    return min(counts, key=lambda text: (-counts[text], text), default="")
