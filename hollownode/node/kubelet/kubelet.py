"""One kubelet process, from its start to its exit. It reads all of its initial state from the apiserver."""

import asyncio
import time
import uuid
from collections.abc import Callable, Iterable
from random import Random

from hollownode.client.client import Client
from hollownode.client.protobuf import Encoded, node_gist
from hollownode.client.reflector import Reflector, Store
from hollownode.kube.objects import Json
from hollownode.kube.paths import Resource, field_is
from hollownode.kube.resources import CSI_DRIVERS, NODES, POD_CERTIFICATE_REQUESTS, PODS, RUNTIME_CLASSES, SERVICES
from hollownode.machine.images import Image, ImageStore
from hollownode.machine.machine import Machine
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.node_status import transition_event
from hollownode.node.events import Events
from hollownode.node.kubelet.lease import Lease
from hollownode.node.kubelet.mirror import MirrorPods
from hollownode.node.kubelet.pod_status import StatusWriter
from hollownode.node.kubelet.pods import PodDriver
from hollownode.node.kubelet.registration import (
    AWAITING_CSI_NODE,
    ensure_csi_node,
    outwait_stale_csi_node,
    register,
    wipe_resource_slices,
)
from hollownode.node.kubelet.resource_claims import ResourceClaims
from hollownode.node.kubelet.runtime_classes import RuntimeClasses
from hollownode.node.kubelet.sources import SecretAndConfigMapCache
from hollownode.node.kubelet.stand_in import stand_in_until_signed
from hollownode.node.kubelet.status import NodeStatus
from hollownode.node.kubelet.usage import UsageTracker
from hollownode.node.kubelet.volumes import Volumes
from hollownode.node.refusals import Refusals
from hollownode.node.running_pods import RunningPods
from hollownode.node.shared.context import FleetContext
from hollownode.node.shared.watch import SharedWatch
from hollownode.simulation.pod.addresses import has_copied_cidr, own_ranges
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.manager import PodManager
from hollownode.simulation.pod.sources import EVERY_KEY, Keys
from hollownode.simulation.pod.spec import PodSpec, Source
from hollownode.simulation.timeline import Timeline
from hollownode.tasks import Flag, Tasks

POD_CIDR_WAIT = 15
_random = Random()


def _every_key(pod: PodSpec, source: Source) -> Keys:
    return EVERY_KEY


