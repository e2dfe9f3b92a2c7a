# scenario.yaml with CiliumEndpointSlices (cilium/cilium#17658). Cilium's operator packs the few fields that other nodes
# need into slices of 100 endpoints, and the agents watch those in place of the endpoints.
version: 1
description: Every Cilium agent restarts at once, and each lists the cluster's endpoints in slices.

fleets:
  prod:
    profile: slices-profile.yaml
    nodes: 100

steps:
  - apply: {file: endpoint.yaml, copies: 10000}
  # The operator is not simulated, so this step makes the slices.
  - apply: {file: slice.yaml, copies: 100}
  - wait: ready
  - kubectl: >-
      patch daemonset/cilium-prod --namespace kube-system
      --patch '{"spec": {"updateStrategy": {"rollingUpdate": {"maxUnavailable": "100%"}}}}'
  - kubectl: rollout restart daemonset/cilium-prod --namespace kube-system
  - wait: ready
  - sleep: 40s

objectives:
  listLatency.p99: 30s
  apiserver.peakMemory: 3Gi
  nodesLost: 0
