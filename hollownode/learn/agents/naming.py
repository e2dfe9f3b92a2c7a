"""Puts placeholders for the names in requests, so that the same request of two pods has the same shape."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from hollownode.kube.names import HOSTNAME_LABEL
from hollownode.learn.agents.sample import CallingPod, LoggedCall, RequestShape
from hollownode.learn.agents.selectors import rewrite_selector, spans
from hollownode.learn.agents.spool import Account, Spool
from hollownode.profile.templates import escape

OWN_NAME = "hollow-${fleet}-${index}"
"""Stands for a name that each pod has for itself, and that we cannot derive."""
ANY_NAME = "any-${hex:12}"
"""Stands for names that keep changing."""
POD_NAME = "pod-${hex:12}"
"""Stands for a name that is new for each pod on the node, such as one made of a container's id."""
STAND_INS = (OWN_NAME, ANY_NAME, POD_NAME)
EVENTS = ("events", "events.events.k8s.io")
_MOST_SHARED_NAMES = 20
_MOST_PODS = 20_000
_GENERATED_NAME = re.compile(r".+-[bcdfghjklmnpqrstvwxz2456789]{5}")
_PLACEHOLDER = re.compile(r"\$\{[\w.]+\}")
_NODE_KEYS = ("spec.nodeName", HOSTNAME_LABEL)


def generalise(spool: Spool, account: Account, callers: Sequence[CallingPod]) -> None:
    """Change the `shape` of each call, and set its `pod`."""
    shared = _shared([{call.target for call in caller.calls} for caller in callers])
    for caller in callers:
        names = _CallerNames(spool, account, caller, shared)
        for call in caller.calls:
            names.fill(call)
    _fold_own_pod(account, callers)
    _blur_rare_names(callers)


def _shared(used: Sequence[set[tuple[str, ...]]]) -> set[tuple[str, ...]]:
    counts = Counter(each for one_caller in used for each in one_caller)
    return {each for each, count in counts.items() if count >= max(2, len(used) / 10)}


class _CallerNames:
    def __init__(self, spool: Spool, account: Account, caller: CallingPod, shared: set[tuple[str, ...]]) -> None:
        self._spool, self._account, self._caller, self._shared = spool, account, caller, shared
        query = f"SELECT DISTINCT name, namespace FROM pods WHERE node = ? AND node != '' LIMIT {_MOST_PODS}"
        self._pods: dict[str, str] = dict(spool.rows(query, caller.node))
        for call in caller.calls:
            if call.shape.name and call.shape.namespace and call.shape.name not in self._pods and self._is_pod(call):
                self._pods[call.shape.name] = call.shape.namespace
        self._own = {caller.address: "${self.ip}", caller.node: "${name}", caller.pod: "${self.name}"}
        self._template = lru_cache(4096)(self._find)

    def _is_pod(self, call: LoggedCall) -> bool:
        """For a log that lacks the kubelets' requests."""
        resource, namespace, name = call.target
        if call.target in self._shared or resource in EVENTS or (self._caller.node and self._caller.node in name):
            return False
        node = self._spool.one("SELECT max(node) FROM pods WHERE name = ? AND namespace = ?", name, namespace)
        if node is not None:
            return not (node and self._caller.node)
        return resource == "pods" or (not self._spool.one("SELECT 1 FROM pods WHERE node > ''") and _is_generated(name))

    def _find(self, text: str) -> tuple[str, str]:
        """Return the template, and the name of the pod in it."""
        for start, end in spans(text):
            part = text[start:end]
            if placeholder := self._own.get(part) or (part in self._pods and "${pod.name}"):
                before, after = escape(text[:start]), escape(text[end:])
                if part not in self._own:
                    namespace = re.compile(rf"(?<![a-z0-9]){re.escape(self._pods[part])}(?![a-z0-9])")
                    before, after = (namespace.sub("${pod.namespace}", side) for side in (before, after))
                return before + placeholder + after, "" if part in self._own else part
        return escape(text), ""

    def fill(self, call: LoggedCall) -> None:
        shape = call.shape
        name, pod = (escape(shape.name), "") if shape.resource == "namespaces" else self._template(shape.name)

        def value(key: str, text: str) -> str:
            nonlocal pod
            template, named = ("${name}", "") if key in _NODE_KEYS and text else self._template(text)
            pod = pod or named
            return template

        fields = shape.field_selector and rewrite_selector(shape.field_selector, value, escape)
        labels = shape.label_selector and rewrite_selector(shape.label_selector, value, escape)
        namespace = "${self.namespace}" if shape.namespace == self._account.namespace else escape(shape.namespace)
        if pod:
            # Pods of two namespaces may share a name.
            own_namespace = shape.namespace if shape.resource == "pods" and shape.namespace else self._pods[pod]
            call.pod = (own_namespace, pod)
            namespace = "${pod.namespace}" if shape.namespace == own_namespace else namespace
        if shape.resource in EVENTS and shape.name:
            name = ANY_NAME
        call.shape = shape._replace(namespace=namespace, name=name, field_selector=fields, label_selector=labels)


def _is_generated(name: str) -> bool:
    return bool(_GENERATED_NAME.fullmatch(name))


def _fold_own_pod(account: Account, callers: Sequence[CallingPod]) -> None:
    """An agent that does something for each pod on its node does it for its own pod too."""
    for_pods = {call.shape for caller in callers for call in caller.calls if call.pod}

    @lru_cache(4096)
    def as_for_any_pod(shape: RequestShape) -> RequestShape | None:
        name = shape.name.replace("${self.name}", "${pod.name}")
        if account.namespace in name and name != shape.name:
            name = name.replace(account.namespace, "${pod.namespace}")
        namespaces = (shape.namespace.replace("${self.", "${pod."), shape.namespace)
        shapes = (shape._replace(name=name, namespace=namespace) for namespace in namespaces)
        return next((each for each in shapes if each in for_pods), None)

    for caller in callers:
        for call in caller.calls:
            if "${self.name}" in call.shape.name and (shape := as_for_any_pod(call.shape)):
                call.shape, call.pod = shape, (account.namespace, caller.pod)


def _blur_rare_names(callers: Sequence[CallingPod]) -> None:
    """A name or a selector's value that few pods use is of those pods, and says nothing of the agent."""
    used = [{text for shape in {call.shape for call in each.calls} for text in _texts(shape)} for each in callers]
    shared = _shared(used)
    crowded = Counter(text[:2] for text in shared if "${" not in text[2])
    shared = {text for text in shared if "${" in text[2] or crowded[text[:2]] <= _MOST_SHARED_NAMES}
    rare = [
        [text for text in texts - shared if text[2] not in ("", ANY_NAME) and not _PLACEHOLDER.fullmatch(text[2])]
        for texts in used
    ]
    changing = {place for texts in rare for place, count in Counter(text[:2] for text in texts).items() if count > 1}
    stand_ins = {text: ANY_NAME if text[:2] in changing else OWN_NAME for texts in rare for text in texts}
    for caller in callers:
        shapes = {shape: _blurred(shape, stand_ins) for shape in {call.shape for call in caller.calls}}
        for call in caller.calls:
            call.shape = shapes[call.shape]


def _texts(shape: RequestShape) -> list[tuple[str, ...]]:
    found: list[tuple[str, ...]] = [(shape.resource, "/name", shape.name), ("", "/namespace", shape.namespace)]

    def note(key: str, text: str) -> str:
        found.append((shape.resource, key, text))
        return text

    rewrite_selector(f"{shape.field_selector},{shape.label_selector}", note)
    return found


def _blurred(shape: RequestShape, stand_ins: dict[tuple[str, ...], str]) -> RequestShape:
    def value(key: str, text: str) -> str:
        return stand_ins.get((shape.resource, key, text), text)

    return shape._replace(
        namespace="default" if ("", "/namespace", shape.namespace) in stand_ins else shape.namespace,
        name=value("/name", shape.name),
        field_selector=rewrite_selector(shape.field_selector, value),
        label_selector=rewrite_selector(shape.label_selector, value),
    )
