node-selector-mismatch:
- pod: {nodeSelector: {disk: tape}, containers: [{name: app, image: "registry.example/elsewhere:$RUN"}]}
- {until: "jsonpath={.status.phase}=Failed", settle: 2, check: rejected}
- kubectl: delete pod p --timeout=45s

host-port-clash:
- pod: &listener {hostNetwork: true, containers: [{name: app, image: "registry.example/port:$RUN", ports: [{containerPort: 18080}]}]}
- until: condition=Ready
- {name: q, pod: *listener}
- {name: q, until: "jsonpath={.status.phase}=Failed", settle: 2, check: rejected}
- kubectl: delete pod p q --timeout=45s

out-of-memory:
- pod: {containers: [{name: app, image: "registry.example/greedy:$RUN", resources: {requests: {memory: 100Ti}}}]}
- {until: "jsonpath={.status.phase}=Failed", settle: 2, check: rejected}
- kubectl: delete pod p --timeout=45s

wrong-os:
- pod: {os: {name: windows}, containers: [{name: app, image: "registry.example/windows:$RUN"}]}
- {until: "jsonpath={.status.phase}=Failed", settle: 2, check: rejected}
- kubectl: delete pod p --timeout=45s

# A resource that the node does not list at all is taken to belong to the cluster, and is not checked.
unknown-extended-resource:
- pod: {containers: [{name: app, image: "registry.example/licensed:$RUN", resources: {limits: {example.com/licence: 1}}}]}
- {settle: 6, check: admitted}
- kubectl: delete pod p --timeout=45s

# The resource becomes allocatable at the kubelet's next status update.
extended-resource:
- kubectl: >-
    patch node $NODE --subresource status -p '{"status":{"capacity":{"example.com/dongle":"1"}}}'
- {kubectl: "wait node/$NODE --for 'jsonpath={.status.allocatable.example\\.com/dongle}=1' --timeout=45s", settle: 1}
- pod: &dongle {containers: [{name: app, image: "registry.example/dongle:$RUN", resources: {limits: {example.com/dongle: 1}}}]}
- {until: condition=Ready, settle: 1, check: running}
- {name: q, pod: *dongle}
- {name: q, until: "jsonpath={.status.phase}=Failed", settle: 2, check: rejected}
- kubectl: delete pod p q --timeout=45s

# Either pod would make room, so the one that asks for less memory goes. The second critical pod cannot be helped.
preemption:
- kubectl: >-
    patch node $NODE --subresource status -p '{"status":{"capacity":{"example.com/seat":"4"}}}'
- {kubectl: "wait node/$NODE --for 'jsonpath={.status.allocatable.example\\.com/seat}=4' --timeout=45s", settle: 1}
- {name: bystander, pod: {containers: [{name: app, image: "registry.example/seated:$RUN"}]}, until: condition=Ready}
- name: large
  pod: {containers: [{name: app, image: "registry.example/seated:$RUN", resources: {requests: {memory: 64Mi}, limits: {example.com/seat: 3}}}]}
  until: condition=Ready
- name: small
  pod:
    terminationGracePeriodSeconds: 2
    containers:
    - {name: app, image: "registry.example/seated:$RUN", command: [sleep, "600"], resources: {requests: {memory: 32Mi}, limits: {example.com/seat: 1}}}
  until: condition=Ready
  settle: 2
- pod:
    priorityClassName: system-cluster-critical
    terminationGracePeriodSeconds: 2
    containers: [{name: app, image: "registry.example/seated:$RUN", command: [sleep, "600"], resources: {limits: {example.com/seat: 1}}}]
- {until: condition=Ready, settle: 3, check: critical}
- {name: small, check: preempted}
- {name: large, check: spared}
- name: q
  pod:
    priorityClassName: system-cluster-critical
    containers: [{name: app, image: "registry.example/seated:$RUN", resources: {limits: {example.com/seat: 4}}}]
- {name: q, until: "jsonpath={.status.phase}=Failed", settle: 2, check: rejected}
- name: r
  pod:
    priorityClassName: system-node-critical
    containers: [{name: app, image: "registry.example/seated:$RUN", resources: {limits: {example.com/seat: 4}}}]
