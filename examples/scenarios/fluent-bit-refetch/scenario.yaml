# Fluent Bit labels each log line with facts about its pod, which it fetches once and then remembers. If the pod is
# larger than its Buffer_Size of 32 kB, it drops the answer, remembers nothing, and asks again when the pod next logs.
# In one cluster, pods of 44 kB made it send over 2,000 requests a second (fluent/fluent-bit#11134).
#
# fixed.yaml is the same cluster with a larger Buffer_Size.
version: 1
description: Fluent Bit fetches pods that are too large for its buffer, again and again.

fleets:
  prod:
    profile: minimal
    nodes: 4
    set:
      agents.fluent-bit:
        extends: fluent-bit
        # An agent cannot tell large pods from small ones. Its own pod is the only small one here, so that pod goes on
        # the host's network, where the request passes it over.
        daemonSet: {hostNetwork: true}
        requests:
          - when: containerStart
            every: 10ms  # it asks once for each batch of lines, and these pods log without a pause
            hostNetworkPods: false
            verb: get
            resource: pods
            namespace: ${pod.namespace}
            name: ${pod.name}

steps:
  - apply: workload.yaml
  - wait: ready
  - sleep: 20s

objectives:
  podStartup.p99: 5s
  apiLatency.p99: 1s
  apiserver.meanCpu: 250m  # what kubeadm requests for an apiserver
