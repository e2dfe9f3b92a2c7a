"""Finds the most realistic identity that the cluster allows."""

import asyncio
import contextlib
import logging
import re
from collections.abc import Awaitable, Callable
from functools import partial

from hollownode.client.client import Client, decode
from hollownode.client.errors import UnreachableError
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.errors import HollownodeError
from hollownode.fleet.identity.clients import Identities
from hollownode.fleet.options import Identity, Traffic
from hollownode.fleet.preflight.plan import Plan
from hollownode.fleet.shared_objects import bind_problem_detector
from hollownode.kube.errors import ApiError, ConflictError, ForbiddenError, NotFoundError
from hollownode.kube.resources import NODES, SELF_SUBJECT_ACCESS_REVIEWS, SELF_SUBJECT_REVIEWS
from hollownode.node.shared.context import KUBE_PROXY_USER, NODE_USER_PREFIX, PROBLEM_DETECTOR_USER, user_agent

log = logging.getLogger(__name__)
TRIAL_SECONDS = 15
PROBE_USER = "hollownode:probe"
REMEDY = "grant the rights that docs/cluster.md lists"

# (verb, group, resource): a few of each user's rights stand for its whole role.
_SHARED_NEEDS = [
    ("create", "", "nodes"),
    ("patch", "", "nodes/status"),
    ("watch", "", "pods"),
    ("patch", "", "pods/status"),
    ("delete", "", "pods"),
    ("update", "coordination.k8s.io", "leases"),
    ("create", "storage.k8s.io", "csinodes"),
]
_ADD_ON_NEEDS = {PROBLEM_DETECTOR_USER: ("patch", "", "nodes/status"), KUBE_PROXY_USER: ("watch", "", "services")}
_TOLD = {
    Identity.CERTIFICATE: "each node has its own certificate",
    Identity.IMPERSONATE: "each node is impersonated",
    Identity.SHARED: "all nodes use the kubeconfig's user{}, which hides the cost of node authorization and fairness",
}


async def choose_identities(plan: Plan, config: ClusterConfig) -> None:
    """Try identities on the cluster, and put the first that works in the plan."""
    asked, light = plan.options.identity, plan.options.traffic is Traffic.LIGHT
    ways = [Identity.SHARED] if light else list(_TOLD) if asked is Identity.AUTO else [asked]
    async with contextlib.aclosing(_Trial(plan, config)) as trial:
        for plan.node_identity in ways:
            if not (obstacle := await trial.as_node()):
                break
            if len(ways) > 1:
                log.info("--identity %s does not work here: %s.", plan.node_identity, obstacle)
        else:
            raise HollownodeError(f"--identity {plan.node_identity} does not work here: {obstacle}; {REMEDY}")
        told = _TOLD[plan.node_identity].format(f" {trial.user}" if trial.user else "")
        log.info(
            "Identity: %s (%s%s).", plan.node_identity, told, "" if trial.user else "; the server cannot confirm it"
        )
        if plan.node_identity is Identity.SHARED:
            return
        own = plan.node_identity is Identity.CERTIFICATE and trial.identities.signs_anyone
        plan.add_on_identity = Identity.CERTIFICATE if own else Identity.IMPERSONATE
        if obstacle := await trial.as_add_ons():
            plan.add_on_identity = Identity.SHARED
            log.warning("kube-proxy and the problem detector use the kubeconfig's user: %s.", obstacle)


