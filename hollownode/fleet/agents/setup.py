"""Brings the DaemonSets, rights, CRDs and DeviceClasses that the fleet's agents need and the cluster lacks."""

import contextlib
import logging
from collections.abc import Iterable

from hollownode.client.client import Client
from hollownode.client.discovery import Discovery
from hollownode.fleet.agents import objects
from hollownode.fleet.agents.crds import bring_crds
from hollownode.fleet.agents.devices import bring_device_classes
from hollownode.fleet.options import Traffic
from hollownode.fleet.preflight.plan import Plan
from hollownode.fleet.shared_objects import NotOursError, apply_daemon_set, apply_ours, is_ours
from hollownode.kube.errors import ForbiddenError, NotFoundError, StatusError
from hollownode.kube.objects import Json
from hollownode.kube.resources import (
    CLUSTER_ROLE_BINDINGS,
    CLUSTER_ROLES,
    CONFIG_MAPS,
    DAEMON_SETS,
    SERVICE_ACCOUNTS,
)
from hollownode.machine.machine import Contribution, Machine
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.system_pods import NAMESPACE
from hollownode.node.shared.agents import Home
from hollownode.profile.agents import AgentSpec
from hollownode.profile.behaviour import Match
from hollownode.profile.faults import GPU_UNHEALTHY, without_count
from hollownode.simulation.pod.admission import Admission, tolerates

log = logging.getLogger(__name__)


class AgentSetup:
    def __init__(self, client: Client, plan: Plan) -> None:
        self._client, self._plan, self._fleet = client, plan, plan.options.fleet
        self._discovery = Discovery(client)
        self._theirs: list[Json] | None = None
        self._homes: dict[str, set[str]] = {}  # by the DaemonSet's name in the profile: the agents that are set up

    async def bring(self) -> None:
        """Set up the agents that we may, note them in the plan, and apply all of the fleet's DaemonSets."""
        _warn_of_idle_gpu_faults(self._plan)
        await bring_device_classes(self._client, self._plan)
        await self._bring_agents()
        await self._apply_daemon_sets()

    async def _bring_agents(self) -> None:
        plan = self._plan
        names = list(dict.fromkeys(name for machine in plan.samples for name in machine.profile.agents))
        if names and plan.options.traffic is Traffic.LIGHT:
            log.info("With --traffic light, agents make no requests: %s.", ", ".join(names))
            return
        for name in names:
            machines = [machine for machine in plan.samples if name in machine.profile.agents]
            try:
                await self._bring(name, machines)
            except (StatusError, NotOursError) as error:
                if isinstance(error, StatusError) and error.code >= 500:
                    raise
                cause = str(error).partition(" is attempting to grant")[0]  # which is followed by pages of rules
                remedy = " docs/cluster.md lists the rights." if isinstance(error, ForbiddenError) else ""
                log.warning("Running without agent %s, which cannot be set up: %s.%s", name, cause, remedy)
                plan.agents_left_out.add(name)
                continue
            await self._record_creations(name, [machine.profile.agents[name] for machine in machines])
        plan.agent_homes = {
            daemon_set["metadata"]["name"]: Home(self._account(base), frozenset(agents))
            for base, agents in self._homes.items()
            for daemon_set in plan.blueprint.daemon_sets(base)
        }

    async def _apply_daemon_sets(self) -> None:
        plan = self._plan
        own = {base for machine in plan.samples for base in machine.profile.daemon_sets}
        for base in dict.fromkeys(base for machine in plan.samples for base in machine.profile.all_daemon_sets):
            if base in own or base in self._homes or plan.options.traffic is Traffic.LIGHT:
                account = self._account(base) if base in self._homes else ""
                for daemon_set in plan.blueprint.daemon_sets(base):
                    await apply_daemon_set(self._client, daemon_set, account, plan.safeguards.strangers)

    def _account(self, daemon_set: str) -> str:
        return f"{daemon_set}-{self._fleet}"

    async def _bring(self, name: str, machines: list[Machine]) -> None:
        specs = [machine.profile.agents[name] for machine in machines]
        bases = {base for machine in machines if (base := machine.profile.daemon_set_of(name))}
        if not bases and all(isinstance(spec.daemon_set, str) for spec in specs):
            return  # the DaemonSet that it runs in was taken out of the profile
        if bases and (theirs := await self._runs_already(name, machines, bases)):
            log.info("Agent %s runs in the pods of the DaemonSet %s.", name, theirs)
            bases = set()
        if bases:
            await self._grant(name, specs, [self._account(base) for base in bases])
        resources = {key: one for spec in specs for key, one in spec.custom_resources.items()}
        if made := await bring_crds(self._client, self._discovery, self._fleet, resources):
            groups = ", ".join(sorted({crd.partition(".")[2] for crd in made}))
            log.info("Made bare CRDs in %s, %d in all, for agent %s.", groups, len(made), name)
        for base in bases:
            self._homes.setdefault(base, set()).add(name)

    async def _runs_already(self, name: str, machines: list[Machine], bases: set[str]) -> str | None:
        """The name of a DaemonSet of the cluster's whose pods will be the agent, unless an earlier run brought ours."""
        if not all(machine.profile.agents[name].match for machine in machines):
            return None
        if self._theirs is None:
            self._theirs = []
            with contextlib.suppress(ForbiddenError):
                self._theirs = [one async for one in self._client.items(DAEMON_SETS)]
        names = {one["metadata"]["name"] for base in bases for one in self._plan.blueprint.daemon_sets(base)}
        if any(is_ours(one["metadata"], self._fleet) and one["metadata"]["name"] in names for one in self._theirs):
            return None
        safe = [self._plan.safeguards.apply(machine) for machine in machines]
        for one in self._theirs:
            if all(_will_run(one, machine.profile.agents[name].match, machine) for machine in safe):
                return "{namespace}/{name}".format_map(one["metadata"])
        return None

    async def _grant(self, name: str, specs: list[AgentSpec], accounts: list[str]) -> None:
        needs = {use for spec in specs for use in objects.uses(spec, self._plan.safeguards.agent_writes)}
        rules = objects.rules(needs, await self._full_names(what for _, what in needs))
        role, binding = objects.role_and_binding(self._fleet, name, rules, accounts)
        await apply_ours(self._client, CLUSTER_ROLES, role)
        for account in accounts:
            made = objects.service_account(self._fleet, account)
            await apply_ours(self._client, SERVICE_ACCOUNTS.within(NAMESPACE), made)
        await apply_ours(self._client, CLUSTER_ROLE_BINDINGS, binding)

    async def _full_names(self, resources: Iterable[str]) -> dict[str, str]:
        found = {name: await self._discovery.find(name) for what in resources if (name := what.partition("/")[0])}
        return {name: served.resource.qualified_name if served else name for name, served in found.items()}

    async def _record_creations(self, name: str, specs: list[AgentSpec]) -> None:
        """`hollownode cleanup` has no profile, so the cluster has to hold what it is to look for."""
        managers = {spec.manager(name) for spec in specs}
        created = {call.resource or "" for spec in specs for call in spec.calls if call.verb == "create"}
        created = {resource for resource in created if "/" not in resource}
        if not created or not self._plan.safeguards.agent_writes:
            return
        maps, record = CONFIG_MAPS.within(NAMESPACE), objects.record_name(self._fleet)
        try:
            data: dict[str, str] = {}
            with contextlib.suppress(NotFoundError):
                data = (await self._client.get(maps.named(record))).get("data", {})
            for resource in (await self._full_names(created)).values():
                data[resource] = "\n".join(sorted(managers.union(data.get(resource, "").splitlines())))
            metadata = {"name": record, "labels": {FLEET_LABEL: self._fleet}}
            made = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data}
            await apply_ours(self._client, maps, made)
        except (ForbiddenError, NotOursError) as error:
            log.warning("What agent %s creates will not be removed with the fleet: %s.", name, error)


