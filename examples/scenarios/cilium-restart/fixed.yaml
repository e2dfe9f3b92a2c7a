# scenario.yaml with CiliumEndpointSlices (cilium/cilium#17658). Cilium's operator packs the few fields that other nodes
# need into slices of 100 endpoints, and the agents watch those in place of the endpoints.
version: 1
description: Every Cilium agent restarts at once, and each lists the cluster's endpoints in slices.

fleets:
  prod:
    profile: slices-profile.yaml
    nodes: 80

steps:
  - apply: {file: endpoint.yaml, copies: 8000}
  # The operator is not simulated, so this step makes the slices.
  - apply: {file: slice.yaml, copies: 80}
  - wait: ready
  - kubectl: delete pods --namespace kube-system --selector k8s-app=cilium-prod --wait=false
  - churn: {podsPerSecond: 2, for: 30s}
  - wait: ready

objectives:
  podStartup.p99: 5s
  apiLatency.p99: 1s
  listLatency.p99: 30s
  apiserver.peakMemory: 2Gi
