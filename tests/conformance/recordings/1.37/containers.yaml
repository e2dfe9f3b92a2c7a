# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
several-containers:
  runs: 3
  requests: {create events: 14, create serviceaccounts/token: 1, delete pods: 1, get pods: [5, 7], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{cache} Container created
  - Normal Created spec.containers{logs} Container created
  - Normal Created spec.containers{web} Container created
  - Normal Killing spec.containers{cache} Stopping container cache
  - Normal Killing spec.containers{logs} Stopping container logs
  - Normal Killing spec.containers{web} Stopping container web
  - 'Normal Pulled spec.containers{cache} Successfully pulled image "registry.example/cache:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.containers{logs} Container image "registry.example/web:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{web} Successfully pulled image "registry.example/web:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{cache} Pulling image "registry.example/cache:RUN"
  - Normal Pulling spec.containers{web} Pulling image "registry.example/web:RUN"
  - Normal Started spec.containers{cache} Container started
  - Normal Started spec.containers{logs} Container started
  - Normal Started spec.containers{web} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/cache:RUN', imageID: 'registry.example/cache@sha256:<sha>', lastState: {}, name: cache, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/web:RUN', imageID: 'registry.example/web@sha256:<sha>', lastState: {}, name: logs, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[2]: {containerID: 'containerd://<sha>', image: 'registry.example/web:RUN', imageID: 'registry.example/web@sha256:<sha>', lastState: {}, name: web, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
guaranteed:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: 7, patch pods/status: [5, 6], watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/guaranteed:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/guaranteed:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      allocatedResources: {cpu: 100m, memory: 64Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 100m, allocatedResources.memory: 64Mi, containerID: 'containerd://<sha>', image: 'registry.example/guaranteed:RUN', imageID: 'registry.example/guaranteed@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.cpu: 100m, resources.limits.memory: 64Mi, resources.requests.cpu: 100m, resources.requests.memory: 64Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Guaranteed
      resources: {limits.cpu: 100m, limits.memory: 64Mi, requests.cpu: 100m, requests.memory: 64Mi}
      startTime: <time>
burstable:
  runs: 3
  requests: {create events: 9, create serviceaccounts/token: 1, delete pods: 1, get pods: 7, patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.containers{only-memory} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.containers{only-memory} Stopping container only-memory
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/burstable:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.containers{only-memory} Container image "registry.example/burstable:RUN" already present on machine and can be accessed by the pod
  - Normal Pulling spec.containers{app} Pulling image "registry.example/burstable:RUN"
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.containers{only-memory} Container started
  status:
    running:
      allocatedResources: {cpu: 1m, ephemeral-storage: 10Mi, memory: '36777216'}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 1m, allocatedResources.ephemeral-storage: 10Mi, allocatedResources.memory: 20M, containerID: 'containerd://<sha>', image: 'registry.example/burstable:RUN', imageID: 'registry.example/burstable@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.cpu: 500m, resources.limits.ephemeral-storage: 20Mi, resources.limits.memory: 256Mi, resources.requests.cpu: 1m, resources.requests.ephemeral-storage: 10Mi, resources.requests.memory: 20M, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 2000, 'user.linux.supplementalGroups[0]': 2000, user.linux.uid: 1000, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {allocatedResources.memory: 16Mi, containerID: 'containerd://<sha>', image: 'registry.example/burstable:RUN', imageID: 'registry.example/burstable@sha256:<sha>', lastState: {}, name: only-memory, ready: true, resources.requests.memory: 16Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 2000, 'user.linux.supplementalGroups[0]': 2000, user.linux.uid: 1000, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {limits.cpu: 500m, limits.ephemeral-storage: 20Mi, limits.memory: 256Mi, requests.cpu: 1m, requests.ephemeral-storage: 10Mi, requests.memory: '36777216'}
      startTime: <time>
on-failure-retry:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: [10, 12], patch events: 5, patch pods/status: 10, watch configmaps: 1}
  events:
  - Normal Created spec.containers{job} Container created
  - Normal Killing spec.containers{job} Stopping container job
  - Normal Pulled spec.containers{job} Container image "registry.example/retry:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{job} Successfully pulled image "registry.example/retry:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{job} Pulling image "registry.example/retry:RUN"
  - Normal Started spec.containers{job} Container started
  - Warning BackOff spec.containers{job} Back-off restarting failed container job in pod p_on-failure-retry-RUN(<uid>)
  status:
    restarted:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/retry:RUN', imageID: 'registry.example/retry@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 2, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: job, ready: true, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
    backing-off:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [job]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [job]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/retry:RUN', imageID: 'registry.example/retry@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 2, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: job, ready: false, resources: {}, restartCount: 1, started: false, state.waiting.message: back-off <duration> restarting failed container=job pod=p_on-failure-retry-RUN(<uid>), state.waiting.reason: CrashLoopBackOff, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
on-failure-succeeds:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, get pods: [5, 6], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{job} Container created
  - 'Normal Pulled spec.containers{job} Successfully pulled image "registry.example/done:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{job} Pulling image "registry.example/done:RUN"
  - Normal Started spec.containers{job} Container started
  status:
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/done:RUN', imageID: 'registry.example/done@sha256:<sha>', lastState: {}, name: job, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Succeeded
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : [<any>, {}], limits.memory: [<any>, <absent>]}
      startTime: <time>
exit-zero-always:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, delete pods: 1, get pods: [8, 10], patch events: 2, patch pods/status: 8, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Pulled spec.containers{app} Container image "registry.example/zero:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/zero:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/zero:RUN"
  - Normal Started spec.containers{app} Container started
  - Warning BackOff spec.containers{app} Back-off restarting failed container app in pod p_exit-zero-always-RUN(<uid>)
  status:
    restarted:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/zero:RUN', imageID: 'registry.example/zero@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 0, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Completed, lastState.terminated.startedAt: <time>, name: app, ready: true, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
    exited-again:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/zero:RUN', imageID: 'registry.example/zero@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 0, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Completed, lastState.terminated.startedAt: <time>, name: app, ready: false, resources: {}, restartCount: 1, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
instant-success:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, get pods: [6, 7], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{job} Container created
  - 'Normal Pulled spec.containers{job} Successfully pulled image "registry.example/true:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{job} Pulling image "registry.example/true:RUN"
  - Normal Started spec.containers{job} Container started
  status:
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/true:RUN', imageID: 'registry.example/true@sha256:<sha>', lastState: {}, name: job, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Succeeded
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
instant-failure:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, get pods: [5, 6], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{job} Container created
  - 'Normal Pulled spec.containers{job} Successfully pulled image "registry.example/false:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{job} Pulling image "registry.example/false:RUN"
  - Normal Started spec.containers{job} Container started
  status:
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/false:RUN', imageID: 'registry.example/false@sha256:<sha>', lastState: {}, name: job, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 1, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Failed
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : [<any>, {}], limits.memory: [<any>, <absent>]}
      startTime: <time>
instant-crash-loop:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, delete pods: 1, get pods: [11, 13], patch events: [6, 7], patch pods/status: 11, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Pulled spec.containers{app} Container image "registry.example/instant:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/instant:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/instant:RUN"
  - Normal Started spec.containers{app} Container started
  - Warning BackOff spec.containers{app} Back-off restarting failed container app in pod p_instant-crash-loop-RUN(<uid>)
  status:
    crashed-thrice:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/instant:RUN', imageID: 'registry.example/instant@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 1, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: app, ready: false, resources: {}, restartCount: 2, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 1, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
one-of-two-fails:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, get pods: [6, 7], patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal Created spec.containers{quick} Container created
  - Normal Created spec.containers{slow} Container created
  - Normal Pulled spec.containers{quick} Container image "registry.example/two:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{slow} Successfully pulled image "registry.example/two:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{slow} Pulling image "registry.example/two:RUN"
  - Normal Started spec.containers{quick} Container started
  - Normal Started spec.containers{slow} Container started
  status:
    one-left:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [quick]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [quick]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/two:RUN', imageID: 'registry.example/two@sha256:<sha>', lastState: {}, name: quick, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 7, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/two:RUN', imageID: 'registry.example/two@sha256:<sha>', lastState: {}, name: slow, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/two:RUN', imageID: 'registry.example/two@sha256:<sha>', lastState: {}, name: quick, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 7, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/two:RUN', imageID: 'registry.example/two@sha256:<sha>', lastState: {}, name: slow, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Failed
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
ephemeral-container:
  runs: 3
  requests: {create events: 9, create serviceaccounts/token: 1, delete pods: 1, get pods: [8, 10], patch pods/status: 8, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.ephemeralContainers{debugger} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/debugged:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - 'Normal Pulled spec.ephemeralContainers{debugger} Successfully pulled image "registry.example/debugger:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/debugged:RUN"
  - Normal Pulling spec.ephemeralContainers{debugger} Pulling image "registry.example/debugger:RUN"
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.ephemeralContainers{debugger} Container started
  status:
    debugging:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/debugged:RUN', imageID: 'registry.example/debugged@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      ephemeralContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/debugger:RUN', imageID: 'registry.example/debugger@sha256:<sha>', lastState: {}, name: debugger, ready: false, resources: {}, restartCount: 0, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
    debugged:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/debugged:RUN', imageID: 'registry.example/debugged@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      ephemeralContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/debugger:RUN', imageID: 'registry.example/debugger@sha256:<sha>', lastState: {}, name: debugger, ready: false, resources: {}, restartCount: 0, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
deadline:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, get pods: [5, 6], patch events: 3, patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal DeadlineExceeded - Pod was active on the node longer than the specified deadline
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/deadline:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/deadline:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    exceeded:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/deadline:RUN', imageID: 'registry.example/deadline@sha256:<sha>', lastState: {}, name: app, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      message: Pod was active on the node longer than the specified deadline
      observedGeneration: 1
      phase: Failed
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      reason: DeadlineExceeded
      resources: {? '' : [{}, <any>], limits.memory: [<absent>, <any>]}
      startTime: <time>
deadline-ignores-sigterm:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, get pods: [6, 7], patch events: 3, patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{job} Container created
  - Normal DeadlineExceeded - Pod was active on the node longer than the specified deadline
  - Normal Killing spec.containers{job} Stopping container job
  - 'Normal Pulled spec.containers{job} Successfully pulled image "registry.example/overdue:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{job} Pulling image "registry.example/overdue:RUN"
  - Normal Started spec.containers{job} Container started
  status:
    exceeded:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/overdue:RUN', imageID: 'registry.example/overdue@sha256:<sha>', lastState: {}, name: job, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 137, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      message: Pod was active on the node longer than the specified deadline
      observedGeneration: 1
      phase: Failed
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      reason: DeadlineExceeded
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
changed-image:
  runs: 3
  requests: {create events: 8, create serviceaccounts/token: 1, delete pods: 1, get pods: 9, patch events: 2, patch pods/status: 7, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Container app definition changed, will be restarted
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/new:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/old:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/new:RUN"
  - Normal Pulling spec.containers{app} Pulling image "registry.example/old:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    replaced:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/new:RUN', imageID: 'registry.example/new@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 0, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Completed, lastState.terminated.startedAt: <time>, name: app, ready: true, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
relabelled:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/relabelled:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/relabelled:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    relabelled:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/relabelled:RUN', imageID: 'registry.example/relabelled@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
    next-generation:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/relabelled:RUN', imageID: 'registry.example/relabelled@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
post-start-hook:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: [5, 7], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/post-start:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/post-start:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    in-hook:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/post-start:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: ContainerCreating, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      qosClass: BestEffort
      resources: {}
      startTime: <time>
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/post-start:RUN', imageID: 'registry.example/post-start@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
post-start-fails:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, get pods: 5, patch pods/status: 4, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} FailedPostStartHook
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/bad-hook:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/bad-hook:RUN"
  - Normal Started spec.containers{app} Container started
  - Warning FailedPostStartHook spec.containers{app} PostStartHook failed
  status:
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/bad-hook:RUN', imageID: 'registry.example/bad-hook@sha256:<sha>', lastState: {}, name: app, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Succeeded
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
crash-loop-pulls-always:
  runs: 3
  requests: {create events: 8, create serviceaccounts/token: 1, delete pods: 1, get pods: 12, list configmaps: [0, 1], patch events: 6, patch pods/status: 10, watch configmaps: [1, 2]}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/repulled-RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/repulled-RUN"
  - Normal Started spec.containers{app} Container started
  - Warning BackOff spec.containers{app} Back-off restarting failed container app in pod p_crash-loop-pulls-always-RUN(<uid>)
  status:
    third-run:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/repulled-RUN:latest', imageID: 'registry.example/repulled-RUN@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 1, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: app, ready: true, resources: {}, restartCount: 2, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
one-of-two-crashes:
  runs: 3
  requests: {create events: 9, create serviceaccounts/token: 1, delete pods: 1, get pods: [8, 9], patch events: 3, patch pods/status: 7, watch configmaps: 1}
  events:
  - Normal Created spec.containers{flaky} Container created
  - Normal Created spec.containers{steady} Container created
  - Normal Killing spec.containers{flaky} Stopping container flaky
  - Normal Killing spec.containers{steady} Stopping container steady
  - Normal Pulled spec.containers{flaky} Container image "registry.example/pair:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{steady} Successfully pulled image "registry.example/pair:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{steady} Pulling image "registry.example/pair:RUN"
  - Normal Started spec.containers{flaky} Container started
  - Normal Started spec.containers{steady} Container started
  status:
    restarted:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/pair:RUN', imageID: 'registry.example/pair@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 137, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: flaky, ready: true, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/pair:RUN', imageID: 'registry.example/pair@sha256:<sha>', lastState: {}, name: steady, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
changed-to-absent-image:
  runs: 3
  requests: {create events: 10, create serviceaccounts/token: 1, delete pods: 1, get pods: 9, patch pods/status: 7, watch configmaps: 1}
  events:
  - Normal BackOff spec.containers{app} Back-off pulling image "registry.invalid/missing-next:RUN"
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Container app definition changed, will be restarted
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/working:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/working:RUN"
  - Normal Pulling spec.containers{app} Pulling image "registry.invalid/missing-next:RUN"
  - Normal Started spec.containers{app} Container started
  - 'Warning Failed spec.containers{app} Error: ErrImagePull'
  - 'Warning Failed spec.containers{app} Error: ImagePullBackOff'
  - 'Warning Failed spec.containers{app} Failed to pull image "registry.invalid/missing-next:RUN": <runtime error>'
  status:
    stuck:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 2, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 2, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/working:RUN', imageID: 'registry.example/working@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 0, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Completed, lastState.terminated.startedAt: <time>, name: app, ready: false, resources: {}, restartCount: 0, started: false, state.waiting.message: <runtime error>, state.waiting.reason: ErrImagePull, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
ephemeral-container-stays:
  runs: 3
  requests: {create events: 9, create serviceaccounts/token: 1, delete pods: 1, get pods: [8, 9], patch pods/status: 7, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.ephemeralContainers{debugger} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.ephemeralContainers{debugger} Stopping container debugger
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/inspected:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.ephemeralContainers{debugger} Container image "registry.example/inspected:RUN" already present on machine and can be accessed by the pod
  - Normal Pulling spec.containers{app} Pulling image "registry.example/inspected:RUN"
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.ephemeralContainers{debugger} Container started
  status:
    debugging:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/inspected:RUN', imageID: 'registry.example/inspected@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      ephemeralContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/inspected:RUN', imageID: 'registry.example/inspected@sha256:<sha>', lastState: {}, name: debugger, ready: false, resources: {}, restartCount: 0, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
deadline-during-init:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, get pods: [6, 7], patch events: 3, patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.initContainers{setup} Container created
  - Normal DeadlineExceeded - Pod was active on the node longer than the specified deadline
  - Normal Killing spec.initContainers{setup} Stopping container setup
  - 'Normal Pulled spec.initContainers{setup} Successfully pulled image "registry.example/endless:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.initContainers{setup} Pulling image "registry.example/endless:RUN"
  - Normal Started spec.initContainers{setup} Container started
  status:
    exceeded:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with incomplete status: [setup]', observedGeneration: 1, reason: ContainersNotInitialized, status: 'False', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/endless:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/endless:RUN', imageID: 'registry.example/endless@sha256:<sha>', lastState: {}, name: setup, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 137, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      message: Pod was active on the node longer than the specified deadline
      observedGeneration: 1
      phase: Failed
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      reason: DeadlineExceeded
      resources: {}
      startTime: <time>
