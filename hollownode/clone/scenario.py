"""The scenario that a clone starts with."""

import math
from typing import NamedTuple

FLEET = "twin"
_TEXT = """\
# Written by `hollownode clone`, as a first draft of your own question. To play it at its own size and at three times:
#   hollownode play scenario.yaml --sandbox --times 1,3 --html report.html
version: 1
description: A twin of {nodes:,} nodes and {pods:,} pods meets churn, an outage and growth.

fleets:
  {fleet}: {{profile: profile.yaml, nodes: {nodes}}}

steps:
  - apply: workload.yaml
  - wait: {wait}{why}
  # Your cluster does not start all its pods at once. To see whether it could, take this step out.
  - measure: start

  # Set this to your own rate of new pods.
  - churn: {{podsPerSecond: {rate}, for: 1m}}

  # Some nodes are cut off until they are NotReady. To lose a zone, give `zone: NAME` instead.
  - fault: {{kind: unreachable, {which}, for: 70s}}
  - sleep: 75s
  - wait: {wait}

  # The cluster grows by a fifth, and shrinks again.
  - scale: {{fleet: {fleet}, nodes: {more}}}
  - wait: {wait}
  - sleep: 30s
  - scale: {{fleet: {fleet}, nodes: {nodes}}}
  - wait: {wait}
  - sleep: 30s

  # Other steps to try:
  # - replaceNodes: {{percent: 10, atOnce: 2}}
  # - restart: kube-apiserver

# The first three are Kubernetes' own scalability SLOs. Put your own figures in.
objectives:
  podStartup.p99: 5s
  apiLatency.p99: 1s
  listLatency.p99: 30s
  throttled: 1%
  errors: 1%
  nodesLost: 0
  recovery: 2m
"""


class Tally(NamedTuple):
    nodes: int
    pods: int
    unready: int
    """The pods that will not be ready in the twin, as they were not in the original."""


def scenario_text(tally: Tally) -> str:
    minutes = 15 + tally.pods // 500
    unready = f", unready: {tally.unready}" if tally.unready else ""
    return _TEXT.format(
        fleet=FLEET,
        nodes=tally.nodes,
        pods=tally.pods,
        wait=f"{{until: ready, timeout: {minutes}m{unready}}}",
        why="  # so many pods could not run in the original either" if tally.unready else "",
        rate=min(20, max(1, tally.nodes // 50)),
        which="percent: 10" if tally.nodes >= 10 else "count: 1",
        more=tally.nodes + math.ceil(tally.nodes / 5),
    )
