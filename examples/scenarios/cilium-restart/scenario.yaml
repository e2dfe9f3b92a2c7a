# Cilium's agent keeps a copy of every CiliumEndpoint, and there is one for each pod in the cluster. When it starts, it
# asks for them in pages of 500, but with resourceVersion=0, so it gets them all at once (cilium/cilium#38836). In a
# cluster with 160,000 endpoints, many agents restarted together and their LISTs timed out (cilium/cilium#34198).
#
# fixed.yaml is the same cluster with CiliumEndpointSlices.
version: 1
description: Every Cilium agent restarts at once, and each lists all of the cluster's endpoints.

fleets:
  prod:
    profile: minimal
    nodes: 80
    set: {agents.cilium: {}}

steps:
  # The endpoints of 100 pods a node. The pods themselves would take minutes to start, and are left out.
  - apply: {file: endpoint.yaml, copies: 8000}
  - wait: ready
  - kubectl: delete pods --namespace kube-system --selector k8s-app=cilium-prod --wait=false
  # Meanwhile, people go on starting pods.
  - churn: {podsPerSecond: 2, for: 30s}
  - wait: ready

# Kubernetes' own scalability SLOs, and half of a control plane machine with 4 GiB.
objectives:
  podStartup.p99: 5s
  apiLatency.p99: 1s
  listLatency.p99: 30s
  apiserver.peakMemory: 2Gi