class Kubelet:
    """Starts the kubelet's loops, and is the store for the watch of its own Node.

    It calls `on_node` with each version of the Node, and with None once the Node is deleted. It is `restarted` if
    this process has run a kubelet for the machine before.
    """

    def __init__(
        self,
        context: FleetContext,
        machine: Machine,
        client: Client,
        tasks: Tasks,
        refusals: Refusals,
        on_node: Callable[[Json | None], None],
        restarted: bool = False,
        running: RunningPods | None = None,
    ) -> None:
        settings, light, now = machine.profile.kubelet, context.light, time.time()
        self._context, self._tasks, self._on_node, self.machine = context, tasks, on_node, machine
        self._refusals, self._running, self._restarted = refusals, running, restarted
        self.client = client if light else client.limited(settings.kube_api_qps, settings.kube_api_burst)
        sends, urgent = settings.events and not light, client.urgent()
        sender = client.limited(settings.event_record_qps, settings.event_burst) if sends else None
        self.events = Events(sender, tasks, "kubelet", machine.name, machine.kubelet)
        images = ImageStore(machine.images, machine.profile.image_sizes)
        self.lease = Lease(urgent, machine.name, settings.node_lease_duration_seconds, refusals)
        self.status = NodeStatus(urgent, machine, images, self.events, refusals)
        sources = SecretAndConfigMapCache(self.client, tasks, machine.kubelet.streaming_lists, self._source_changed)
        self._runtime_classes = RuntimeClasses()
        host = Host(
            machine,
            Timeline(now),
            _random,
            images,
            _every_key if light else sources.lookup,
            own_ranges(context.fleet, machine.index, machine.internal_ips),
            None if light else self._runtime_classes.handlers,
            forgets_probe_results=restarted and not machine.kubelet.keeps_probe_results,
            relist_origin=now + _random.random(),
            on_runtime_change=running.see if running else None,
        )
        self.pods = PodDriver(
            PodManager(host),
            tasks,
            StatusWriter(self.client, tasks, machine.name, light),
            None if light else Volumes(self.client, sources, self.status, self.events, running),
            MirrorPods(self.client, self.status),
            self.status,
            self.events,
            None if light else ResourceClaims(self.client, context.fleet_client, machine),
            context,
            running,
        )
        self.usage = UsageTracker(self.pods, context.usage_watcher)
        self._node_watch: Reflector | None = None
        self._uid = ""  # of our Node, once it is seen or registered
        self._gist: int | None = None  # of the last version of it that the watch brought
        self._heartbeat: asyncio.Task[None] | None = None
        self._awaits_cidr = True
        self.booted = False

    @property
    def ready(self) -> bool:
        """Whether the Node is known to be Ready.

        While the Lease is expired, the node controller may mark the Node without our seeing it. So after an expiry the
        Node watch must hear from the apiserver again.
        """
        lease, watch = self.lease, self._node_watch
        informed = watch is not None and watch.heard_at > lease.lapsed_at
        return self.status.ready and informed and time.monotonic() < lease.expires_at

    def close(self) -> None:
        """Stop what goes on without a task."""
        self.pods.close()
        if light := self._context.light:
            light.nodes.unfollow(self.machine.name)
            light.pods.unfollow(self.machine.name)

    def set_unhealthy_gpus(self, count: int) -> None:
        """What the device plugins report. Admission knows at once, and the Node with its next status."""
        if count != self.status.unhealthy_gpus:
            self.status.unhealthy_gpus = self.pods.manager.admission.unhealthy_gpus = count
            self.status.touch()

    def start_heartbeat(self, *, takeover: bool = False) -> None:
        """In a `takeover`, the Node and its Lease are left from an earlier process."""
        if not self._heartbeat:
            signing = self._context.signing if takeover else None
            loop = self._renew_once_signed(signing) if signing else self.lease.run()
            self._heartbeat = self._tasks.start("Lease loop", loop)

    async def _renew_once_signed(self, signing: Callable[[], bool]) -> None:
        await stand_in_until_signed(self.client, self._context.fleet_client, self.machine, signing)
        await self.lease.run()

    async def boot(self, rebooted_at: float | None) -> bool:
        """Register the Node and start the loops. Returns False if the Node is gone and must not be created."""
        name, light, host = self.machine.name, self._context.light, self.pods.manager.host
        self.events.about_node("Normal", "Starting", "Starting kubelet.")
        self._node_watch = await self._follow(NODES, "metadata.name", self, light.nodes if light else None)
        if not light:
            await self._start_informers()
        # A real kubelet builds its Node three times before it registers, and records these events each time.
        for condition in [one for one in self.status.conditions if one.type != "Ready"] * (
            1 if self.status.stored else 3
        ):
            self.events.about_node("Normal", *transition_event(name, condition))
        self.events.about_node("Normal", "NodeAllocatableEnforced", "Updated Node Allocatable limit across pods")

        if not self._context.ready_at_once and not light and "Ready" not in self.status.overrides:
            self.status.overrides["Ready"] = AWAITING_CSI_NODE
        stored = await register(self.client, self.machine, self.status.wanted({}, time.time()), self._refusals)
        if not stored:
            return False
        self._uid = stored.metadata.uid
        self._see(stored)
        self.start_heartbeat()
        self._take_back((self.status.stored or stored).decode(), rebooted_at)
        if not await ensure_csi_node(self.client, self.machine, self._refusals):
            self._tasks.start("CSINode retry", outwait_stale_csi_node(self.client, self.machine, self._refusals))
        if self.status.overrides.get("Ready") is AWAITING_CSI_NODE:
            del self.status.overrides["Ready"]
        await self.status.sync()
        self._tasks.start("status loop", self.status.run(self.machine.kubelet.polls_node and not light))

        host.network_deadline = time.time() + POD_CIDR_WAIT * self._awaits_cidr
        await self._follow(PODS, "spec.nodeName", self.pods, light.pods if light else None)
        if self.machine.static_pods:
            self._tasks.start("mirror pod loop", self.pods.mirrors.run())
        await self.events.flush(5)
        self.booted = True
        return True

    def replace(self, items: list[Encoded]) -> None:
        self._gist = None
        if items:
            self.update(items[0], False)
        elif self.booted:
            self._on_node(None)

    def update(self, item: Encoded, deleted: bool) -> None:
        before, self._gist = self._gist, None
        if (gist := node_gist(item)) == before and not deleted:  # someone's heartbeat, which gives us nothing to do
            self._gist = gist
            self._see(item)
            return
        node = item.decode("NodeOutline")
        uid = node["metadata"]["uid"]
        if not self._uid:
            if deleted or node["metadata"].get("labels", {}).get(FLEET_LABEL) != self._context.fleet:
                if self._heartbeat:  # the Node of this name is not ours, so its Lease must not be renewed
                    self._heartbeat.cancel()
                    self._heartbeat = None
                return
            self._uid = uid
        if deleted:
            if uid == self._uid:
                self._on_node(None)
            return
        newest = self._see(item)
        if uid != self._uid:
            if newest:  # our Node was deleted while the watch was down, and another has taken its name
                self._on_node(None)
            return
        self._gist = gist
        self.status.touch()
        self._show_pods(node)
        self._on_node(node)

    def _show_pods(self, node: Json) -> None:
        self._awaits_cidr &= not has_copied_cidr(node)
        self.pods.manager.see_node(node)

    def _see(self, node: Encoded) -> bool:
        newest = self.status.see(node)
        if self._running:
            self._running.node = self.status.stored
        return newest

    async def _follow(self, resource: Resource, field: str, store: Store, shared: SharedWatch | None) -> Reflector:
        """Watch the objects whose `field` equals this node's name. Returns after the first list."""
        name, synced = self.machine.name, Flag()
        if shared:
            await shared.follow(name, store, self.client.link, self._tasks)
            return shared.reflector
        reflector = self._reflector(resource, store, field_is(field, name), typed=store is self)
        self._tasks.start(reflector.job, reflector.run(synced.set))
        await synced.wait()
        return reflector

    async def _start_informers(self) -> None:
        served = self._context.served_traits(self.machine)
        reflectors = [
            self._reflector(SERVICES, None, "spec.clusterIP!=None" if served.skips_headless_services else ""),
            self._reflector(CSI_DRIVERS, self.pods.volumes.drivers if self.pods.volumes else None),
            self._reflector(RUNTIME_CLASSES, self._runtime_classes),
        ]
        if served.watches_pod_certificates:
            own = field_is("spec.nodeName", self.machine.name)
            reflectors.append(self._reflector(POD_CERTIFICATE_REQUESTS, None, own))
        for reflector in reflectors:
            self._tasks.start(reflector.job, reflector.run())
        if served.wipes_resource_slices:
            await wipe_resource_slices(self.client, self.machine, takeover=bool(self._uid) and not self._restarted)

    def _reflector(self, resource: Resource, store: Store | None, fields: str = "", typed: bool = True) -> Reflector:
        streaming = self.machine.kubelet.streaming_lists
        return Reflector(self.client, resource, store, fields=fields, typed=typed, streaming=streaming)

    def _source_changed(self, uids: Iterable[str]) -> None:
        with self.pods.acting() as manager:
            manager.await_resync(uids)

    def _take_back(self, node: Json, rebooted_at: float | None) -> None:
        """Restore the machine's images, boot ID and volumes in use from the stored Node, their only record."""
        status, images = node["status"], self.pods.manager.host.images
        known = {image.names[0] for image in self.machine.images}
        for image in status.get("images", ()):
            if image.get("names") and image["names"][0] not in known:
                images.add(Image(tuple(image["names"]), image.get("sizeBytes", 0)), 0)
        if boot_id := status["nodeInfo"]["bootID"]:
            if rebooted_at is not None:
                boot_id = str(uuid.uuid4())
                message = f"Node {self.machine.name} has been rebooted, boot id: {boot_id}"
                self.events.about_node("Warning", "Rebooted", message)
            self.status.set_boot_id(boot_id)
        self.pods.rebooted_at = rebooted_at
        if in_use := status.get("volumesInUse"):
            self.status.volumes_in_use.update(in_use)
            self._tasks.start("release of old volumes", self._drop_volumes(in_use))
        self._show_pods(node)

    async def _drop_volumes(self, names: list[str]) -> None:
        """Release the volumes that the last kubelet reported in use, once the pods have had time to claim theirs."""
        await asyncio.sleep(30)
        self.status.volumes_in_use.subtract(names)
        self.status.touch()
