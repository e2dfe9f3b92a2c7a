# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
node-selector-mismatch:
  runs: 5
  requests: {create events: 1, get pods: [3, 15], patch pods/status: 1}
  events:
  - 'Warning NodeAffinity - Predicate NodeAffinity failed: node(s) didn''t match Pod''s node affinity/selector'
  status:
    rejected:
      message: 'Pod was rejected: Predicate NodeAffinity failed: node(s) didn''t match Pod''s node affinity/selector'
      observedGeneration: 1
      phase: Failed
      qosClass: BestEffort
      reason: NodeAffinity
      startTime: <time>
host-port-clash:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, delete pods: 1, get pods: [8, 14], patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/port:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/port:RUN"
  - Normal Started spec.containers{app} Container started
  - 'Warning NodePorts - Predicate NodePorts failed: node(s) didn''t have free ports for the requested pod ports'
  status:
    rejected:
      message: 'Pod was rejected: Predicate NodePorts failed: node(s) didn''t have free ports for the requested pod ports'
      observedGeneration: 1
      phase: Failed
      qosClass: BestEffort
      reason: NodePorts
      startTime: <time>
out-of-memory:
  runs: 3
  requests: {create events: 1, get pods: [2, 11], patch pods/status: 1}
  events:
  - 'Warning OutOfmemory - Node didn''t have enough resource: memory, requested: 109951162777600, used: <n>, capacity: <n>'
  status:
    rejected:
      message: 'Pod was rejected: Node didn''t have enough resource: memory, requested: 109951162777600, used: <n>, capacity: <n>'
      observedGeneration: 1
      phase: Failed
      qosClass: Burstable
      reason: OutOfmemory
      startTime: <time>
wrong-os:
  runs: 5
  requests: {create events: 1, get pods: [3, 25], patch pods/status: 1}
  events:
  - Warning PodOSNotSupported - Failed to admit pod as the OS field doesn't match node OS
  status:
    rejected:
      message: 'Pod was rejected: Failed to admit pod as the OS field doesn''t match node OS'
      observedGeneration: 1
      phase: Failed
      qosClass: BestEffort
      reason: PodOSNotSupported
      startTime: <time>
unknown-extended-resource:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/licensed:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/licensed:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    admitted:
      allocatedResources: {example.com/licence: '1'}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.example.com/licence: '1', containerID: 'containerd://<sha>', image: 'registry.example/licensed:RUN', imageID: 'registry.example/licensed@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.example.com/licence: '1', resources.requests.example.com/licence: '1', restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {limits.example.com/licence: '1', requests.example.com/licence: '1'}
      startTime: <time>
extended-resource:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, delete pods: 1, get pods: [12, 20], patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/dongle:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/dongle:RUN"
  - Normal Started spec.containers{app} Container started
  - 'Warning OutOfexample.com/dongle - Node didn''t have enough resource: example.com/dongle, requested: 1, used: <n>, capacity: <n>'
  status:
    running:
      allocatedResources: {example.com/dongle: '1'}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.example.com/dongle: '1', containerID: 'containerd://<sha>', image: 'registry.example/dongle:RUN', imageID: 'registry.example/dongle@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.example.com/dongle: '1', resources.requests.example.com/dongle: '1', restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {limits.example.com/dongle: '1', requests.example.com/dongle: '1'}
      startTime: <time>
    rejected:
      message: 'Pod was rejected: Node didn''t have enough resource: example.com/dongle, requested: 1, used: <n>, capacity: <n>'
      observedGeneration: 1
      phase: Failed
      qosClass: BestEffort
      reason: OutOfexample.com/dongle
      startTime: <time>
