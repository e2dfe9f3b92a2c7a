# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
totals-of-containers:
  runs: 3
  requests: {create events: 12, create serviceaccounts/token: 1, delete pods: 1, get pods: 9, list configmaps: 1, patch pods/status: 7, watch configmaps: 1}
  events:
  - 'Normal Created spec.containers{app} Created container: app'
  - 'Normal Created spec.initContainers{proxy} Created container: proxy'
  - 'Normal Created spec.initContainers{setup} Created container: setup'
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.initContainers{proxy} Stopping container proxy
  - Normal Pulled spec.containers{app} Container image "registry.example/totals:RUN" already present on machine
  - 'Normal Pulled spec.initContainers{proxy} Successfully pulled image "registry.example/totals:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.initContainers{setup} Container image "registry.example/totals:RUN" already present on machine
  - Normal Pulling spec.initContainers{proxy} Pulling image "registry.example/totals:RUN"
  - Normal Started spec.containers{app} Started container app
  - Normal Started spec.initContainers{proxy} Started container proxy
  - Normal Started spec.initContainers{setup} Started container setup
  status:
    initializing:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with incomplete status: [setup]', observedGeneration: 1, reason: ContainersNotInitialized, status: 'False', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/totals:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {allocatedResources.cpu: 100m, allocatedResources.memory: 24Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: proxy, ready: true, resources.limits.cpu: 100m, resources.limits.memory: 24Mi, resources.requests.cpu: 100m, resources.requests.memory: 24Mi, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[1]: {allocatedResources.cpu: 400m, allocatedResources.memory: 32Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: setup, ready: false, resources.limits.cpu: 400m, resources.limits.memory: 32Mi, resources.requests.cpu: 400m, resources.requests.memory: 32Mi, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      startTime: <time>
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 30m, allocatedResources.ephemeral-storage: 1Mi, allocatedResources.memory: 40Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.cpu: 200m, resources.limits.ephemeral-storage: 1Gi, resources.limits.memory: 1G, resources.requests.cpu: 30m, resources.requests.ephemeral-storage: 1Mi, resources.requests.memory: 40Mi, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {allocatedResources.cpu: 100m, allocatedResources.memory: 24Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: proxy, ready: true, resources.limits.cpu: 100m, resources.limits.memory: 24Mi, resources.requests.cpu: 100m, resources.requests.memory: 24Mi, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[1]: {allocatedResources.cpu: 400m, allocatedResources.memory: 32Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: setup, ready: true, resources.limits.cpu: 400m, resources.limits.memory: 32Mi, resources.requests.cpu: 400m, resources.requests.memory: 32Mi, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      startTime: <time>
    synced-again:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 30m, allocatedResources.ephemeral-storage: 1Mi, allocatedResources.memory: 40Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.cpu: 200m, resources.limits.ephemeral-storage: 1Gi, resources.limits.memory: 1G, resources.requests.cpu: 30m, resources.requests.ephemeral-storage: 1Mi, resources.requests.memory: 40Mi, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {allocatedResources.cpu: 100m, allocatedResources.memory: 24Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: proxy, ready: true, resources.limits.cpu: 100m, resources.limits.memory: 24Mi, resources.requests.cpu: 100m, resources.requests.memory: 24Mi, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[1]: {allocatedResources.cpu: 400m, allocatedResources.memory: 32Mi, containerID: 'containerd://<sha>', image: 'registry.example/totals:RUN', imageID: 'registry.example/totals@sha256:<sha>', lastState: {}, name: setup, ready: true, resources.limits.cpu: 400m, resources.limits.memory: 32Mi, resources.requests.cpu: 400m, resources.requests.memory: 32Mi, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      startTime: <time>
one-container-limited:
  runs: 3
  requests: {create events: 9, create serviceaccounts/token: 1, delete pods: 1, get pods: [5, 6], list configmaps: 1, patch pods/status: 4, watch configmaps: 1}
  events:
  - 'Normal Created spec.containers{app} Created container: app'
  - 'Normal Created spec.containers{free} Created container: free'
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.containers{free} Stopping container free
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/half-limited:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.containers{free} Container image "registry.example/half-limited:RUN" already present on machine
  - Normal Pulling spec.containers{app} Pulling image "registry.example/half-limited:RUN"
  - Normal Started spec.containers{app} Started container app
  - Normal Started spec.containers{free} Started container free
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 100m, allocatedResources.memory: 64Mi, containerID: 'containerd://<sha>', image: 'registry.example/half-limited:RUN', imageID: 'registry.example/half-limited@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.cpu: 100m, resources.limits.memory: 64Mi, resources.requests.cpu: 100m, resources.requests.memory: 64Mi, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {allocatedResources.cpu: 1m, containerID: 'containerd://<sha>', image: 'registry.example/half-limited:RUN', imageID: 'registry.example/half-limited@sha256:<sha>', lastState: {}, name: free, ready: true, resources.requests.cpu: 1m, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      startTime: <time>
    synced-again:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 100m, allocatedResources.memory: 64Mi, containerID: 'containerd://<sha>', image: 'registry.example/half-limited:RUN', imageID: 'registry.example/half-limited@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.cpu: 100m, resources.limits.memory: 64Mi, resources.requests.cpu: 100m, resources.requests.memory: 64Mi, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {allocatedResources.cpu: 1m, containerID: 'containerd://<sha>', image: 'registry.example/half-limited:RUN', imageID: 'registry.example/half-limited@sha256:<sha>', lastState: {}, name: free, ready: true, resources.requests.cpu: 1m, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      startTime: <time>
limited-job:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, get pods: 5, list configmaps: 1, patch pods/status: 4, watch configmaps: 1}
  events:
  - 'Normal Created spec.containers{job} Created container: job'
  - 'Normal Pulled spec.containers{job} Successfully pulled image "registry.example/limited-job:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{job} Pulling image "registry.example/limited-job:RUN"
  - Normal Started spec.containers{job} Started container job
  status:
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 100m, allocatedResources.ephemeral-storage: 1Gi, allocatedResources.memory: 64Mi, containerID: 'containerd://<sha>', image: 'registry.example/limited-job:RUN', imageID: 'registry.example/limited-job@sha256:<sha>', lastState: {}, name: job, ready: false, resources.limits.cpu: 100m, resources.limits.ephemeral-storage: 1Gi, resources.limits.memory: 64Mi, resources.requests.cpu: 100m, resources.requests.ephemeral-storage: 1Gi, resources.requests.memory: 64Mi, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Succeeded
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Guaranteed
      startTime: <time>
pod-level-resources:
  runs: 3
  requests: {create events: 9, create serviceaccounts/token: 1, delete pods: 1, get pods: 6, list configmaps: 1, patch pods/status: 4, watch configmaps: 1}
  events:
  - 'Normal Created spec.containers{app} Created container: app'
  - 'Normal Created spec.containers{helper} Created container: helper'
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.containers{helper} Stopping container helper
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/pooled:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.containers{helper} Container image "registry.example/pooled:RUN" already present on machine
  - Normal Pulling spec.containers{app} Pulling image "registry.example/pooled:RUN"
  - Normal Started spec.containers{app} Started container app
  - Normal Started spec.containers{helper} Started container helper
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 10m, containerID: 'containerd://<sha>', image: 'registry.example/pooled:RUN', imageID: 'registry.example/pooled@sha256:<sha>', lastState: {}, name: app, ready: true, resources.requests.cpu: 10m, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/pooled:RUN', imageID: 'registry.example/pooled@sha256:<sha>', lastState: {}, name: helper, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      startTime: <time>
    synced-again:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 10m, containerID: 'containerd://<sha>', image: 'registry.example/pooled:RUN', imageID: 'registry.example/pooled@sha256:<sha>', lastState: {}, name: app, ready: true, resources.requests.cpu: 10m, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/pooled:RUN', imageID: 'registry.example/pooled@sha256:<sha>', lastState: {}, name: helper, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      startTime: <time>
resize-cpu-request:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, delete pods: 1, get pods: 8, list configmaps: 1, patch pods/status: 6, watch configmaps: 1}
  events:
  - 'Normal Created spec.containers{app} Created container: app'
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/busier:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/busier:RUN"
  - 'Normal ResizeCompleted - Pod resize completed: {"containers":[{"name":"app","resources":{"requests":{"cpu":"50m","memory":"32Mi"}}}]}'
  - Normal Started spec.containers{app} Started container app
  status:
    resized:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 50m, allocatedResources.memory: 32Mi, containerID: 'containerd://<sha>', image: 'registry.example/busier:RUN', imageID: 'registry.example/busier@sha256:<sha>', lastState: {}, name: app, ready: true, resources.requests.cpu: 50m, resources.requests.memory: 32Mi, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      startTime: <time>
