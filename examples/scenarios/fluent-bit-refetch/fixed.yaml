# scenario.yaml with a Buffer_Size that holds the pod, as fluent/fluent-bit#3918 and fluent/helm-charts#547 advise.
# Fluent Bit then fetches a pod once for each container, which is what the built-in agent does.
version: 1
description: Fluent Bit has room for large pods in its buffer, and fetches each once.

fleets:
  prod:
    profile: minimal
    nodes: 4
    set: {agents.fluent-bit: {}}

steps:
  - apply: workload.yaml
  - wait: ready
  - sleep: 20s

objectives:
  podStartup.p99: 5s
  apiLatency.p99: 1s
  apiserver.meanCpu: 250m
