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
    nodes: 100
    set: {agents.cilium: {}}

steps:
  # The endpoints of 100 pods a node. The pods themselves would take minutes to start, and are left out.
  - apply: {file: endpoint.yaml, copies: 10000}
  - wait: ready
  # Someone in a hurry lets the rollout take all nodes at once.
  - kubectl: >-
      patch daemonset/cilium-prod --namespace kube-system
      --patch '{"spec": {"updateStrategy": {"rollingUpdate": {"maxUnavailable": "100%"}}}}'
  - kubectl: rollout restart daemonset/cilium-prod --namespace kube-system
  - wait: ready
  - sleep: 40s  # an agent's pod is ready before its LISTs are answered

objectives:
  listLatency.p99: 30s       # Kubernetes' own SLO
  apiserver.peakMemory: 3Gi  # what a control plane machine with 4 GiB can give it
  nodesLost: 0