def _warn_of_idle_gpu_faults(plan: Plan) -> None:
    rates = (rate for machine in plan.samples for rate in machine.profile.faults)
    if plan.options.adopt or not any(without_count(rate.kind) == GPU_UNHEALTHY for rate in rates):
        return
    if not any(plan.machine(index).has_gpus for index in plan.options.indexes):
        log.warning("The profile's %s fault will never strike, as none of these nodes has GPUs.", GPU_UNHEALTHY)


def _will_run(daemon_set: Json, match: Match | None, machine: Machine) -> bool:
    """Whether the DaemonSet will have a pod on this machine that matches."""
    template, namespace = daemon_set["spec"]["template"], daemon_set["metadata"]["namespace"]
    spec, labels = template["spec"], template["metadata"].get("labels", {})
    account = spec.get("serviceAccountName", "default")
    parts: list[Machine | Contribution] = [machine, *machine.contributions]
    node_labels = {key: value for part in parts for key, value in part.labels.items()}
    taints = [taint for part in parts for taint in part.taints if taint["effect"] != "PreferNoSchedule"]
    return (
        match is not None
        and "deletionTimestamp" not in daemon_set["metadata"]
        and any(match.matches(namespace, labels, account, one["name"], one["image"]) for one in spec["containers"])
        and Admission(machine.name, {}, node_labels).selected(spec)
        and all(tolerates(spec, taint) for taint in taints)
    )
