"""What a play asks of its cluster before it makes anything there."""

from collections.abc import AsyncIterator, Sequence

from hollownode.client.bulk import for_each
from hollownode.client.client import Client
from hollownode.errors import InputError
from hollownode.fleet.claims import list_claims
from hollownode.fleet.cleanup import labelled_nodes
from hollownode.fleet.preflight.selectors import check_selector
from hollownode.kube.objects import Json
from hollownode.kube.resources import (
    DAEMON_SETS,
    DEPLOYMENTS,
    PERSISTENT_VOLUME_CLAIMS,
    POD_DISRUPTION_BUDGETS,
    REPLICA_SETS,
    REPLICATION_CONTROLLERS,
    RESOURCE_QUOTAS,
    SERVICES,
    STATEFUL_SETS,
)
from hollownode.profile.mistakes import Mistake
from hollownode.scenario.format import FaultStep
from hollownode.scenario.plan import ScenarioPlan
from hollownode.scenario.player.objects import PlayObjects
from hollownode.simulation.pod.admission import all_hold
from hollownode.workloads.manifests import items_at, key_of, pod_of

_SELECTING = (SERVICES, POD_DISRUPTION_BUDGETS, DEPLOYMENTS, REPLICA_SETS, STATEFUL_SETS, DAEMON_SETS)


async def check_cluster(plan: ScenarioPlan, client: Client, objects: PlayObjects) -> None:
    loaded, mistakes = plan.loaded, list[Mistake]()
    for name in plan.fleets if plan.cluster else ():
        if await labelled_nodes(client, name) or await list_claims(client, name):
            mistakes.append(
                (("fleets", name), "the cluster has a fleet of this name; rename this one, or clean that up")
            )
    defined = {
        str(each.get("spec", {}).get("group"))
        for planned in plan.steps
        for each in planned.objects
        if each["kind"] == "CustomResourceDefinition" and isinstance(each.get("spec"), dict)
    }
    for index, planned in enumerate(plan.steps):
        applied, path = [] if planned.deletes else planned.objects, loaded.path_of(index)
        for each in {(each["apiVersion"], each["kind"]): each for each in applied}.values():
            # A group that is not there yet may come with an agent or a kubectl step.
            group = each["apiVersion"].rpartition("/")[0]
            unknown = not await objects.locate(each) and group not in defined
            if unknown and ("." not in group or group in objects.discovery.groups):
                mistakes.append((path, f"the cluster does not serve {each['kind']} in {each['apiVersion']}"))
        if isinstance(planned.action, FaultStep) and planned.action.selector:
            try:
                await check_selector(client, planned.action.selector)
            except InputError as error:
                mistakes.append(((*path, "selector"), str(error)))
        if plan.cluster:
            mistakes += [(path, text) for text in await _existing(client, objects, applied)]
            mistakes += [(path, text) async for text in _entangled(client, applied)]
    loaded.refuse(mistakes)


async def _existing(client: Client, objects: PlayObjects, manifests: Sequence[Json]) -> list[str]:
    found = []

    async def look(manifest: Json) -> None:
        if location := await objects.locate(manifest):
            await client.get(location.path)
            found.append(f"{key_of(manifest)} exists, and a play changes nothing that it did not make")

    await for_each(manifests, look)
    return sorted(found)


def _selects(selector: Json, labels: Json) -> bool:
    equal = all(labels.get(key) == value for key, value in selector.get("matchLabels", {}).items())
    return equal and all_hold(selector.get("matchExpressions", ()), labels)


async def _entangled(client: Client, manifests: Sequence[Json]) -> AsyncIterator[str]:
    """Pods in a namespace that was there before must not take others' traffic, quota or claims."""
    with_pods: dict[str, list[tuple[Json, Json]]] = {}
    for manifest in manifests:
        if (pod := pod_of(manifest)) is not None:
            with_pods.setdefault(key_of(manifest).namespace or "default", []).append((manifest, pod))
    for namespace, ours in with_pods.items():
        for quota in await client.metadata(RESOURCE_QUOTAS.within(namespace)):
            yield f"{key_of(ours[0][0])}: its pods would use up the quota {quota['name']}; give it a new namespace"
        for resource in (*_SELECTING, REPLICATION_CONTROLLERS):
            async for other in client.items(resource.within(namespace)):
                selector = other["spec"].get("selector")
                if resource in (SERVICES, REPLICATION_CONTROLLERS):
                    selector = {"matchLabels": selector} if selector else None
                for manifest, pod in ours:
                    if selector is not None and _selects(selector, pod["metadata"]["labels"]):
                        theirs = f"{resource.plural}/{other['metadata']['name']}"
                        yield f"{key_of(manifest)}: its pods would be selected by {theirs}, which is not the play's"
        claims = [each["name"] for each in await client.metadata(PERSISTENT_VOLUME_CLAIMS.within(namespace))]
        for manifest, _ in ours:
            for template in items_at(manifest["spec"], "volumeClaimTemplates"):
                prefix = f"{template['metadata'].get('name')}-{key_of(manifest).name}-"
                for claim in (name for name in claims if name.rstrip("0123456789") == prefix):
                    yield f"{key_of(manifest)}: it would mount the claim {claim}, which is not the play's"