preemption:
  runs: 3
  requests: {create events: 25, create serviceaccounts/token: 5, delete pods: 2, get pods: [35, 51], patch pods/status: 26, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Pulled spec.containers{app} Container image "registry.example/seated:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/seated:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/seated:RUN"
  - Normal Started spec.containers{app} Container started
  - Warning Preempting - Preempted in order to admit critical pod
  - 'Warning UnexpectedAdmissionError - Unexpected error while attempting to recover from admission failure: preemption: error finding a set of pods to preempt: no set of running pods found to reclaim resources: [(res: example.com/seat, q: 1), ]'
  status:
    critical:
      allocatedResources: {example.com/seat: '1'}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.example.com/seat: '1', containerID: 'containerd://<sha>', image: 'registry.example/seated:RUN', imageID: 'registry.example/seated@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.example.com/seat: '1', resources.requests.example.com/seat: '1', restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {limits.example.com/seat: '1', requests.example.com/seat: '1'}
      startTime: <time>
    preempted:
      allocatedResources: {example.com/seat: '1', memory: 32Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: Pod was preempted by Kubelet to accommodate a critical pod., observedGeneration: 1, reason: TerminationByKubelet, status: 'True', type: DisruptionTarget}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: Ready}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: ContainersReady}
      conditions[5]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.example.com/seat: '1', allocatedResources.memory: 32Mi, containerID: 'containerd://<sha>', image: 'registry.example/seated:RUN', imageID: 'registry.example/seated@sha256:<sha>', lastState: {}, name: app, ready: false, resources.limits.example.com/seat: '1', resources.requests.example.com/seat: '1', resources.requests.memory: 32Mi, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 137, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      message: Preempted in order to admit critical pod
      observedGeneration: 1
      phase: Failed
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      reason: Preempting
      resources: {limits.memory: [<absent>, <any>], requests.memory: 32Mi}
      startTime: <time>
    spared:
      allocatedResources: {example.com/seat: '3', memory: 64Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.example.com/seat: '3', allocatedResources.memory: 64Mi, containerID: 'containerd://<sha>', image: 'registry.example/seated:RUN', imageID: 'registry.example/seated@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.example.com/seat: '3', resources.requests.example.com/seat: '3', resources.requests.memory: 64Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.example.com/seat: '3', requests.example.com/seat: '3', requests.memory: 64Mi}
      startTime: <time>
    rejected:
      message: 'Pod was rejected: Unexpected error while attempting to recover from admission failure: preemption: error finding a set of pods to preempt: no set of running pods found to reclaim resources: [(res: example.com/seat, q: 1), ]'
      observedGeneration: 1
      phase: Failed
      qosClass: BestEffort
      reason: UnexpectedAdmissionError
      startTime: <time>
    outranked:
      allocatedResources: {example.com/seat: '1'}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: Pod was preempted by Kubelet to accommodate a critical pod., observedGeneration: 1, reason: TerminationByKubelet, status: 'True', type: DisruptionTarget}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: Ready}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: ContainersReady}
      conditions[5]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.example.com/seat: '1', containerID: 'containerd://<sha>', image: 'registry.example/seated:RUN', imageID: 'registry.example/seated@sha256:<sha>', lastState: {}, name: app, ready: false, resources.limits.example.com/seat: '1', resources.requests.example.com/seat: '1', restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 137, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      message: Preempted in order to admit critical pod
      observedGeneration: 1
      phase: Failed
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      reason: Preempting
      resources: {? '' : [{}, <any>], limits.memory: [<absent>, <any>]}
      startTime: <time>
