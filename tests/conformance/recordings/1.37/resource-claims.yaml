# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
resource-claim-missing:
  runs: 3
  requests: {create events: 1, create serviceaccounts/token: 1, delete pods: 1, get pods: [4, 5], get resourceclaims: 1, patch pods/status: 3, watch configmaps: 1}
  events:
  - 'Warning FailedPrepareDynamicResources - Failed to prepare dynamic resources: prepare dynamic resources: fetch ResourceClaim gpu: resourceclaims.resource.k8s.io "gpu" not found'
  status:
    held:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: no pod sandbox exists, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/missing:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: ContainerCreating, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      qosClass: BestEffort
      resources: {}
      startTime: <time>
resource-claim-not-reserved:
  runs: 3
  requests: {create events: 1, create serviceaccounts/token: 1, delete pods: 1, get pods: [4, 5], get resourceclaims: 1, patch pods/status: 3, watch configmaps: 1}
  events:
  - 'Warning FailedPrepareDynamicResources - Failed to prepare dynamic resources: prepare dynamic resources: pod p (<uid>) is not allowed to use ResourceClaim gpu (<uid>)'
  status:
    held:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: no pod sandbox exists, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/unreserved:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: ContainerCreating, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      qosClass: BestEffort
      resources: {}
      startTime: <time>
