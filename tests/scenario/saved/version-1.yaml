# Every key of format version 1. This file is never edited: later releases must open it as it is.
version: 1
description: A bit of everything.
fleets:
  prod:
    profile: eks
    nodes: 30
    instanceType: m5.xlarge
    set: {zones: [a, b, c], agents.cilium: {}}
    seed: 7
    workers: 2
    traffic: kubelet
  edge: {}
steps:
  - apply: workload.yaml
  - apply: {file: workload.yaml, copies: 3}
  - wait: ready
  - wait: {until: ready, timeout: 5m, unready: 2}
  - measure: start
  - churn: {podsPerSecond: 0.5, for: 1m, lifetime: 20s, fleet: prod, background: true}
  - fault: {kind: unreachable, percent: 10, for: 2m}
  - fault: {kind: shutdown, fleet: prod, zone: b, selector: kubernetes.io/os=linux, count: 2}
  - fault: clear
  - sleep: 3m
  - scale: {fleet: prod, nodes: 40, drain: true, timeout: 1m}
  - kubectl: rollout restart daemonset/cilium-prod -n kube-system
  - kubectl: {command: [get, nodes], timeout: 10s}
  - replaceNodes: {fleet: prod, percent: 50, atOnce: 5, set: {machine.maxPods: 30}, timeout: 2m}
  - restart: apiserver
  - restart: {component: etcd, for: 10s}
  - delete: workload.yaml
objectives:
  podStartup.p50: 2s
  podStartup.p90: 3s
  podStartup.p99: 5s
  apiLatency.p50: 50ms
  apiLatency.p90: 500ms
  apiLatency.p99: 1s
  listLatency.p50: 1s
  listLatency.p90: 10s
  listLatency.p99: 30s
  throttled: 0.5%
  errors: 0
  nodesLost: 0
  recovery: 2m
  apiserver.peakMemory: 4Gi
  apiserver.peakCpu: 2
  etcd.peakMemory: 1G
  etcd.peakCpu: 500m
  controllerManager.peakMemory: 1Gi
  controllerManager.peakCpu: 1
  scheduler.peakMemory: 1Gi
  scheduler.peakCpu: 1
  apiserver.meanCpu: 1
  etcd.meanCpu: 1
  controllerManager.meanCpu: 1
  scheduler.meanCpu: 1
