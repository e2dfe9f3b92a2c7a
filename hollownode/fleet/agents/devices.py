"""The cluster's side of a fleet's DRA drivers: the DeviceClasses, which fleets share, and the removal of slices."""

import contextlib
import logging
from collections.abc import AsyncIterator, Collection
from functools import partial

from hollownode.client.bulk import for_each
from hollownode.client.client import MERGE, Client, decode
from hollownode.errors import InputError
from hollownode.fleet.agents.objects import user_label, users_of
from hollownode.fleet.deletion import delete
from hollownode.fleet.preflight.plan import Plan
from hollownode.kube.errors import ConflictError, ForbiddenError, NotFoundError, StatusError
from hollownode.kube.objects import Json
from hollownode.kube.resources import DEVICE_CLASSES, RESOURCE_SLICES
from hollownode.machine.marks import FLEET_LABEL, PUBLISHER_LABEL
from hollownode.machine.ownership import OUR_MANAGER, created_by_us, published_by
from hollownode.profile.devices import DeviceClassSpec

log = logging.getLogger(__name__)


async def bring_device_classes(client: Client, plan: Plan) -> None:
    """Create the classes that the cluster lacks, and tell the user if it cannot have devices at all."""
    profiles = [machine.profile for machine in plan.samples]
    classes = {name: spec for profile in profiles for name, spec in profile.device_classes.items()}
    if not classes and not any(profile.dra_drivers for profile in profiles):
        return
    try:
        with contextlib.suppress(ForbiddenError):
            await client.get(DEVICE_CLASSES.collection(limit=1))
    except NotFoundError:
        log.warning(
            "Running without DRA devices: this apiserver, %s, does not serve %s, which came with Kubernetes 1.34.",
            plan.server_version,
            DEVICE_CLASSES.api_version,
        )
        return
    for name, spec in classes.items():
        try:
            await _bring(client, plan.options.fleet, name, spec)
        except ForbiddenError as error:
            log.warning("The DeviceClass %s cannot be set up: %s. docs/cluster.md lists the rights.", name, error)
        except StatusError as error:
            if error.code != 422:
                raise
            raise InputError(f"deviceClasses.{name}: {error}") from None


async def _bring(client: Client, fleet: str, name: str, spec: DeviceClassSpec) -> None:
    mark, path = user_label(fleet), DEVICE_CLASSES.named(name)
    selectors = [{"cel": {"expression": expression}} for expression in spec.selectors]
    wanted = {
        "apiVersion": DEVICE_CLASSES.api_version,
        "kind": "DeviceClass",
        "metadata": {"name": name, "labels": {FLEET_LABEL: fleet, mark: ""}},
        "spec": {"selectors": selectors, "extendedResourceName": spec.extended_resource_name},
    }
    while True:
        with contextlib.suppress(NotFoundError):  # which the patch meets too, if the last fleet has just ended
            stored = await client.get(path)
            if created_by_us(stored["metadata"]):
                if stored["spec"].get("selectors", []) != selectors:
                    log.warning(
                        "The DeviceClass %s exists with other selectors than the profile's, and stays so.", name
                    )
                if mark not in stored["metadata"]["labels"]:
                    await client.patch(path, {"metadata": {"labels": {mark: ""}}}, MERGE)
            return
        with contextlib.suppress(ConflictError):  # another process was first
            await client.send("POST", DEVICE_CLASSES.collection(), wanted)
            return


async def remove_device_classes(client: Client, fleet: str) -> None:
    """Call it when no node of the fleet runs any more."""
    with contextlib.suppress(ForbiddenError, NotFoundError):  # either way, we cannot have made any
        for stored in [one async for one in client.items(DEVICE_CLASSES, labelSelector=user_label(fleet))]:
            if created_by_us(stored["metadata"]):
                with contextlib.suppress(NotFoundError):
                    await _leave(client, fleet, stored["metadata"])


async def _leave(client: Client, fleet: str, metadata: Json) -> None:
    """Delete the class, unless another fleet uses it or someone has made it their own."""
    mark, path = user_label(fleet), DEVICE_CLASSES.named(metadata["name"])
    if metadata.get("generation", 1) > 1 or {entry["manager"] for entry in metadata["managedFields"]} != {OUR_MANAGER}:
        log.warning("The DeviceClass %s stays, as someone has changed it.", metadata["name"])
        await client.patch(path, {"metadata": {"labels": {mark: None, FLEET_LABEL: None}}}, MERGE)
        return
    if users_of(metadata) != {mark}:  # of two fleets that end together, the second to leave sees no user in its answer
        metadata = decode(await client.patch(path, {"metadata": {"labels": {mark: None}}}, MERGE))["metadata"]
    if users_of(metadata) <= {mark}:
        await delete(client, DEVICE_CLASSES, metadata)


async def our_slices(client: Client, fleet: str | None) -> AsyncIterator[Json]:
    """The slices of this fleet, or of any. There are none if the server has no such API or we may not list them."""
    selector = f"{PUBLISHER_LABEL}={fleet}" if fleet else PUBLISHER_LABEL
    with contextlib.suppress(ForbiddenError, NotFoundError):
        async for one in client.items(RESOURCE_SLICES, labelSelector=selector, limit="100"):
            if published_by(one["metadata"], fleet or one["metadata"]["labels"][PUBLISHER_LABEL]):
                yield one


async def remove_slices(client: Client, fleet: str, nodes: Collection[str] | None) -> None:
    """Delete the fleet's slices for these nodes, or for all. An adopted Node stays, so no garbage collector would."""
    slices = [
        {key: one["metadata"][key] for key in ("name", "uid")}
        async for one in our_slices(client, fleet)
        if nodes is None or one["spec"].get("nodeName") in nodes
    ]
    try:
        await for_each(slices, partial(delete, client, RESOURCE_SLICES))
    except ForbiddenError as error:
        log.warning("The fleet's ResourceSlices stay until their Nodes are deleted: %s.", error)