class _Trial:
    """Tries identities against the cluster. Each `as_` method returns why the identity does not work, or None."""

    def __init__(self, plan: Plan, config: ClusterConfig) -> None:
        self._plan, self._config, self.identities = plan, config, Identities(plan, config)
        self.user: str | None = None
        """The user that the apiserver saw in the latest trial."""

    async def aclose(self) -> None:
        await self.identities.close()

    async def as_node(self) -> str | None:
        plan = self._plan
        machine = plan.machine(plan.options.indexes.start)
        user = NODE_USER_PREFIX + machine.name
        if plan.node_identity is Identity.SHARED:
            return await self._obstacle(user, partial(_lacking, _SHARED_NEEDS))
        if plan.node_identity is Identity.CERTIFICATE and self._config.server.scheme == "http":
            return "plain http:// cannot carry a certificate"
        if plan.node_identity is Identity.CERTIFICATE and self.identities.signs_anyone:
            # Use a name that is no node's, so that the audit log shows only a kubelet's requests under a node's name.
            return await self._obstacle(PROBE_USER, way=Identity.CERTIFICATE)

        async def first_request(client: Client) -> None:
            with contextlib.suppress(NotFoundError):  # every version of the kubelet makes this one
                await client.get(NODES.named(machine.name))

        agent = user_agent("kubelet", machine.node_info["kubeletVersion"], machine, plan.server_commit)
        return await self._obstacle(user, first_request, agent)

    async def as_add_ons(self) -> str | None:
        machines = self._plan.samples
        if any(one.profile.kube_proxy for one in machines) and (obstacle := await self._as_add_on(KUBE_PROXY_USER)):
            return obstacle
        if not any(part.per_node for one in machines for part in one.contributions):
            return None
        with contextlib.suppress(ForbiddenError, ConflictError):  # the cluster's owner may have bound it
            await bind_problem_detector(self.identities.json_client, self._plan.options.fleet)
        for _ in range(10):  # a new binding takes a moment to reach the authorizer
            if not (obstacle := await self._as_add_on(PROBLEM_DETECTOR_USER)):
                break
            await asyncio.sleep(0.2)
        return obstacle

    async def _as_add_on(self, user: str) -> str | None:
        return await self._obstacle(user, partial(_lacking, [_ADD_ON_NEEDS[user]]))

    async def _obstacle(
        self,
        user: str,
        attempt: Callable[[Client], Awaitable[str | None]] | None = None,
        agent: str = "hollownode",
        way: Identity | None = None,
    ) -> str | None:
        try:
            async with (
                self.identities.connect(user, agent, use_protobuf=False, way=way) as client,
                asyncio.timeout(TRIAL_SECONDS),
            ):
                # A proxy that ends TLS, or drops the impersonation headers, would pass all requests on as its own.
                self.user = await _who_am_i(client)
                if self.user not in (None, user) and self._plan.node_identity is not Identity.SHARED:
                    return f"the server takes {user} for {self.user}"
                return await attempt(client) if attempt else None
        except TimeoutError:
            return f"no certificate or answer came within {TRIAL_SECONDS} s"
        except UnreachableError:
            raise
        except ApiError as error:
            return str(error)


async def _who_am_i(client: Client) -> str | None:
    """The user that the apiserver sees, or None if it is too old to have SelfSubjectReview."""
    try:
        answer = await client.send("POST", SELF_SUBJECT_REVIEWS.collection(), {})
    except NotFoundError:
        return None
    except ForbiddenError as error:
        if named := re.search(r'User "(.+?)" cannot create resource "selfsubjectreviews"', str(error)):
            return named[1]
        raise
    return str(decode(answer)["status"]["userInfo"]["username"])


async def _lacking(needs: list[tuple[str, str, str]], client: Client) -> str | None:
    lacking = [f"{verb} {resource}" for verb, group, resource in needs if not await _may(client, verb, group, resource)]
    return f"its user may not {', '.join(lacking)}" if lacking else None


async def _may(client: Client, verb: str, group: str, resource: str) -> bool:
    name, _, subresource = resource.partition("/")
    attributes = {"verb": verb, "group": group, "resource": name, "subresource": subresource}
    attributes["namespace"] = "kube-node-lease" if name == "leases" else ""
    review = {"spec": {"resourceAttributes": attributes}}
    answer = await client.send("POST", SELF_SUBJECT_ACCESS_REVIEWS.collection(), review)
    return bool(decode(answer)["status"]["allowed"])
