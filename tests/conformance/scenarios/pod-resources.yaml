# The pod's own status.resources. A label makes the kubelet build a status for a pod that is already Running.
totals-of-containers:
- &totals {kubelets: {from: "1.34"}}
- pod:
    initContainers:
    - {name: proxy, image: &totals-image "registry.example/totals:$RUN", restartPolicy: Always, resources: {limits: {cpu: 100m, memory: 24Mi}}}
    - {name: setup, image: *totals-image, command: [sleep, "3"], resources: {limits: {cpu: 400m, memory: 32Mi}}}
    containers:
    - {name: app, image: *totals-image, resources: {requests: {cpu: 30m, memory: 40Mi, ephemeral-storage: 1Mi}, limits: {cpu: 200m, memory: 1G, ephemeral-storage: 1Gi}}}
- {until: "jsonpath={.status.initContainerStatuses[1].state.running}", check: initializing}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: &relabel >-
    patch pod p -p '{"metadata":{"labels":{"seen":"yes"}}}'
- {settle: 2, check: synced-again}
- kubectl: delete pod p --timeout=45s

one-container-limited:
- *totals
- pod:
    containers:
    - {name: app, image: "registry.example/half-limited:$RUN", resources: {limits: {cpu: 100m, memory: 64Mi}}}
    - {name: free, image: "registry.example/half-limited:$RUN", resources: {requests: {cpu: 1m}}}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: *relabel
- {settle: 2, check: synced-again}
- kubectl: delete pod p --timeout=45s

limited-job:
- *totals
- pod:
    restartPolicy: Never
    containers: [{name: job, image: "registry.example/limited-job:$RUN", command: [sleep, "4"], resources: {limits: {cpu: 100m, memory: 64Mi, ephemeral-storage: 1Gi}}}]
- {until: "jsonpath={.status.phase}=Succeeded", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s

pod-level-resources:
- *totals
- pod:
    resources: {requests: {cpu: 40m, memory: 48Mi}, limits: {cpu: 200m, memory: 96Mi}}
    containers:
    - {name: app, image: "registry.example/pooled:$RUN", resources: {requests: {cpu: 10m}}}
    - {name: helper, image: "registry.example/pooled:$RUN"}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: *relabel
- {settle: 2, check: synced-again}
- kubectl: delete pod p --timeout=45s

resize-pod-level:
- &newer-resizes {kubelets: {from: "1.36"}}
- pod:
    resources: {requests: {cpu: 40m, memory: 48Mi}, limits: {cpu: 200m, memory: 96Mi}}
    containers: [{name: app, image: "registry.example/pool-grown:$RUN"}]
- {until: condition=Ready, settle: 2}
- kubectl: >-
    patch pod p --subresource resize -p '{"spec":{"resources":{"requests":{"cpu":"60m"},"limits":{"memory":"128Mi"}}}}'
- {settle: 5, check: resized}
- kubectl: delete pod p --timeout=45s

resize-init-container:
- *newer-resizes
- pod:
    initContainers: [{name: setup, image: "registry.example/init-grown:$RUN", command: [sleep, "9"], resources: {requests: {cpu: 20m}}}]
    containers: [{name: app, image: "registry.example/init-grown:$RUN"}]
- {until: "jsonpath={.status.initContainerStatuses[0].state.running}", settle: 1}
- kubectl: >-
    patch pod p --subresource resize -p '{"spec":{"initContainers":[{"name":"setup","resources":{"requests":{"cpu":"50m"}}}]}}'
- {settle: 4, check: resized}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

resize-cpu-request:
- kubelets: {from: "1.33"}
- pod: {containers: [{name: app, image: "registry.example/busier:$RUN", resources: {requests: {cpu: 20m, memory: 32Mi}}}]}
- {until: condition=Ready, settle: 2}
- kubectl: >-
    patch pod p --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"50m"}}}]}}'
- {until: "jsonpath={.status.containerStatuses[0].resources.requests.cpu}=50m", settle: 3, check: resized}
- kubectl: delete pod p --timeout=45s