resize-limits:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: [8, 9], patch pods/status: [7, 8], watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/grown:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/grown:RUN"
  - 'Normal ResizeCompleted - Pod resize completed: {"containers":[{"name":"app","resources":{"limits":{"cpu":"150m","memory":"96Mi"},"requests":{"cpu":"150m","memory":"96Mi"}}}],"generation":2}'
  - 'Normal ResizeStarted - Pod resize started: {"containers":[{"name":"app","resources":{"limits":{"cpu":"150m","memory":"96Mi"},"requests":{"cpu":"150m","memory":"96Mi"}}}],"generation":2}'
  - Normal Started spec.containers{app} Container started
  status:
    resized:
      allocatedResources: {cpu: 150m, memory: 96Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 150m, allocatedResources.memory: 96Mi, containerID: 'containerd://<sha>', image: 'registry.example/grown:RUN', imageID: 'registry.example/grown@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.cpu: 150m, resources.limits.memory: 96Mi, resources.requests.cpu: 150m, resources.requests.memory: 96Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Guaranteed
      resources: {limits.cpu: 150m, limits.memory: 96Mi, requests.cpu: 150m, requests.memory: 96Mi}
      startTime: <time>
resize-restarts:
  runs: 3
  requests: {create events: 9, create serviceaccounts/token: 1, delete pods: 1, get pods: [8, 9], patch events: 2, patch pods/status: [7, 8], watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Container app resize requires restart
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Pulled spec.containers{app} Container image "registry.example/resize-restart:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/resize-restart:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/resize-restart:RUN"
  - 'Normal ResizeCompleted - Pod resize completed: {"containers":[{"name":"app","resources":{"limits":{"memory":"96Mi"},"requests":{"cpu":"20m","memory":"32Mi"}}}],"generation":2}'
  - 'Normal ResizeStarted - Pod resize started: {"containers":[{"name":"app","resources":{"limits":{"memory":"96Mi"},"requests":{"cpu":"20m","memory":"32Mi"}}}],"generation":2}'
  - Normal Started spec.containers{app} Container started
  status:
    resized:
      allocatedResources: {cpu: 20m, memory: 32Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 20m, allocatedResources.memory: 32Mi, containerID: 'containerd://<sha>', image: 'registry.example/resize-restart:RUN', imageID: 'registry.example/resize-restart@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 0, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Completed, lastState.terminated.startedAt: <time>, name: app, ready: true, resources.limits.memory: 96Mi, resources.requests.cpu: 20m, resources.requests.memory: 32Mi, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.memory: 96Mi, requests.cpu: 20m, requests.memory: 32Mi}
      startTime: <time>
resize-deferred:
  runs: 3
  requests: {create events: 13, create serviceaccounts/token: 2, delete pods: 2, get pods: [17, 20], patch pods/status: [16, 17], watch configmaps: 1}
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
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: [8, 9], patch pods/status: [7, 8], watch configmaps: 1}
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
      resources: {limits.memory: <any>, requests.cpu: 20m, requests.memory: 48Mi}
      startTime: <time>
resize-sidecar:
  runs: 3
  requests: {create events: 11, create serviceaccounts/token: 1, delete pods: 1, get pods: [9, 10], patch pods/status: 8, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.initContainers{proxy} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.initContainers{proxy} Stopping container proxy
  - Normal Pulled spec.containers{app} Container image "registry.example/shrunk:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.initContainers{proxy} Successfully pulled image "registry.example/shrunk:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.initContainers{proxy} Pulling image "registry.example/shrunk:RUN"
  - 'Normal ResizeCompleted - Pod resize completed: {"initContainers":[{"name":"proxy","resources":{"requests":{"cpu":"20m"}}}],"containers":[{"name":"app","resources":{}}],"generation":2}'
  - 'Normal ResizeStarted - Pod resize started: {"initContainers":[{"name":"proxy","resources":{"requests":{"cpu":"20m"}}}],"containers":[{"name":"app","resources":{}}],"generation":2}'
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.initContainers{proxy} Container started
  status:
    resized:
      allocatedResources: {cpu: 20m}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/shrunk:RUN', imageID: 'registry.example/shrunk@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {allocatedResources.cpu: 20m, containerID: 'containerd://<sha>', image: 'registry.example/shrunk:RUN', imageID: 'registry.example/shrunk@sha256:<sha>', lastState: {}, name: proxy, ready: true, resources.requests.cpu: 20m, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.memory: <any>, requests.cpu: 20m}
      startTime: <time>
