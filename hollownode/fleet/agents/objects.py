"""The rights and CRDs that an agent needs. Nothing here does I/O."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from hollownode.kube.names import cut_to_label
from hollownode.kube.objects import Json
from hollownode.machine.marks import FLEET_LABEL, PREFIX
from hollownode.machine.system_pods import NAMESPACE
from hollownode.profile.agents import WRITES, AgentSpec, CustomResource

RBAC = "rbac.authorization.k8s.io"
USER_LABEL = PREFIX + "used-by-"
"""Each fleet that uses a CRD or DeviceClass of ours adds a label that starts so."""


def user_label(fleet: str) -> str:
    return PREFIX + cut_to_label(USER_LABEL.removeprefix(PREFIX) + fleet)


def users_of(metadata: Json) -> set[str]:
    return {label for label in metadata.get("labels", {}) if label.startswith(USER_LABEL)}


def record_name(fleet: str) -> str:
    """The ConfigMap that says, for each resource that the fleet's agents create, under which field managers."""
    return f"hollownode-agents-{fleet}"


def uses(agent: AgentSpec, may_write: bool) -> Iterator[tuple[str, str]]:
    """Each verb that it needs, with its resource or path."""
    for watch in agent.watches:
        yield from ((verb, watch.resource) for verb in ("list", "watch"))
    for call in agent.calls:
        what = call.resource or call.path or ""
        if may_write or call.verb not in WRITES:
            yield call.verb, what
            if call.verb == "update":
                yield "get", what.removesuffix("/status")
            elif call.patch_type == "apply" and "/" not in what:
                yield "create", what


def rules(needs: Iterable[tuple[str, str]], full_names: Mapping[str, str]) -> list[Json]:
    """`full_names` gives `deployments.apps` for `deployments`."""
    verbs: dict[str, set[str]] = {}
    for verb, what in needs:
        verbs.setdefault(what, set()).add(verb)
    found = []
    for what in sorted(verbs):
        name, slash, subresource = what.partition("/")
        plural, _, group = full_names.get(name, name).partition(".")
        scope = {"apiGroups": [group], "resources": [plural + slash + subresource]}
        found.append({**(scope if name else {"nonResourceURLs": [what]}), "verbs": sorted(verbs[what])})
    return found


def _labelled(api_version: str, kind: str, name: str, fleet: str, **fields: object) -> Json:
    metadata = {"name": name, "labels": {FLEET_LABEL: fleet}}
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields}


def service_account(fleet: str, name: str) -> Json:
    return _labelled("v1", "ServiceAccount", name, fleet)


def role_and_binding(fleet: str, agent: str, granted: list[Json], accounts: Collection[str]) -> tuple[Json, Json]:
    name = f"hollownode:{fleet}:agent:{agent}"
    subjects = [{"kind": "ServiceAccount", "name": one, "namespace": NAMESPACE} for one in sorted(accounts)]
    reference = {"apiGroup": RBAC, "kind": "ClusterRole", "name": name}
    return (
        _labelled(f"{RBAC}/v1", "ClusterRole", name, fleet, rules=granted),
        _labelled(f"{RBAC}/v1", "ClusterRoleBinding", name, fleet, roleRef=reference, subjects=subjects),
    )


def bare_crd(fleet: str, name: str, resource: CustomResource) -> Json:
    plural, _, group = name.partition(".")
    version = {
        "name": resource.version,
        "served": True,
        "storage": True,
        "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}},
        "subresources": {"status": {}} if resource.status else {},
    }
    spec = {
        "group": group,
        "names": {"plural": plural, "kind": resource.kind},
        "scope": "Namespaced" if resource.namespaced else "Cluster",
        "versions": [version],
    }
    crd = _labelled("apiextensions.k8s.io/v1", "CustomResourceDefinition", name, fleet, spec=spec)
    crd["metadata"]["labels"][user_label(fleet)] = ""
    if f".{group}".endswith((".k8s.io", ".kubernetes.io")):  # the apiserver takes these only with the annotation
        crd["metadata"]["annotations"] = {"api-approved.kubernetes.io": "unapproved, a stand-in made by hollownode"}
    return crd
