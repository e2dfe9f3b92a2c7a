# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
several-inits:
  runs: 3
  requests: {create events: 14, create serviceaccounts/token: 1, delete pods: 1, get pods: [13, 14], patch pods/status: [11, 12], watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.initContainers{announce} Container created
  - Normal Created spec.initContainers{data} Container created
  - Normal Created spec.initContainers{schema} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Pulled spec.containers{app} Container image "registry.example/inits:RUN" already present on machine and can be accessed by the pod
  - Normal Pulled spec.initContainers{announce} Container image "registry.example/inits:RUN" already present on machine and can be accessed by the pod
  - Normal Pulled spec.initContainers{data} Container image "registry.example/inits:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.initContainers{schema} Successfully pulled image "registry.example/inits:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.initContainers{schema} Pulling image "registry.example/inits:RUN"
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.initContainers{announce} Container started
  - Normal Started spec.initContainers{data} Container started
  - Normal Started spec.initContainers{schema} Container started
  status:
    second:
      allocatedResources: {cpu: 10m}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with incomplete status: [data announce]', observedGeneration: 1, reason: ContainersNotInitialized, status: 'False', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/inits:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/inits:RUN', imageID: 'registry.example/inits@sha256:<sha>', lastState: {}, name: schema, ready: true, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[1]: {allocatedResources.cpu: 10m, containerID: 'containerd://<sha>', image: 'registry.example/inits:RUN', imageID: 'registry.example/inits@sha256:<sha>', lastState: {}, name: data, ready: false, resources.requests.cpu: 10m, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[2]: {image: 'registry.example/inits:RUN', imageID: '', lastState: {}, name: announce, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {requests.cpu: 10m}
      startTime: <time>
    running:
      allocatedResources: {cpu: 10m}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/inits:RUN', imageID: 'registry.example/inits@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/inits:RUN', imageID: 'registry.example/inits@sha256:<sha>', lastState: {}, name: schema, ready: true, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[1]: {allocatedResources.cpu: 10m, containerID: 'containerd://<sha>', image: 'registry.example/inits:RUN', imageID: 'registry.example/inits@sha256:<sha>', lastState: {}, name: data, ready: true, resources.requests.cpu: 10m, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[2]: {containerID: 'containerd://<sha>', image: 'registry.example/inits:RUN', imageID: 'registry.example/inits@sha256:<sha>', lastState: {}, name: announce, ready: true, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      resources: {requests.cpu: 10m}
      startTime: <time>
init-fails-never:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, get pods: 6, patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.initContainers{setup} Container created
  - 'Normal Pulled spec.initContainers{setup} Successfully pulled image "registry.example/init-never:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.initContainers{setup} Pulling image "registry.example/init-never:RUN"
  - Normal Started spec.initContainers{setup} Container started
  status:
    failed:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with incomplete status: [setup]', observedGeneration: 1, reason: ContainersNotInitialized, status: 'False', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/init-never:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/init-never:RUN', imageID: 'registry.example/init-never@sha256:<sha>', lastState: {}, name: setup, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 4, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Failed
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
init-fails-always:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: 12, patch events: 5, patch pods/status: 11, watch configmaps: 1}
  events:
  - Normal Created spec.initContainers{setup} Container created
  - Normal Killing spec.initContainers{setup} Stopping container setup
  - Normal Pulled spec.initContainers{setup} Container image "registry.example/init-always:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.initContainers{setup} Successfully pulled image "registry.example/init-always:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.initContainers{setup} Pulling image "registry.example/init-always:RUN"
  - Normal Started spec.initContainers{setup} Container started
  - Warning BackOff spec.initContainers{setup} Back-off restarting failed container setup in pod p_init-fails-always-RUN(<uid>)
  status:
    restarted:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with incomplete status: [setup]', observedGeneration: 1, reason: ContainersNotInitialized, status: 'False', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/init-always:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/init-always:RUN', imageID: 'registry.example/init-always@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 1, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: setup, ready: false, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
    backing-off:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with incomplete status: [setup]', observedGeneration: 1, reason: ContainersNotInitialized, status: 'False', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/init-always:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/init-always:RUN', imageID: 'registry.example/init-always@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 1, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: setup, ready: false, resources: {}, restartCount: 1, started: false, state.waiting.message: back-off <duration> restarting failed container=setup pod=p_init-fails-always-RUN(<uid>), state.waiting.reason: CrashLoopBackOff, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
init-pull-error:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal BackOff spec.initContainers{setup} Back-off pulling image "registry.invalid/missing-init:RUN"
  - Normal Pulling spec.initContainers{setup} Pulling image "registry.invalid/missing-init:RUN"
  - 'Warning Failed spec.initContainers{setup} Error: ErrImagePull'
  - 'Warning Failed spec.initContainers{setup} Error: ImagePullBackOff'
  - 'Warning Failed spec.initContainers{setup} Failed to pull image "registry.invalid/missing-init:RUN": <runtime error>'
  status:
    failed:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with incomplete status: [setup]', observedGeneration: 1, reason: ContainersNotInitialized, status: 'False', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/after-init:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {image: 'registry.invalid/missing-init:RUN', imageID: '', lastState: {}, name: setup, ready: false, restartCount: 0, started: false, state.waiting.message: <runtime error>, state.waiting.reason: ErrImagePull, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
sidecar-in-job:
  runs: 3
  requests: {create events: 9, create serviceaccounts/token: 1, get pods: [7, 8], patch pods/status: 7, watch configmaps: 1}
  events:
  - Normal Created spec.containers{job} Container created
  - Normal Created spec.initContainers{proxy} Container created
  - Normal Killing spec.initContainers{proxy} Stopping container proxy
  - 'Normal Pulled spec.containers{job} Successfully pulled image "registry.example/job-main:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - 'Normal Pulled spec.initContainers{proxy} Successfully pulled image "registry.example/job-proxy:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{job} Pulling image "registry.example/job-main:RUN"
  - Normal Pulling spec.initContainers{proxy} Pulling image "registry.example/job-proxy:RUN"
  - Normal Started spec.containers{job} Container started
  - Normal Started spec.initContainers{proxy} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/job-main:RUN', imageID: 'registry.example/job-main@sha256:<sha>', lastState: {}, name: job, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/job-proxy:RUN', imageID: 'registry.example/job-proxy@sha256:<sha>', lastState: {}, name: proxy, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/job-main:RUN', imageID: 'registry.example/job-main@sha256:<sha>', lastState: {}, name: job, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/job-proxy:RUN', imageID: 'registry.example/job-proxy@sha256:<sha>', lastState: {}, name: proxy, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Succeeded
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : [{}, <any>], limits.memory: [<absent>, <any>]}
      startTime: <time>
sidecar-startup-probe:
  runs: 3
  requests: {create events: 10, create serviceaccounts/token: 1, delete pods: 1, get pods: [8, 10], patch pods/status: [7, 8], watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.initContainers{proxy} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.initContainers{proxy} Stopping container proxy
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/behind-proxy:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - 'Normal Pulled spec.initContainers{proxy} Successfully pulled image "registry.example/slow-proxy:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/behind-proxy:RUN"
  - Normal Pulling spec.initContainers{proxy} Pulling image "registry.example/slow-proxy:RUN"
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.initContainers{proxy} Container started
  status:
    starting:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with incomplete status: [proxy]', observedGeneration: 1, reason: ContainersNotInitialized, status: 'False', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [proxy app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [proxy app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/behind-proxy:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/slow-proxy:RUN', imageID: 'registry.example/slow-proxy@sha256:<sha>', lastState: {}, name: proxy, ready: false, resources: {}, restartCount: 0, started: false, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/behind-proxy:RUN', imageID: 'registry.example/behind-proxy@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/slow-proxy:RUN', imageID: 'registry.example/slow-proxy@sha256:<sha>', lastState: {}, name: proxy, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
sidecar-crashes:
  runs: 3
  requests: {create events: 11, create serviceaccounts/token: 1, delete pods: 1, get pods: [10, 11], patch events: 2, patch pods/status: 9, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.initContainers{proxy} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/steady:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.initContainers{proxy} Container image "registry.example/flaky-proxy:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.initContainers{proxy} Successfully pulled image "registry.example/flaky-proxy:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/steady:RUN"
  - Normal Pulling spec.initContainers{proxy} Pulling image "registry.example/flaky-proxy:RUN"
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.initContainers{proxy} Container started
  - Warning BackOff spec.initContainers{proxy} Back-off restarting failed container proxy in pod p_sidecar-crashes-RUN(<uid>)
  status:
    restarted:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/steady:RUN', imageID: 'registry.example/steady@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/flaky-proxy:RUN', imageID: 'registry.example/flaky-proxy@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 1, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: proxy, ready: true, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
    down:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [proxy]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [proxy]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/steady:RUN', imageID: 'registry.example/steady@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/flaky-proxy:RUN', imageID: 'registry.example/flaky-proxy@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 1, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: proxy, ready: false, resources: {}, restartCount: 1, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 1, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
sidecar-outlives-failed-job:
  runs: 3
  requests: {create events: 8, create serviceaccounts/token: 1, get pods: [7, 8], patch pods/status: 7, watch configmaps: 1}
  events:
  - Normal Created spec.containers{job} Container created
  - Normal Created spec.initContainers{proxy} Container created
  - Normal Killing spec.initContainers{proxy} Stopping container proxy
  - Normal Pulled spec.containers{job} Container image "registry.example/deaf-proxy:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.initContainers{proxy} Successfully pulled image "registry.example/deaf-proxy:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.initContainers{proxy} Pulling image "registry.example/deaf-proxy:RUN"
  - Normal Started spec.containers{job} Container started
  - Normal Started spec.initContainers{proxy} Container started
  status:
    stopping:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [job]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [job]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/deaf-proxy:RUN', imageID: 'registry.example/deaf-proxy@sha256:<sha>', lastState: {}, name: job, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 1, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/deaf-proxy:RUN', imageID: 'registry.example/deaf-proxy@sha256:<sha>', lastState: {}, name: proxy, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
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
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/deaf-proxy:RUN', imageID: 'registry.example/deaf-proxy@sha256:<sha>', lastState: {}, name: job, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 1, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/deaf-proxy:RUN', imageID: 'registry.example/deaf-proxy@sha256:<sha>', lastState: {}, name: proxy, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 137, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Failed
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : [<any>, {}], limits.memory: [<any>, <absent>]}
      startTime: <time>
sidecar-unready:
  runs: 3
  requests: {create events: 9, create serviceaccounts/token: 1, delete pods: 1, get pods: [7, 9], patch pods/status: 7, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.initContainers{proxy} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.initContainers{proxy} Stopping container proxy
  - Normal Pulled spec.containers{app} Container image "registry.example/unready-proxy:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.initContainers{proxy} Successfully pulled image "registry.example/unready-proxy:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.initContainers{proxy} Pulling image "registry.example/unready-proxy:RUN"
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.initContainers{proxy} Container started
  status:
    unready:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [proxy]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [proxy]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/unready-proxy:RUN', imageID: 'registry.example/unready-proxy@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/unready-proxy:RUN', imageID: 'registry.example/unready-proxy@sha256:<sha>', lastState: {}, name: proxy, ready: false, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
    ready:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/unready-proxy:RUN', imageID: 'registry.example/unready-proxy@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/unready-proxy:RUN', imageID: 'registry.example/unready-proxy@sha256:<sha>', lastState: {}, name: proxy, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
init-retries-on-failure:
  runs: 3
  requests: {create events: 8, create serviceaccounts/token: 1, delete pods: 1, get pods: [10, 11], patch events: 3, patch pods/status: [9, 10], watch configmaps: 1}
  events:
  - Normal Created spec.initContainers{first} Container created
  - Normal Created spec.initContainers{second} Container created
  - Normal Killing spec.initContainers{second} Stopping container second
  - 'Normal Pulled spec.initContainers{first} Successfully pulled image "registry.example/init-retry:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.initContainers{second} Container image "registry.example/init-retry:RUN" already present on machine and can be accessed by the pod
  - Normal Pulling spec.initContainers{first} Pulling image "registry.example/init-retry:RUN"
  - Normal Started spec.initContainers{first} Container started
  - Normal Started spec.initContainers{second} Container started
  status:
    retrying:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with incomplete status: [second]', observedGeneration: 1, reason: ContainersNotInitialized, status: 'False', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [job]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [job]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/init-retry:RUN', imageID: '', lastState: {}, name: job, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/init-retry:RUN', imageID: 'registry.example/init-retry@sha256:<sha>', lastState: {}, name: first, ready: true, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/init-retry:RUN', imageID: 'registry.example/init-retry@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 2, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: second, ready: false, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
init-then-job:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, get pods: [8, 9], patch pods/status: 7, watch configmaps: 1}
  events:
  - Normal Created spec.containers{job} Container created
  - Normal Created spec.initContainers{setup} Container created
  - Normal Pulled spec.containers{job} Container image "registry.example/short-job:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.initContainers{setup} Successfully pulled image "registry.example/short-job:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.initContainers{setup} Pulling image "registry.example/short-job:RUN"
  - Normal Started spec.containers{job} Container started
  - Normal Started spec.initContainers{setup} Container started
  status:
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/short-job:RUN', imageID: 'registry.example/short-job@sha256:<sha>', lastState: {}, name: job, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/short-job:RUN', imageID: 'registry.example/short-job@sha256:<sha>', lastState: {}, name: setup, ready: true, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Succeeded
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
sidecar-changed-image:
  runs: 3
  requests: {create events: 12, create serviceaccounts/token: 1, delete pods: 1, get pods: [10, 11], list configmaps: [0, 1], patch events: 2, patch pods/status: 8, watch configmaps: [1, 2]}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.initContainers{proxy} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.initContainers{proxy} Init container proxy definition changed
  - Normal Killing spec.initContainers{proxy} Stopping container proxy
  - Normal Pulled spec.containers{app} Container image "registry.example/old-proxy:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.initContainers{proxy} Successfully pulled image "registry.example/new-proxy:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - 'Normal Pulled spec.initContainers{proxy} Successfully pulled image "registry.example/old-proxy:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.initContainers{proxy} Pulling image "registry.example/new-proxy:RUN"
  - Normal Pulling spec.initContainers{proxy} Pulling image "registry.example/old-proxy:RUN"
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.initContainers{proxy} Container started
  status:
    replaced:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/old-proxy:RUN', imageID: 'registry.example/old-proxy@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/new-proxy:RUN', imageID: 'registry.example/new-proxy@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 0, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Completed, lastState.terminated.startedAt: <time>, name: proxy, ready: true, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
