"""Gives DaemonSets their agents in the profile, and the rights for those in the workload."""

from collections.abc import Iterator
from functools import cache

from hollownode.clone.learned_agents import disguised_agent
from hollownode.clone.pod_groups import containers_of
from hollownode.clone.pseudonyms import Pseudonyms
from hollownode.clone.snapshot import Snapshot
from hollownode.clone.workload import ClonedWorkload
from hollownode.fleet.agents.objects import RBAC, rules, uses
from hollownode.inventory.comparison import repository
from hollownode.kube.objects import Json
from hollownode.profile.agents import AgentSpec
from hollownode.profile.built_in import built_in_agent, built_in_agents

MAX_AGENTS = 100
_TOKEN_PATH = "/var/run/secrets/kubernetes.io/serviceaccount"
_VAGUE = ("node", "agent", "operator")


class ClonedAgents:
    def __init__(self, snapshot: Snapshot, names: Pseudonyms, learned: Json) -> None:
        """`learned` has the agents of an audit log, undisguised."""
        self._names = names
        self._learned = {(one["match"]["namespace"], one["match"]["serviceAccount"]): one for one in learned.values()}
        self._given: dict[tuple[str, str], str] = {}  # the learned agents' names in the twin
        self._has_typha = any("typha" in key.name for key in snapshot.of_kind("Deployment"))
        self._accounts: dict[str, set[tuple[str, str]]] = {}
        self.settings: Json = {}
        """The profile's `agents`."""
        self.unknown = 0
        """How many DaemonSets have none."""

    def add(self, workload: ClonedWorkload) -> None:
        spec, namespace = workload.template.spec, workload.key.namespace
        account, is_daemon = (namespace, spec.get("serviceAccountName", "default")), workload.key.kind == "DaemonSet"
        found = self._recognised(workload) if is_daemon and workload.pods else None
        if len(self.settings) >= MAX_AGENTS or workload.finished or not (found or account in self._learned):
            self.unknown += is_daemon and bool(workload.pods) and not is_kube_proxy(spec)
            return
        _give_token(workload)
        match = {
            "namespace": self._names.name(namespace),
            "serviceAccount": self._names.name(spec["serviceAccountName"]),
        }
        if found:
            self._learned.pop(account, None)
            name = self._free_name(found[0])
            labels = workload.obj["spec"]["selector"].get("matchLabels", {})
            match |= {"container": self._names.name(found[1])}
            disguised = {self._names.key(key): self._names.name(value) for key, value in labels.items()}
            self.settings[name] = {"extends": found[0], "match": match | {"labels": disguised}}
        elif not (name := self._given.get(account, "")):
            name = self._given[account] = self._free_name("learned")
            self.settings[name] = {"match": match} | disguised_agent(self._learned[account], self._names)
        self._accounts.setdefault(name, set()).add((match["namespace"], match["serviceAccount"]))
        workload.remark = f"{workload.remark} It runs the profile's agent {name}.".lstrip()

    def add_stand_ins(self) -> None:
        """Let the fleet bring a DaemonSet for each learned agent that has none in the workload."""
        for account, agent in self._learned.items():
            if account not in self._given and "daemonSet" in agent and len(self.settings) < MAX_AGENTS:
                name = self._given[account] = self._free_name("learned")
                self.settings[name] = {"daemonSet": agent["daemonSet"]} | disguised_agent(agent, self._names)

    @property
    def without_pods(self) -> int:
        """How many learned agents belong to no workload."""
        return len(self._learned.keys() - self._given.keys())

    def rights(self) -> Iterator[Json]:
        """Already disguised."""
        for name, accounts in self._accounts.items():
            agent = self.settings[name]
            spec = _built_in(agent["extends"]) if "extends" in agent else AgentSpec.model_validate(agent)
            head = {"apiVersion": f"{RBAC}/v1", "kind": "ClusterRole", "metadata": {"name": f"hollownode-twin:{name}"}}
            yield head | {"rules": rules(uses(spec, may_write=True), {})}
            yield head | {
                "kind": "ClusterRoleBinding",
                "roleRef": {"apiGroup": RBAC, "kind": "ClusterRole", "name": f"hollownode-twin:{name}"},
                "subjects": [
                    {"kind": "ServiceAccount", "namespace": one, "name": own} for one, own in sorted(accounts)
                ],
            }

    def _recognised(self, workload: ClonedWorkload) -> tuple[str, str] | None:
        """The built-in agent and its container, by its image or else by its chart's labels."""
        containers, labels = workload.template.spec["containers"], workload.template.labels
        agents = [name for name in built_in_agents() if name != ("calico" if self._has_typha else "calico-typha")]
        for name, container in ((name, container) for name in agents for container in containers):
            daemon_set = _built_in(name).daemon_set
            own = (
                next(iter(daemon_set.containers.values())).image
                if daemon_set and not isinstance(daemon_set, str)
                else ""
            )
            if _program(container["image"]) == _program(own):
                return name, container["name"]
        for name, container in ((name, container) for name in agents for container in containers):
            match = _built_in(name).match
            if match and match.matches(workload.key.namespace, labels, "", container["name"], container["image"]):
                return name, container["name"]
        return None

    def _free_name(self, stem: str) -> str:
        names = (f"{stem}-{number}" if number > 1 else stem for number in range(1, MAX_AGENTS + 2))
        return next(name for name in names if name not in self.settings)


def is_kube_proxy(spec: Json) -> bool:
    return any(_program(one["image"]).removesuffix("-amd64") == "kube-proxy" for one in spec["containers"])


@cache
def _built_in(name: str) -> AgentSpec:
    return AgentSpec.model_validate(built_in_agent(name))


def _program(image: str) -> str:
    """What is left of an image's name in any mirror."""
    *_, folder, name = "", "", *repository(image).split("/")
    return f"{folder}/{name}" if name in _VAGUE else name


def _give_token(workload: ClonedWorkload) -> None:
    """The rights must not go to a `default` ServiceAccount, which real pods may use too."""
    spec = workload.template.spec
    if spec.get("serviceAccountName", "default") in ("default", ""):
        spec["serviceAccountName"] = "agent"
    spec["automountServiceAccountToken"] = True
    for container in containers_of(spec):
        container["volumeMounts"] = [
            one for one in container.get("volumeMounts", ()) if one.get("mountPath") != _TOKEN_PATH
        ]
