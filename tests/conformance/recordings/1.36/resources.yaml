# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
resize-deferred:
  runs: 3
  requests: {create events: 13, create serviceaccounts/token: 2, delete pods: 2, get pods: [16, 17], patch pods/status: [13, 14], watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/deferred:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/neighbour:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/deferred:RUN"
  - Normal Pulling spec.containers{app} Pulling image "registry.example/neighbour:RUN"
  - 'Normal ResizeCompleted - Pod resize completed: {"containers":[{"name":"app","resources":{"requests":{"cpu":"1100m"}}}],"generation":2}'
  - 'Normal ResizeStarted - Pod resize started: {"containers":[{"name":"app","resources":{"requests":{"cpu":"1100m"}}}],"generation":2}'
  - Normal Started spec.containers{app} Container started
  - 'Warning ResizeDeferred - Pod resize OutOfcpu: {"containers":[{"name":"app","resources":{"requests":{"cpu":"1100m"}}}],"generation":2,"error":"Node didn''t have enough resource: cpu, requested: 1100, used: <n>, capacity: <n>"}'
  status:
    deferred:
      allocatedResources: {cpu: 20m}
      conditions[0]: {lastProbeTime: <time>, lastTransitionTime: <time>, message: 'Node didn''t have enough resource: cpu, requested: 1100, used: <n>, capacity: <n>', observedGeneration: 2, reason: Deferred, status: 'True', type: PodResizePending}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[5]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 20m, containerID: 'containerd://<sha>', image: 'registry.example/deferred:RUN', imageID: 'registry.example/deferred@sha256:<sha>', lastState: {}, name: app, ready: true, resources.requests.cpu: 20m, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.memory: <any>, requests.cpu: 20m}
      startTime: <time>
    resized:
      allocatedResources: {cpu: 1100m}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 1100m, containerID: 'containerd://<sha>', image: 'registry.example/deferred:RUN', imageID: 'registry.example/deferred@sha256:<sha>', lastState: {}, name: app, ready: true, resources.requests.cpu: 1100m, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.memory: <any>, requests.cpu: 1100m}
      startTime: <time>
resize-memory-request:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: 9, patch pods/status: 8, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/roomier:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/roomier:RUN"
  - 'Normal ResizeCompleted - Pod resize completed: {"containers":[{"name":"app","resources":{"requests":{"cpu":"20m","memory":"48Mi"}}}],"generation":2}'
  - 'Normal ResizeStarted - Pod resize started: {"containers":[{"name":"app","resources":{"requests":{"cpu":"20m","memory":"48Mi"}}}],"generation":2}'
  - Normal Started spec.containers{app} Container started
  status:
    resized:
      allocatedResources: {cpu: 20m, memory: 48Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 20m, allocatedResources.memory: 48Mi, containerID: 'containerd://<sha>', image: 'registry.example/roomier:RUN', imageID: 'registry.example/roomier@sha256:<sha>', lastState: {}, name: app, ready: true, resources.requests.cpu: 20m, resources.requests.memory: 48Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.memory: <any>, requests.cpu: 20m, requests.memory: 32Mi}
      startTime: <time>
