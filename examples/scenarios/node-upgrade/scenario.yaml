# A surge upgrade, as a managed node group does it: add some new nodes, drain and remove as many old ones, and repeat.
# The drains evict through the API, so they wait for the budgets in workload.yaml.
version: 1
description: Every node is replaced by one with a newer kubelet, while pods come and go.

fleets:
  prod:
    profile: minimal
    nodes: 20
    set: {nodeInfo.kubeletVersion: v1.33.5}

steps:
  - apply: workload.yaml
  - wait: ready
  - churn: {podsPerSecond: 2, for: 1m, background: true}
  - replaceNodes:
      atOnce: 5
      set: {nodeInfo.kubeletVersion: v1.34.1}
  - wait: ready
  - kubectl: get nodes

objectives:
  nodesLost: 0  # a node that was drained and removed is not lost
  podStartup.p99: 5s
  errors: 1%
  # apiLatency.p99 is left out, since evictions that come together under one budget take seconds.
