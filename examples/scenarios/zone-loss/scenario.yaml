# One of three zones goes dark, and does not come back. Do the other two take over its pods, and how soon?
#
# Most of the answer is Kubernetes' own patience: 50 s until it gives up on a node, 10 s from one node's taint to the
# next, and then the five minutes for which pods tolerate an unreachable node. --fast-timers skips nearly all of it.
version: 1
description: One of three zones is lost for good, and its pods have to move to the other two.

fleets:
  prod:
    profile: minimal
    nodes: 18
    set:
      zones: [zone-a, zone-b, zone-c]
      labels.topology.kubernetes.io/zone: ${zone}  # a cloud's profile has this label already

steps:
  - apply: workload.yaml
  - wait: ready
  - fault: {kind: unreachable, zone: zone-b}  # with no `for`, it lasts
  - wait: {until: ready, timeout: 15m}

objectives:
  recovery: 10m  # from the loss until every Deployment has all of its pods again
  nodesLost: 0   # outside zone-b
  podStartup.p99: 5s
  apiLatency.p99: 1s
