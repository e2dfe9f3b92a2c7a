"""The `agents` section of a profile: what a pod does through the API. docs/agents.md is its manual."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Discriminator, Field, Tag, model_validator

from hollownode.kube.paths import names_no_object
from hollownode.profile.behaviour import Distribution, Durations, Match
from hollownode.profile.choices import Name, Template
from hollownode.profile.parts import SystemPod
from hollownode.profile.values import TEXT_OR_NUMBER, Duration, Rate, Section, Share

Encoding = Literal["json", "protobuf"]
POD_TRIGGERS = ("podStart", "containerStart", "podStop")
WRITES = ("create", "update", "patch", "delete")
# The apiserver answers these by dialling a node or a pod, and a hollow one's address may be someone's real host.
DIALLING = ("proxy", "log", "exec", "attach", "portforward")
_WORD = r"[a-z0-9](?:[a-z0-9-]*[a-z0-9])?"
_RESOURCE = re.compile(rf"{_WORD}(?:\.{_WORD})*(?:/({_WORD}))?")


def _resource(text: str) -> str:
    if len(text) > 320 or not (match := _RESOURCE.fullmatch(text)):
        raise ValueError(f"{text[:80]!r} is not a resource such as pods, nodes/status or widgets.example.com")
    if match[1] in DIALLING:
        raise ValueError(f"an agent cannot use {match[1]}, as the apiserver would dial a made-up address")
    return text


def _custom_resource(text: str) -> str:
    if "/" in _resource(text) or text.count(".") < 2:
        raise ValueError(f"{text!r} is not a plural and a group, such as widgets.example.com")
    return text


def _path(text: str) -> str:
    if not names_no_object(text):
        raise ValueError(f"{text[:80]!r} is not a path such as /healthz or /version; for objects, give `resource`")
    return text


ResourceName = Annotated[str, AfterValidator(_resource)]
ApiVersion = Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]{0,62}$")]
PageSize = Annotated[int, Field(ge=0, le=10**9)]


class Selection(Section):
    """Which objects are asked for, and in what form."""

    resource: ResourceName | None = None
    """As kubectl names it: `pods`, `nodes/status`, `widgets.example.com`."""
    version: ApiVersion | None = None
    """Left out: the one that the server prefers."""
    namespace: Template = ""
    """Left out: all namespaces for a list or a watch, and otherwise the agent's own."""
    field_selector: Template = ""
    label_selector: Template = ""
    encoding: Encoding | None = None
    """Left out: the agent's."""
    metadata_only: bool = False


class AgentWatch(Selection):
    """An informer: a list, then watches for as long as the agent runs."""

    resource: ResourceName
    cached: bool = True
    """Whether the list asks for resourceVersion=0."""
    page_size: PageSize = 500
    """The list's `limit`, or 0 for none."""
    streaming: bool = False
    """A streaming list in place of the LIST, where the server has them."""
    lists: bool = Field(True, alias="list")
    """With false, it only watches."""
    timeout: Durations = Distribution.parse("5m..10m")
    """How long each watch lasts before the next is opened."""
    duration: Duration | None = Field(None, alias="for")
    """It stops for good after this long."""

    @model_validator(mode="after")
    def _whole_objects(self) -> Self:
        if "/" in self.resource:
            raise ValueError("a subresource cannot be watched")
        if self.streaming and not self.lists:
            raise ValueError("`streaming` is a way to list, so it cannot go with `list: false`")
        return self


class AgentCall(Selection):
    """One request."""

    verb: Literal["get", "list", "create", "update", "patch", "delete"]
    path: Annotated[str, AfterValidator(_path)] | None = None
    """In place of `resource`, for a get of something that is no object, such as /healthz."""
    name: Template = ""
    cached: bool = False
    """Whether a get or a list asks for resourceVersion=0."""
    page_size: PageSize = 0
    """A list's `limit`, or 0 for none."""
    body: dict[str, Any] | list[Any] | None = None
    """The object to create, the patch, or what an update changes. Its keys and texts may have placeholders."""
    patch_type: Literal["merge", "strategic", "json", "apply"] = "merge"

    @model_validator(mode="after")
    def _complete(self) -> Self:
        verb, given = self.verb, self.model_fields_set
        metadata = self.body.get("metadata") if isinstance(self.body, dict) else None
        for mistaken, problem in (
            ((self.path is None) == (self.resource is None), "give either `resource` or `path`"),
            (self.path and verb != "get", "only a get takes a `path`"),
            (self.path and (self.name or self.namespace), "a `path` takes no `name` or `namespace`"),
            (verb == "list" and "/" in (self.resource or ""), "a subresource cannot be listed"),
            (verb == "list" and self.name, "a list takes no `name`; use fieldSelector: metadata.name=NAME"),
            (self.resource and verb not in ("list", "create") and not self.name, f"a {verb} needs a `name`"),
            (verb == "create" and "/" in (self.resource or "") and not self.name, "a subresource needs a `name`"),
            (
                verb != "list" and (self.field_selector or self.label_selector or self.page_size),
                "only a list takes selectors or a `pageSize`",
            ),
            (verb in WRITES and (self.cached or self.metadata_only), "only a read can be `cached` or `metadataOnly`"),
            (verb in ("get", "list", "delete") and self.body is not None, f"a {verb} takes no `body`"),
            (verb == "patch" and self.body is None, "a patch needs a `body`"),
            (verb != "patch" and "patch_type" in given, "only a patch takes a `patchType`"),
            (
                isinstance(self.body, list) != (self.patch_type == "json"),
                "`body` is a list with `patchType: json`, and otherwise a map",
            ),
            (not isinstance(metadata, dict | None), "`body.metadata` should be a map"),
        ):
            if mistaken:
                raise ValueError(problem)
        return self


