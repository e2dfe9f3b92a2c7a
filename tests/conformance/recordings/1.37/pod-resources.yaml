# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
totals-of-containers:
  runs: 3
  requests: {create events: 12, create serviceaccounts/token: 1, delete pods: 1, get pods: [11, 12], patch pods/status: [9, 10], watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.initContainers{proxy} Container created
  - Normal Created spec.initContainers{setup} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.initContainers{proxy} Stopping container proxy
  - Normal Pulled spec.containers{app} Container image "registry.example/totals:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.initContainers{proxy} Successfully pulled image "registry.example/totals:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.initContainers{setup} Container image "registry.example/totals:RUN" already present on machine and can be accessed by the pod
  - Normal Pulling spec.initContainers{proxy} Pulling image "registry.example/totals:RUN"
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.initContainers{proxy} Container started
  - Normal Started spec.initContainers{setup} Container started
  status:
    initializing:
      allocatedResources: {cpu: 500m, ephemeral-storage: 1Mi, memory: 64Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with incomplete status: [setup]', observedGeneration: 1, reason: ContainersNotInitialized, status: 'False', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/totals:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {allocatedResources.cpu: 100m, allocatedResources.memory: 24Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: proxy, ready: true, resources.limits.cpu: 100m, resources.limits.memory: 24Mi, resources.requests.cpu: 100m, resources.requests.memory: 24Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[1]: {allocatedResources.cpu: 400m, allocatedResources.memory: 32Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: setup, ready: false, resources.limits.cpu: 400m, resources.limits.memory: 32Mi, resources.requests.cpu: 400m, resources.requests.memory: 32Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.cpu: 500m, limits.ephemeral-storage: 1Gi, limits.memory: '1025165824', requests.cpu: 500m, requests.ephemeral-storage: 1Mi, requests.memory: 64Mi}
      startTime: <time>
    running:
      allocatedResources: {cpu: 500m, ephemeral-storage: 1Mi, memory: 64Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 30m, allocatedResources.ephemeral-storage: 1Mi, allocatedResources.memory: 40Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.cpu: 200m, resources.limits.ephemeral-storage: 1Gi, resources.limits.memory: 1G, resources.requests.cpu: 30m, resources.requests.ephemeral-storage: 1Mi, resources.requests.memory: 40Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {allocatedResources.cpu: 100m, allocatedResources.memory: 24Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: proxy, ready: true, resources.limits.cpu: 100m, resources.limits.memory: 24Mi, resources.requests.cpu: 100m, resources.requests.memory: 24Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[1]: {allocatedResources.cpu: 400m, allocatedResources.memory: 32Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: setup, ready: true, resources.limits.cpu: 400m, resources.limits.memory: 32Mi, resources.requests.cpu: 400m, resources.requests.memory: 32Mi, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.cpu: 500m, limits.ephemeral-storage: 1Gi, limits.memory: '1025165824', requests.cpu: 500m, requests.ephemeral-storage: 1Mi, requests.memory: 64Mi}
      startTime: <time>
    synced-again:
      allocatedResources: {cpu: 500m, ephemeral-storage: 1Mi, memory: 64Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 30m, allocatedResources.ephemeral-storage: 1Mi, allocatedResources.memory: 40Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.cpu: 200m, resources.limits.ephemeral-storage: 1Gi, resources.limits.memory: 1G, resources.requests.cpu: 30m, resources.requests.ephemeral-storage: 1Mi, resources.requests.memory: 40Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {allocatedResources.cpu: 100m, allocatedResources.memory: 24Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: proxy, ready: true, resources.limits.cpu: 100m, resources.limits.memory: 24Mi, resources.requests.cpu: 100m, resources.requests.memory: 24Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[1]: {allocatedResources.cpu: 400m, allocatedResources.memory: 32Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: setup, ready: true, resources.limits.cpu: 400m, resources.limits.memory: 32Mi, resources.requests.cpu: 400m, resources.requests.memory: 32Mi, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.cpu: 500m, limits.memory: 1001136Ki, requests.cpu: 500m, requests.memory: 64Mi}
      startTime: <time>
one-container-limited:
  runs: 3
  requests: {create events: 9, create serviceaccounts/token: 1, delete pods: 1, get pods: 7, patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.containers{free} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.containers{free} Stopping container free
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/half-limited:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.containers{free} Container image "registry.example/half-limited:RUN" already present on machine and can be accessed by the pod
  - Normal Pulling spec.containers{app} Pulling image "registry.example/half-limited:RUN"
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.containers{free} Container started
  status:
    running:
      allocatedResources: {cpu: 101m, memory: 64Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 100m, allocatedResources.memory: 64Mi, containerID: 'containerd://<sha>', image: 'registry.example/half-limited:RUN', imageID: 'registry.example/half-limited@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.cpu: 100m, resources.limits.memory: 64Mi, resources.requests.cpu: 100m, resources.requests.memory: 64Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {allocatedResources.cpu: 1m, containerID: 'containerd://<sha>', image: 'registry.example/half-limited:RUN', imageID: 'registry.example/half-limited@sha256:<sha>', lastState: {}, name: free, ready: true, resources.requests.cpu: 1m, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.cpu: 100m, limits.memory: 64Mi, requests.cpu: 101m, requests.memory: 64Mi}
      startTime: <time>
    synced-again:
      allocatedResources: {cpu: 101m, memory: 64Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 100m, allocatedResources.memory: 64Mi, containerID: 'containerd://<sha>', image: 'registry.example/half-limited:RUN', imageID: 'registry.example/half-limited@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.cpu: 100m, resources.limits.memory: 64Mi, resources.requests.cpu: 100m, resources.requests.memory: 64Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {allocatedResources.cpu: 1m, containerID: 'containerd://<sha>', image: 'registry.example/half-limited:RUN', imageID: 'registry.example/half-limited@sha256:<sha>', lastState: {}, name: free, ready: true, resources.requests.cpu: 1m, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.cpu: 100m, limits.memory: <any>, requests.cpu: 101m, requests.memory: 64Mi}
      startTime: <time>
limited-job:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, get pods: 6, patch pods/status: [5, 6], watch configmaps: 1}
  events:
  - Normal Created spec.containers{job} Container created
  - 'Normal Pulled spec.containers{job} Successfully pulled image "registry.example/limited-job:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{job} Pulling image "registry.example/limited-job:RUN"
  - Normal Started spec.containers{job} Container started
  status:
    finished:
      allocatedResources: {cpu: 100m, ephemeral-storage: 1Gi, memory: 64Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 100m, allocatedResources.ephemeral-storage: 1Gi, allocatedResources.memory: 64Mi, containerID: 'containerd://<sha>', image: 'registry.example/limited-job:RUN', imageID: 'registry.example/limited-job@sha256:<sha>', lastState: {}, name: job, ready: false, resources.limits.cpu: 100m, resources.limits.ephemeral-storage: 1Gi, resources.limits.memory: 64Mi, resources.requests.cpu: 100m, resources.requests.ephemeral-storage: 1Gi, resources.requests.memory: 64Mi, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Succeeded
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Guaranteed
      resources: {limits.cpu: [100m, <absent>], limits.memory: [64Mi, <absent>], requests.cpu: [100m, <absent>], requests.memory: 64Mi}
      startTime: <time>
pod-level-resources:
  runs: 3
  requests: {create events: 9, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.containers{helper} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.containers{helper} Stopping container helper
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/pooled:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.containers{helper} Container image "registry.example/pooled:RUN" already present on machine and can be accessed by the pod
  - Normal Pulling spec.containers{app} Pulling image "registry.example/pooled:RUN"
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.containers{helper} Container started
  status:
    running:
      allocatedResources: {cpu: 40m, memory: 48Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 10m, containerID: 'containerd://<sha>', image: 'registry.example/pooled:RUN', imageID: 'registry.example/pooled@sha256:<sha>', lastState: {}, name: app, ready: true, resources.requests.cpu: 10m, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/pooled:RUN', imageID: 'registry.example/pooled@sha256:<sha>', lastState: {}, name: helper, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.cpu: 200m, limits.memory: 96Mi, requests.cpu: 40m, requests.memory: 48Mi}
      startTime: <time>
    synced-again:
      allocatedResources: {cpu: 40m, memory: 48Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 10m, containerID: 'containerd://<sha>', image: 'registry.example/pooled:RUN', imageID: 'registry.example/pooled@sha256:<sha>', lastState: {}, name: app, ready: true, resources.requests.cpu: 10m, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/pooled:RUN', imageID: 'registry.example/pooled@sha256:<sha>', lastState: {}, name: helper, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.cpu: 200m, limits.memory: 96Mi, requests.cpu: 40m, requests.memory: 48Mi}
      startTime: <time>
resize-pod-level:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: [8, 9], patch pods/status: [7, 8], watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/pool-grown:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/pool-grown:RUN"
  - 'Normal ResizeCompleted - Pod resize completed: {"containers":[{"name":"app","resources":{}}],"generation":2}'
  - 'Normal ResizeStarted - Pod resize started: {"containers":[{"name":"app","resources":{}}],"generation":2}'
  - Normal Started spec.containers{app} Container started
  status:
    resized:
      allocatedResources: {cpu: 60m, memory: 48Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/pool-grown:RUN', imageID: 'registry.example/pool-grown@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.cpu: 200m, limits.memory: 128Mi, requests.cpu: 60m, requests.memory: 48Mi}
      startTime: <time>
resize-init-container:
  runs: 3
  requests: {create events: 10, create serviceaccounts/token: 1, delete pods: 1, get pods: [10, 11], patch pods/status: [9, 10], watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.initContainers{setup} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Pulled spec.containers{app} Container image "registry.example/init-grown:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.initContainers{setup} Successfully pulled image "registry.example/init-grown:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.initContainers{setup} Pulling image "registry.example/init-grown:RUN"
  - 'Normal ResizeCompleted - Pod resize completed: {"initContainers":[{"name":"setup","resources":{"requests":{"cpu":"50m"}}}],"containers":[{"name":"app","resources":{}}],"generation":2}'
  - 'Normal ResizeStarted - Pod resize started: {"initContainers":[{"name":"setup","resources":{"requests":{"cpu":"50m"}}}],"containers":[{"name":"app","resources":{}}],"generation":2}'
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.initContainers{setup} Container started
  status:
    resized:
      allocatedResources: {cpu: 50m}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with incomplete status: [setup]', observedGeneration: 2, reason: ContainersNotInitialized, status: 'False', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 2, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 2, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/init-grown:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {allocatedResources.cpu: 50m, containerID: 'containerd://<sha>', image: 'registry.example/init-grown:RUN', imageID: 'registry.example/init-grown@sha256:<sha>', lastState: {}, name: setup, ready: false, resources.requests.cpu: 50m, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 2
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {requests.cpu: 50m}
      startTime: <time>
    running:
      allocatedResources: {cpu: 50m}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/init-grown:RUN', imageID: 'registry.example/init-grown@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {allocatedResources.cpu: 50m, containerID: 'containerd://<sha>', image: 'registry.example/init-grown:RUN', imageID: 'registry.example/init-grown@sha256:<sha>', lastState: {}, name: setup, ready: true, resources.requests.cpu: 50m, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {requests.cpu: 50m}
      startTime: <time>
resize-cpu-request:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: [8, 9], patch pods/status: [7, 8], watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/busier:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/busier:RUN"
  - 'Normal ResizeCompleted - Pod resize completed: {"containers":[{"name":"app","resources":{"requests":{"cpu":"50m","memory":"32Mi"}}}],"generation":2}'
  - 'Normal ResizeStarted - Pod resize started: {"containers":[{"name":"app","resources":{"requests":{"cpu":"50m","memory":"32Mi"}}}],"generation":2}'
  - Normal Started spec.containers{app} Container started
  status:
    resized:
      allocatedResources: {cpu: 50m, memory: 32Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 50m, allocatedResources.memory: 32Mi, containerID: 'containerd://<sha>', image: 'registry.example/busier:RUN', imageID: 'registry.example/busier@sha256:<sha>', lastState: {}, name: app, ready: true, resources.requests.cpu: 50m, resources.requests.memory: 32Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.memory: <any>, requests.cpu: 50m, requests.memory: 32Mi}
      startTime: <time>
