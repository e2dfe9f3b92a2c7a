"""Watches a cluster from `begin` to `finish`, and puts the measurement together."""

import asyncio
import contextlib
import copy
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import NoReturn, Self

from hollownode.client.client import REQUEST_TIMEOUT, Client
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.client.protobuf import Encoded
from hollownode.client.reflector import Reflector, Store, WatchStyle
from hollownode.errors import HollownodeError
from hollownode.kube.errors import ApiError, ForbiddenError, StatusError
from hollownode.kube.objects import Json
from hollownode.kube.resources import EVENTS, NODES, PODS
from hollownode.measure import apiservers, components, counters
from hollownode.measure.census import SizeSampler, count_workloads
from hollownode.measure.estimates import timing
from hollownode.measure.measurement import Call, Measurement
from hollownode.measure.probe import Probe
from hollownode.measure.reader import MeasuringClient, OwnTraffic
from hollownode.measure.sandbox_settings import read_settings
from hollownode.measure.slo_startup import SloStartups
from hollownode.measure.startup import Startups
from hollownode.measure.timeline import CallTimeline
from hollownode.measure.wording import counted

SCRAPE_INTERVAL = 5
_SHORTEST_PERIOD = 2


class MeasurementRecorder:
    def __init__(
        self, config: ClusterConfig, pod_stores: Sequence[Store] = (), in_slo: Callable[[Json], bool] = lambda _: True
    ) -> None:
        """The `pod_stores` are fed by our watch of all pods. `in_slo` says by a pod's labels whether it is judged."""
        self._ledger, self._turn = OwnTraffic(), asyncio.Lock()
        self._json, self._protobuf, self._watcher = (
            MeasuringClient(config, self._ledger, use_protobuf=w) for w in (False, True, True)
        )
        self._sandbox = config.sandbox
        self._static_pods = components.StaticPods(self._json)
        self._apiservers = apiservers.Apiservers(lambda: MeasuringClient(config, self._ledger))
        self._probe, self._startups = Probe(self._protobuf, self._turn), Startups()
        self.slo_startups = SloStartups(in_slo)
        self._pod_stores = _Stores([self._startups, self.slo_startups, *pod_stores])
        self._node_sizes = SizeSampler(self._json, NODES, "Node")
        self._pod_sizes = SizeSampler(self._json, PODS, "Pod", fieldSelector="status.phase=Running")
        self._objects: dict[str, int] = {}
        self._notes: list[str] = []
        self._watching: list[asyncio.Task[NoReturn]] = []
        self._polling: list[asyncio.Task[NoReturn]] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await _stop([*self._polling, *self._watching])
        for client in (self._json, self._protobuf, self._watcher, self._apiservers):
            await client.close()

    def reader(self, *, use_protobuf: bool) -> Client:
        """A client whose reads are left out of the measurement."""
        return self._watcher if use_protobuf else self._json

    @property
    def began(self) -> float:
        """On the monotonic clock."""
        return self._began

    async def begin(self) -> None:
        self._version = str((await self._json.get("/version")).get("gitVersion", ""))
        self._settings = read_settings(self._sandbox)  # now, since a sandbox that stops takes them along
        try:
            await self._probe.list_nodes()
        except ForbiddenError as error:
            raise HollownodeError(f"{error}; measuring needs to read nodes, pods and /metrics") from None
        await self._watch_pods()
        if not self._sandbox:
            await self._static_pods.discover()
        await self._take_census()
        try:
            await self._apiservers.discover()
        except StatusError as error:
            self._notes.append(f"the apiserver's /metrics cannot be read ({error}), so calls and watches are missing")
        await self.start_afresh()
        self._polling = [
            asyncio.create_task(self._probe.run(), name="the latency probe"),
            asyncio.create_task(self._keep_sampling(), name="the sampling loop"),
        ]

    async def start_afresh(self) -> None:
        """The measurement starts now, and has nothing that was gathered before."""
        async with self._turn:
            reached = await self._apiservers.begin()
            self._ledger.reset()
            self._histories: defaultdict[str, components.History] = defaultdict(components.History)
            self._watches: defaultdict[str, float] = defaultdict(float)
            self._watch_rounds, self._timeline = 0, CallTimeline()
            for samples in (*self._probe.samples.values(), *self._startups.samples.values()):
                samples.clear()
            self.slo_startups.forget()
            self._startups.lists, self._probe.failures = min(1, self._startups.lists), 0
            self._started = datetime.now(UTC)
            self._began = max((process.last.at for process in reached), default=time.monotonic())
            await self._sample(self._began, reached)

    async def finish(self) -> None:
        """Take the last scrape. If this is cancelled, the measurement ends at the one before."""
        async with self._turn:  # so that none of our requests is cancelled when only one side has counted it
            await _stop(self._polling)
        await self._sample(time.monotonic(), await self._apiservers.finish())
        await self._take_census(final=True)
        with contextlib.suppress(ApiError):
            self._objects = await count_workloads(self._json)

    async def _watch_pods(self) -> None:
        try:
            await self._protobuf.request("GET", PODS.collection(limit=1))
        except ForbiddenError as error:
            self._notes.append(f"pods cannot be read ({error}), so their sizes and start-up latency are missing")
            return
        synced = asyncio.Event()
        reflector = Reflector(self._watcher, PODS, self._pod_stores)
        self._watching = [asyncio.create_task(reflector.run(synced.set), name=f"the {reflector.job}")]
        await self._watch_pulls()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(synced.wait(), REQUEST_TIMEOUT)

    async def _watch_pulls(self) -> None:
        try:
            await self._protobuf.request("GET", EVENTS.collection(limit=1))
        except ForbiddenError as error:
            self._notes.append(f"events cannot be read ({error}), so pod start-up includes image pulls")
            return
        style = WatchStyle(only_changes=True)
        for fields in ("reason=Pulling", "reason=Pulled"):
            reflector = Reflector(self._watcher, EVENTS, self.slo_startups.pulls, fields=fields, style=style)
            self._watching.append(asyncio.create_task(reflector.run(), name=f"the {reflector.job}"))

    async def _keep_sampling(self) -> NoReturn:
        while True:
            await asyncio.sleep(SCRAPE_INTERVAL)
            await self.sample()

    async def sample(self) -> None:
        """Scrape now, unless that was done so lately that CPU use since then would be mostly noise."""
        async with self._turn:
            if time.monotonic() - self._ended > _SHORTEST_PERIOD:
                await self._sample(time.monotonic(), await self._apiservers.scrape())
                await self._take_census()

    async def _sample(self, asked: float, reached: list[apiservers.ApiserverProcess]) -> None:
        self._ended, self._counted = asked, copy.deepcopy(self._ledger)
        self._timeline.add(asked - self._began, reached, self._probe.nodes, self._startups)
        readings: components.Readings = {}
        if len(reached) >= self._apiservers.expected:
            readings[components.APISERVER] = apiservers.readings(reached)
            self._watch_rounds += 1
            for name, count in counters.open_watches([process.last for process in reached], self._ledger).items():
                self._watches[name] += count
        readings |= await (components.read_sandbox(self._sandbox) if self._sandbox else self._static_pods.read())
        for name, replicas in readings.items():
            self._histories[name].add(asked - self._began, replicas)

    async def _take_census(self, *, final: bool = False) -> None:
        with contextlib.suppress(ApiError):
            await self._node_sizes.update(self._probe.nodes, self._probe.most_nodes, final=final)
            await self._pod_sizes.update(self._startups.running, self._startups.most_running, final=final)

    def measurement(self) -> Measurement:
        startups, probe, starts = self._startups, self._probe, self.slo_startups.timed()
        result = Measurement(
            started=self._started,
            seconds=max(1e-3, round(self._ended - self._began, 3)),
            kubernetes_version=self._version,
            sandbox=self._settings,
            nodes=probe.most_nodes,
            running_pods=startups.most_running if startups.lists else None,
            apiservers=self._apiservers.expected,
            notes=list(self._notes),
            objects=self._objects,
            probe={name: timing(samples) for name, samples in probe.samples.items() if samples},
            pod_startup={name: timing(samples) for name, samples in startups.samples.items() if samples},
            components={name: usage for name, each in sorted(self._histories.items()) if (usage := each.usage())},
            slo_startup=timing([each.seconds for each in starts]) if starts else None,
            stuck_pods=sum(each.stuck for each in starts),
            timeline=self._timeline.periods(self._began, starts),
            sizes={census.kind: census.sizes for census in (self._node_sizes, self._pod_sizes) if census.sizes},
        )
        if self._apiservers.processes:
            self._add_counters(result)
        if unreached := [name for name in (components.APISERVER, *components.OTHERS) if name not in result.components]:
            result.notes.append(f"no CPU or memory could be read for {', '.join(unreached)}")
        if probe.failures:
            result.notes.append(f"the probe's latency leaves out {counted(probe.failures, 'request')} that failed")
        if self._watching and not startups.lists:
            result.notes.append("pods could not be listed, so their sizes and start-up latency are missing")
        if startups.lists > 1:
            result.notes.append("the watch of pods broke off; pods that were starting then are not timed")
        if startups.waiting:
            result.notes.append(f"the run ended with {counted(startups.waiting, 'new pod')} still pending")
        return result

    def _add_counters(self, result: Measurement) -> None:
        servers, ledger = self._apiservers, self._counted
        spans = [(process.first, process.last) for process in servers.processes]
        latest = max((last for _, last in spans), key=lambda scrape: scrape.at)
        result.complete, notes = apiservers.coverage(servers.processes, servers.expected, self._began, self._ended)
        result.notes += notes

        def has(metric: str, what: str) -> bool:
            if not (found := any(last.series(metric) for _, last in spans)):
                result.notes.append(f"this apiserver reports no {metric}, so {what}")
            return found

        has("process_start_time_seconds", "a restart or a second apiserver would go unnoticed")
        if has("apiserver_request_total", "calls are missing"):
            result.calls, result.own_calls = counters.calls(spans, servers.latency, ledger)
            has(f"{counters.DURATION}_count", "calls have no latency")
            has("apiserver_response_sizes_sum", "calls have no bytes")
            if not result.own_calls:
                result.notes.append("this apiserver does not mark our own requests, so they are among the calls")
            if ledger.scrapes and not any("metrics" in call.subresource for call in result.own_calls):
                result.own_calls.append(Call(verb="GET", resource="", subresource="/metrics", count=ledger.scrapes))
        if has("apiserver_request_body_size_bytes_sum", "the bytes of requests are missing"):
            result.request_bodies = counters.request_bodies(spans)
        if has("apiserver_watch_events_sizes_sum", "watch events are missing"):
            result.watch_events = counters.watch_events(spans, ledger)
        if has("apiserver_longrunning_requests", "open watches are missing") and self._watch_rounds:
            result.watches = {name: round(n / self._watch_rounds, 2) for name, n in sorted(self._watches.items())}
        if has("apiserver_storage_size_bytes", "etcd's size is missing"):
            result.etcd.size_bytes = latest.value("apiserver_storage_size_bytes")
        if has("etcd_request_duration_seconds_count", "etcd's writes are missing"):
            result.etcd.writes = counters.etcd_writes(spans)
            result.etcd.writes_per_second = result.etcd.writes / result.seconds
        result.objects = counters.objects(latest) | result.objects
        result.clients = counters.flow_schemas(spans)


class _Stores(list[Store]):
    def replace(self, items: list[Encoded]) -> None:
        for store in self:
            store.replace(items)

    def update(self, item: Encoded, deleted: bool) -> None:
        for store in self:
            store.update(item, deleted)


async def _stop(tasks: list[asyncio.Task[NoReturn]]) -> None:
    for task in tasks:
        task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome
