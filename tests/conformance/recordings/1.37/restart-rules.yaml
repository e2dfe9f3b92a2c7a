# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
container-never-restarts:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, get pods: 6, patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/once:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/once:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/once:RUN', imageID: 'registry.example/once@sha256:<sha>', lastState: {}, name: app, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 1, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Failed
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
container-always-restarts:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, delete pods: 1, get pods: [7, 8], patch events: 2, patch pods/status: 7, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Pulled spec.containers{app} Container image "registry.example/again:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/again:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/again:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    restarted:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/again:RUN', imageID: 'registry.example/again@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 0, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Completed, lastState.terminated.startedAt: <time>, name: app, ready: true, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
one-container-runs-once:
  runs: 3
  requests: {create events: 8, create serviceaccounts/token: 1, delete pods: 1, get pods: [7, 8], patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.containers{once} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/lasting:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.containers{once} Container image "registry.example/lasting:RUN" already present on machine and can be accessed by the pod
  - Normal Pulling spec.containers{app} Pulling image "registry.example/lasting:RUN"
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.containers{once} Container started
  status:
    one-ended:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [once]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [once]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/lasting:RUN', imageID: 'registry.example/lasting@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/lasting:RUN', imageID: 'registry.example/lasting@sha256:<sha>', lastState: {}, name: once, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
rule-restarts:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: [10, 12], patch events: 5, patch pods/status: [9, 10], watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Pulled spec.containers{app} Container image "registry.example/retriable:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/retriable:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/retriable:RUN"
  - Normal Started spec.containers{app} Container started
  - Warning BackOff spec.containers{app} Back-off restarting failed container app in pod p_rule-restarts-RUN(<uid>)
  status:
    restarted:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/retriable:RUN', imageID: 'registry.example/retriable@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 42, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: app, ready: true, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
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
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/retriable:RUN', imageID: 'registry.example/retriable@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 42, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: app, ready: false, resources: {}, restartCount: 1, started: false, state.waiting.message: back-off <duration> restarting failed container=app pod=p_rule-restarts-RUN(<uid>), state.waiting.reason: CrashLoopBackOff, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
rule-does-not-match:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, get pods: [5, 6], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/fatal:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/fatal:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/fatal:RUN', imageID: 'registry.example/fatal@sha256:<sha>', lastState: {}, name: app, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 42, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Failed
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : [{}, <any>], limits.memory: [<absent>, <any>]}
      startTime: <time>
init-never-restarts:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, get pods: 6, patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.initContainers{setup} Container created
  - 'Normal Pulled spec.initContainers{setup} Successfully pulled image "registry.example/init-once:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.initContainers{setup} Pulling image "registry.example/init-once:RUN"
  - Normal Started spec.initContainers{setup} Container started
  status:
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with incomplete status: [setup]', observedGeneration: 1, reason: ContainersNotInitialized, status: 'False', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodFailed, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/init-once:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/init-once:RUN', imageID: 'registry.example/init-once@sha256:<sha>', lastState: {}, name: setup, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 1, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Failed
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
init-retries-in-job:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, delete pods: 1, get pods: 9, patch events: 2, patch pods/status: 8, watch configmaps: 1}
  events:
  - Normal Created spec.initContainers{setup} Container created
  - Normal Killing spec.initContainers{setup} Stopping container setup
  - Normal Pulled spec.initContainers{setup} Container image "registry.example/init-again:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.initContainers{setup} Successfully pulled image "registry.example/init-again:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.initContainers{setup} Pulling image "registry.example/init-again:RUN"
  - Normal Started spec.initContainers{setup} Container started
  status:
    restarted:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with incomplete status: [setup]', observedGeneration: 1, reason: ContainersNotInitialized, status: 'False', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/init-again:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/init-again:RUN', imageID: 'registry.example/init-again@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 1, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: setup, ready: false, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
liveness-ends-container:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, get pods: [5, 6], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/dead-for-good:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/dead-for-good:RUN"
  - Normal Started spec.containers{app} Container started
  - 'Warning Unhealthy spec.containers{app} Liveness probe failed: '
  status:
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/dead-for-good:RUN', imageID: 'registry.example/dead-for-good@sha256:<sha>', lastState: {}, name: app, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Succeeded
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : [{}, <any>], limits.memory: [<absent>, <any>]}
      startTime: <time>
restart-all:
  runs: 3
  requests: {create events: 11, create serviceaccounts/token: 1, delete pods: 1, get pods: [9, 10], patch events: 5, patch pods/status: [7, 8], watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.containers{trigger} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.containers{app} killing
  - Normal Killing spec.containers{trigger} Stopping container trigger
  - Normal Pulled spec.containers{app} Container image "registry.example/all:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/all:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.containers{trigger} Container image "registry.example/all:RUN" already present on machine and can be accessed by the pod
  - Normal Pulling spec.containers{app} Pulling image "registry.example/all:RUN"
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.containers{trigger} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      conditions[5]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'False', type: AllContainersRestarting}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/all:RUN', imageID: 'registry.example/all@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/all:RUN', imageID: 'registry.example/all@sha256:<sha>', lastState: {}, name: trigger, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
    restarting:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [trigger]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [trigger]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      conditions[5]: {lastProbeTime: null, lastTransitionTime: <time>, message: container exited with restart policy rule, reason: RestartAllContainersStarted, status: 'True', type: AllContainersRestarting}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/all:RUN', imageID: 'registry.example/all@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/all:RUN', imageID: 'registry.example/all@sha256:<sha>', lastState: {}, name: trigger, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 88, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
    restarted:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      conditions[5]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'False', type: AllContainersRestarting}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/all:RUN', imageID: 'registry.example/all@sha256:<sha>', lastState.terminated.exitCode: 137, lastState.terminated.finishedAt: null, lastState.terminated.message: The container is removed because RestartAllContainers in place, lastState.terminated.reason: RestartingAllContainers, lastState.terminated.startedAt: null, name: app, ready: true, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/all:RUN', imageID: 'registry.example/all@sha256:<sha>', lastState.terminated.exitCode: 137, lastState.terminated.finishedAt: null, lastState.terminated.message: The container is removed because RestartAllContainers in place, lastState.terminated.reason: RestartingAllContainers, lastState.terminated.startedAt: null, name: trigger, ready: true, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
restart-all-from-sidecar:
  runs: 3
  requests: {create events: 14, create serviceaccounts/token: 1, delete pods: 1, get pods: 16, patch events: 8, patch pods/status: 14, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Created spec.initContainers{setup} Container created
  - Normal Created spec.initContainers{watcher} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.containers{app} killing
  - Normal Killing spec.initContainers{watcher} Stopping container watcher
  - Normal Pulled spec.containers{app} Container image "registry.example/all-again:RUN" already present on machine and can be accessed by the pod
  - Normal Pulled spec.initContainers{setup} Container image "registry.example/all-again:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.initContainers{setup} Successfully pulled image "registry.example/all-again:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.initContainers{watcher} Container image "registry.example/all-again:RUN" already present on machine and can be accessed by the pod
  - Normal Pulling spec.initContainers{setup} Pulling image "registry.example/all-again:RUN"
  - Normal Started spec.containers{app} Container started
  - Normal Started spec.initContainers{setup} Container started
  - Normal Started spec.initContainers{watcher} Container started
  status:
    initializing:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [watcher app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [watcher app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      conditions[5]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'False', type: AllContainersRestarting}
      containerStatuses[0]: {image: 'registry.example/all-again:RUN', imageID: '', lastState.terminated.exitCode: 137, lastState.terminated.finishedAt: null, lastState.terminated.message: The container is removed because RestartAllContainers in place, lastState.terminated.reason: RestartingAllContainers, lastState.terminated.startedAt: null, name: app, ready: false, restartCount: 1, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/all-again:RUN', imageID: 'registry.example/all-again@sha256:<sha>', lastState.terminated.exitCode: 137, lastState.terminated.finishedAt: null, lastState.terminated.message: The container is removed because RestartAllContainers in place, lastState.terminated.reason: RestartingAllContainers, lastState.terminated.startedAt: null, name: setup, ready: false, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[1]: {image: 'registry.example/all-again:RUN', imageID: '', lastState.terminated.exitCode: 137, lastState.terminated.finishedAt: null, lastState.terminated.message: The container is removed because RestartAllContainers in place, lastState.terminated.reason: RestartingAllContainers, lastState.terminated.startedAt: null, name: watcher, ready: false, restartCount: 1, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
    restarted:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      conditions[5]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'False', type: AllContainersRestarting}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/all-again:RUN', imageID: 'registry.example/all-again@sha256:<sha>', lastState.terminated.exitCode: 137, lastState.terminated.finishedAt: null, lastState.terminated.message: The container is removed because RestartAllContainers in place, lastState.terminated.reason: RestartingAllContainers, lastState.terminated.startedAt: null, name: app, ready: true, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/all-again:RUN', imageID: 'registry.example/all-again@sha256:<sha>', lastState.terminated.exitCode: 137, lastState.terminated.finishedAt: null, lastState.terminated.message: The container is removed because RestartAllContainers in place, lastState.terminated.reason: RestartingAllContainers, lastState.terminated.startedAt: null, name: setup, ready: true, resources: {}, restartCount: 1, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/all-again:RUN', imageID: 'registry.example/all-again@sha256:<sha>', lastState.terminated.exitCode: 137, lastState.terminated.finishedAt: null, lastState.terminated.message: The container is removed because RestartAllContainers in place, lastState.terminated.reason: RestartingAllContainers, lastState.terminated.startedAt: null, name: watcher, ready: true, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
restart-all-never-needed:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, get pods: 6, patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/all-well:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/all-well:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: pod sandbox is not ready, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, reason: PodCompleted, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      conditions[5]: {lastProbeTime: null, lastTransitionTime: <time>, reason: PodCompleted, status: 'False', type: AllContainersRestarting}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/all-well:RUN', imageID: 'registry.example/all-well@sha256:<sha>', lastState: {}, name: app, ready: false, resources: {}, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Succeeded
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : [<any>, {}], limits.memory: [<any>, <absent>]}
      startTime: <time>