- {name: r, until: condition=Ready, settle: 3}
- {check: outranked}
- kubectl: delete pod p q r small large bystander --timeout=45s

resize-limits:
- kubelets: {from: "1.33"}
- pod: {containers: [{name: app, image: "registry.example/grown:$RUN", resources: {limits: {cpu: 100m, memory: 64Mi}}}]}
- {until: condition=Ready, settle: 2}
- kubectl: >-
    patch pod p --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":
    {"requests":{"cpu":"150m","memory":"96Mi"},"limits":{"cpu":"150m","memory":"96Mi"}}}]}}'
- {until: "jsonpath={.status.containerStatuses[0].resources.limits.memory}=96Mi", settle: 3, check: resized}
- kubectl: delete pod p --timeout=45s

resize-restarts:
- kubelets: {from: "1.33"}
- pod:
    containers:
    - name: app
      image: registry.example/resize-restart:$RUN
      resizePolicy: [{resourceName: memory, restartPolicy: RestartContainer}]
      resources: {requests: {cpu: 20m, memory: 32Mi}, limits: {memory: 64Mi}}
- {until: condition=Ready, settle: 2}
- kubectl: >-
    patch pod p --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"limits":{"memory":"96Mi"}}}]}}'
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=1", settle: 3, check: resized}
- kubectl: delete pod p --timeout=45s

# Needs a node with two allocatable cores.
resize-deferred:
- kubelets: {from: "1.34"}
- {name: q, pod: {containers: [{name: app, image: "registry.example/neighbour:$RUN", resources: {requests: {cpu: "1"}}}]}}
- pod: {containers: [{name: app, image: "registry.example/deferred:$RUN", resources: {requests: {cpu: 20m}}}]}
- {until: condition=Ready, settle: 2}
- kubectl: >-
    patch pod p --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"1100m"}}}]}}'
- {until: condition=PodResizePending, settle: 2, check: deferred}
- kubectl: delete pod q --timeout=45s
- {until: "jsonpath={.status.containerStatuses[0].resources.requests.cpu}=1100m", settle: 3, check: resized}
- kubectl: delete pod p --timeout=45s

resize-withdrawn:
- kubelets: {from: "1.33", before: "1.36"}
- pod: {containers: [{name: app, image: "registry.example/withdrawn:$RUN", resources: {requests: {cpu: 20m, memory: 32Mi}}}]}
- {until: condition=Ready, settle: 2}
- kubectl: >-
    patch pod p --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"memory":"100Ti"}}}]}}'
- {until: condition=PodResizePending, settle: 2, check: infeasible}
- kubectl: >-
    patch pod p --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"memory":"32Mi"}}}]}}'
- {settle: 3, check: withdrawn}
- kubectl: delete pod p --timeout=45s

resize-memory-request:
- kubelets: {from: "1.33"}
- pod: {containers: [{name: app, image: "registry.example/roomier:$RUN", resources: {requests: {cpu: 20m, memory: 32Mi}}}]}
- {until: condition=Ready, settle: 2}
- kubectl: >-
    patch pod p --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"memory":"48Mi"}}}]}}'
- {until: "jsonpath={.status.containerStatuses[0].resources.requests.memory}=48Mi", settle: 3, check: resized}
- kubectl: delete pod p --timeout=45s

resize-sidecar:
- kubelets: {from: "1.33"}
- pod:
    initContainers: [{name: proxy, image: "registry.example/shrunk:$RUN", restartPolicy: Always, resources: {requests: {cpu: 50m}}}]
    containers: [{name: app, image: "registry.example/shrunk:$RUN"}]
- {until: condition=Ready, settle: 2}
- kubectl: >-
    patch pod p --subresource resize -p '{"spec":{"initContainers":[{"name":"proxy","resources":{"requests":{"cpu":"20m"}}}]}}'
- {until: "jsonpath={.status.initContainerStatuses[0].resources.requests.cpu}=20m", settle: 3, check: resized}
- kubectl: delete pod p --timeout=45s
