"""What happened between each scrape and the next."""

from bisect import bisect_left
from collections import defaultdict

from hollownode.measure import counters
from hollownode.measure.apiservers import ApiserverProcess
from hollownode.measure.estimates import BatchedMean, timing
from hollownode.measure.latency import slowest_percentiles
from hollownode.measure.measurement import Percentiles, TimelinePeriod
from hollownode.measure.reader import OwnTraffic
from hollownode.measure.scrape import Scrape
from hollownode.measure.slo_startup import PodStart
from hollownode.measure.startup import Startups


class CallTimeline:
    def __init__(self) -> None:
        self._periods: list[TimelinePeriod] = []
        self._previous: dict[float, Scrape] = {}  # by the apiserver's start time
        self._at: float | None = None

    def add(self, at: float, reached: list[ApiserverProcess], nodes: int, pods: Startups) -> None:
        spans = [(self._previous.get(process.started, process.first), process.last) for process in reached]
        self._previous |= {process.started: process.last for process in reached}
        before, self._at = self._at, at
        if before is None:
            return
        period = TimelinePeriod(at=round(at, 2), seconds=round(at - before, 2), nodes=nodes)
        if pods.lists:
            period.running_pods, period.pending_pods = pods.running, pods.waiting
        if spans:
            batches: defaultdict[counters.CallKey, BatchedMean] = defaultdict(BatchedMean)
            counters.add_durations(spans, batches)
            calls, own = counters.calls(spans, batches, OwnTraffic())
            period.calls = sum(call.count for call in calls)
            period.throttled = sum(call.throttled or 0 for call in calls)
            period.errors = max(0, sum(call.failed for call in calls) - period.throttled)
            period.api_latency = slowest_percentiles(calls + own, lists=False)
            period.list_latency = slowest_percentiles(calls + own, lists=True)
        self._periods.append(period)

    def periods(self, began: float, starts: list[PodStart]) -> list[TimelinePeriod]:
        ends, samples = [period.at for period in self._periods], defaultdict[int, list[float]](list)
        for start in starts if ends else ():
            samples[min(bisect_left(ends, start.created - began), len(ends) - 1)].append(start.seconds)
        for number, seconds in samples.items():
            self._periods[number].pod_startup = Percentiles.model_validate(timing(seconds).model_dump())
        return self._periods