class AgentRequest(AgentCall):
    """A request, and when it is made. Those with the same `when` and no `every` or `delay` are made in order."""

    when: Literal["start", "podStart", "containerStart", "podStop"] = "start"
    """At the agent's start, or for each pod or container on its node."""
    delay: Durations | None = None
    """How long after that it is first made."""
    every: Annotated[Duration, Field(ge=0.01), TEXT_OR_NUMBER] | None = None
    """Repeats it for as long as the agent, and the pod or container that it is for, runs."""
    jitter: Share = 0
    """Each wait is longer or shorter than `every` by up to this share."""
    host_network_pods: bool = True
    """With false, it is made only for pods that have an address of their own, as by a CNI."""
    once_per: Literal["node", "pod", "name"] | None = None
    """`node` or `pod`: not again when the agent restarts. `name`: only by the first node to come to the object."""
    if_missing: AgentCall | None = None
    """Made next if the answer is 404. Unless it has a `resource` of its own, it is about the same object."""
    if_found: AgentCall | None = None
    """Likewise, if the request succeeds."""

    @model_validator(mode="before")
    @classmethod
    def _share_the_object(cls, values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        same = {key: values[key] for key in ("resource", "version", "namespace", "name") if key in values}
        return values | {
            key: same | call
            for key in ("ifMissing", "ifFound")
            if isinstance(call := values.get(key), dict) and not call.keys() & {"resource", "path"}
        }

    @model_validator(mode="after")
    def _timed(self) -> Self:
        for mistaken, problem in (
            (self.jitter and not self.every, "`jitter` needs `every`"),
            (self.every and self.when == "podStop", "`every` cannot go with podStop"),
            (self.every and self.once_per, "`every` cannot go with `oncePer`"),
            (self.once_per == "pod" and self.when != "podStart", "`oncePer: pod` needs `when: podStart`"),
            (self.once_per == "node" and self.when != "start", "`oncePer: node` needs `when: start`"),
            (self.once_per == "name" and not self.name, "`oncePer: name` needs a `name`"),
            (not self.host_network_pods and self.when == "start", "`hostNetworkPods` needs a `when` that is for pods"),
        ):
            if mistaken:
                raise ValueError(problem)
        return self

    @property
    def calls(self) -> list[AgentCall]:
        return [call for call in (self, self.if_missing, self.if_found) if call]


class CustomResource(Section):
    """Enough to make a CRD that takes any fields."""

    kind: str = Field(pattern=r"^[A-Z][A-Za-z0-9]{0,58}$")
    version: ApiVersion = "v1"
    namespaced: bool = True
    status: bool = False
    """Whether it has a status subresource."""


class AgentSpec(Section):
    """What a pod does through the API, for as long as its container runs."""

    extends: str | None = None
    """A built-in agent. Left out, it is the one of this name, unless `watches` or `requests` are given."""
    description: str = ""
    source: str = ""
    """Where the agent's facts come from."""

    match: Match | None = None
    """The pods that it is."""
    daemon_set: (
        Annotated[
            Annotated[Name, Tag("[text]")] | Annotated[SystemPod, Tag("[choice]")],
            Discriminator(lambda value: "[choice]" if isinstance(value, dict | SystemPod) else "[text]"),
        ]
        | None
    ) = None
    """Where it runs if no pod matches: one of the profile's `daemonSets` by name, or a DaemonSet to bring."""
    custom_resources: dict[Annotated[str, AfterValidator(_custom_resource)], CustomResource] = Field(
        default_factory=dict
    )
    """The CRDs to bring, if the cluster lacks them."""

    user_agent: Template | None = None
    """Left out: the agent's name. Up to its first slash, it is also the field manager."""
    encoding: Encoding = "json"
    """What it asks for. Custom resources come as JSON either way."""
    qps: Annotated[float, Field(ge=0.001)] | None = None
    """Left out: no limit."""
    burst: Annotated[int, Field(ge=1, le=10**9)] | None = None
    """Left out: twice `qps`."""
    read_rate: Rate | None = None
    """The bytes a second at which it reads each answer and watch. Left out: as fast as they come."""
    connection_per_request: bool = False

    watches: tuple[AgentWatch, ...] = Field((), max_length=200)
    requests: tuple[AgentRequest, ...] = Field((), max_length=200)

    @model_validator(mode="after")
    def _limited(self) -> Self:
        if self.burst and not self.qps:
            raise ValueError("`burst` needs `qps`")
        return self

    @property
    def calls(self) -> list[AgentCall]:
        return [call for request in self.requests for call in request.calls]

    def manager(self, name: str) -> str:
        """The field manager that the apiserver takes from the user agent. It is the same on every node."""
        program = (self.user_agent or "").partition("/")[0].strip()
        return program if re.fullmatch(r"[ -~]{1,128}", program) and "${" not in program else name

    @property
    def writes(self) -> bool:
        return any(call.verb in WRITES for call in self.calls)
