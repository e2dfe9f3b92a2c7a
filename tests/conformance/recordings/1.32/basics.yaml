# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
plain:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: [5, 6], list configmaps: 1, patch pods/status: 3, watch configmaps: 1}
  events:
  - 'Normal Created spec.containers{app} Created container: app'
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/plain:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/plain:RUN"
  - Normal Started spec.containers{app} Started container app
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/plain:RUN', imageID: 'registry.example/plain@sha256:<sha>', lastState: {}, name: app, ready: true, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      startTime: <time>
cached-image:
  runs: 3
  requests: {create events: [9, 10], create serviceaccounts/token: 2, delete pods: 2, get pods: [10, 11], list configmaps: [1, 2], patch pods/status: 6, watch configmaps: 1}
  events:
  - 'Normal Created spec.containers{app} Created container: app'
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Pulled spec.containers{app} Container image "cached:RUN" already present on machine
  - 'Normal Pulled spec.containers{app} Successfully pulled image "cached:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "cached:RUN"
  - Normal Started spec.containers{app} Started container app
  eventsOfSomeRuns:
  - 'Warning FailedMount - MountVolume.SetUp failed for volume "kube-api-access" : failed to sync configmap cache: timed out waiting for the condition'
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'docker.io/library/cached:RUN', imageID: 'docker.io/library/cached@sha256:<sha>', lastState: {}, name: app, ready: true, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
config:
  runs: 3
  requests: {create events: [5, 6], create serviceaccounts/token: 1, delete pods: 1, get pods: [5, 7], list configmaps: [2, 4], list secrets: [1, 3], patch pods/status: 3, watch configmaps: 2, watch secrets: [1, 2]}
  events:
  - 'Normal Created spec.containers{app} Created container: app'
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/config:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/config:RUN"
  - Normal Started spec.containers{app} Started container app
  eventsOfSomeRuns:
  - 'Warning FailedMount - MountVolume.SetUp failed for volume "kube-api-access" : failed to sync configmap cache: timed out waiting for the condition'
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/config:RUN', imageID: 'registry.example/config@sha256:<sha>', lastState: {}, name: app, ready: true, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /etc/settings, 'volumeMounts[0].name': settings, 'volumeMounts[1].mountPath': /scratch, 'volumeMounts[1].name': scratch, 'volumeMounts[2].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[2].name': kube-api-access, 'volumeMounts[2].readOnly': true, 'volumeMounts[2].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
init-and-sidecar:
  runs: 3
  requests: {create events: 14, create serviceaccounts/token: 1, delete pods: 1, get pods: [9, 10], list configmaps: [1, 2], patch pods/status: 6, watch configmaps: 1}
  events:
  - 'Normal Created spec.containers{app} Created container: app'
  - 'Normal Created spec.initContainers{proxy} Created container: proxy'
  - 'Normal Created spec.initContainers{setup} Created container: setup'
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Killing spec.initContainers{proxy} Stopping container proxy
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/main:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - 'Normal Pulled spec.initContainers{proxy} Successfully pulled image "registry.example/proxy:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - 'Normal Pulled spec.initContainers{setup} Successfully pulled image "registry.example/init:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/main:RUN"
  - Normal Pulling spec.initContainers{proxy} Pulling image "registry.example/proxy:RUN"
  - Normal Pulling spec.initContainers{setup} Pulling image "registry.example/init:RUN"
  - Normal Started spec.containers{app} Started container app
  - Normal Started spec.initContainers{proxy} Started container proxy
  - Normal Started spec.initContainers{setup} Started container setup
  status:
    initializing:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with incomplete status: [setup proxy]', reason: ContainersNotInitialized, status: 'False', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [proxy app]', reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [proxy app]', reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/main:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/init:RUN', imageID: 'registry.example/init@sha256:<sha>', lastState: {}, name: setup, ready: false, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[1]: {image: 'registry.example/proxy:RUN', imageID: '', lastState: {}, name: proxy, ready: false, restartCount: 0, started: false, state.waiting.reason: PodInitializing, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/main:RUN', imageID: 'registry.example/main@sha256:<sha>', lastState: {}, name: app, ready: true, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      initContainerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/init:RUN', imageID: 'registry.example/init@sha256:<sha>', lastState: {}, name: setup, ready: true, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      initContainerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/proxy:RUN', imageID: 'registry.example/proxy@sha256:<sha>', lastState: {}, name: proxy, ready: true, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
readiness-probe:
  runs: 3
  requests: {create events: [5, 7], create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], list configmaps: [1, 2], patch pods/status: 4, watch configmaps: 1}
  events:
  - 'Normal Created spec.containers{app} Created container: app'
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/probed:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/probed:RUN"
  - Normal Started spec.containers{app} Started container app
  eventsOfSomeRuns:
  - 'Warning FailedMount - MountVolume.SetUp failed for volume "kube-api-access" : failed to sync configmap cache: timed out waiting for the condition'
  - 'Warning Unhealthy spec.containers{app} Readiness probe errored: <runtime error>'
  status:
    not-ready-yet:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/probed:RUN', imageID: 'registry.example/probed@sha256:<sha>', lastState: {}, name: app, ready: false, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
    ready:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/probed:RUN', imageID: 'registry.example/probed@sha256:<sha>', lastState: {}, name: app, ready: true, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
succeeds:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, get pods: [5, 6], list configmaps: [1, 2], patch pods/status: 4, watch configmaps: 1}
  events:
  - 'Normal Created spec.containers{job} Created container: job'
  - 'Normal Pulled spec.containers{job} Successfully pulled image "registry.example/ok:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{job} Pulling image "registry.example/ok:RUN"
  - Normal Started spec.containers{job} Started container job
  status:
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, reason: PodCompleted, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, reason: PodCompleted, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, reason: PodCompleted, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/ok:RUN', imageID: 'registry.example/ok@sha256:<sha>', lastState: {}, name: job, ready: false, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 0, state.terminated.finishedAt: <time>, state.terminated.reason: Completed, state.terminated.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Succeeded
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
fails:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, get pods: [5, 6], list configmaps: [1, 2], patch pods/status: 4, watch configmaps: 1}
  events:
  - 'Normal Created spec.containers{job} Created container: job'
  - 'Normal Pulled spec.containers{job} Successfully pulled image "registry.example/bad:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{job} Pulling image "registry.example/bad:RUN"
  - Normal Started spec.containers{job} Started container job
  status:
    finished:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, reason: PodFailed, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, reason: PodFailed, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/bad:RUN', imageID: 'registry.example/bad@sha256:<sha>', lastState: {}, name: job, ready: false, restartCount: 0, started: false, state.terminated.containerID: 'containerd://<sha>', state.terminated.exitCode: 3, state.terminated.finishedAt: <time>, state.terminated.reason: Error, state.terminated.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Failed
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
crash-loop:
  runs: 5
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: [10, 11], list configmaps: [1, 2], patch events: 5, patch pods/status: 8, watch configmaps: 1}
  events:
  - 'Normal Created spec.containers{app} Created container: app'
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Pulled spec.containers{app} Container image "registry.example/crash:RUN" already present on machine
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/crash:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/crash:RUN"
  - Normal Started spec.containers{app} Started container app
  - Warning BackOff spec.containers{app} Back-off restarting failed container app in pod p_crash-loop-RUN(<uid>)
  status:
    restarted:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/crash:RUN', imageID: 'registry.example/crash@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 1, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: app, ready: true, restartCount: 1, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
    backing-off:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/crash:RUN', imageID: 'registry.example/crash@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 1, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Error, lastState.terminated.startedAt: <time>, name: app, ready: false, restartCount: 1, started: false, state.waiting.message: back-off <duration> restarting failed container=app pod=p_crash-loop-RUN(<uid>), state.waiting.reason: CrashLoopBackOff, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
missing-configmap:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, delete pods: 1, get pods: 6, list configmaps: 2, patch events: 3, patch pods/status: 3, watch configmaps: 2}
  events:
  - 'Normal Created spec.containers{app} Created container: app'
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/late:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/late:RUN"
  - Normal Started spec.containers{app} Started container app
  - 'Warning FailedMount - MountVolume.SetUp failed for volume "late" : configmap "late" not found'
  status:
    waiting:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/late:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: ContainerCreating, 'volumeMounts[0].mountPath': /late, 'volumeMounts[0].name': late, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Pending
      qosClass: BestEffort
      startTime: <time>
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/late:RUN', imageID: 'registry.example/late@sha256:<sha>', lastState: {}, name: app, ready: true, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /late, 'volumeMounts[0].name': late, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
pull-error:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], list configmaps: [1, 2], patch events: 2, patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal BackOff spec.containers{app} Back-off pulling image "registry.invalid/missing:RUN"
  - Normal Pulling spec.containers{app} Pulling image "registry.invalid/missing:RUN"
  - 'Warning Failed spec.containers{app} Error: ErrImagePull'
  - 'Warning Failed spec.containers{app} Error: ImagePullBackOff'
  - 'Warning Failed spec.containers{app} Failed to pull image "registry.invalid/missing:RUN": <runtime error>'
  status:
    failed:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.invalid/missing:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: <runtime error>, state.waiting.reason: ErrImagePull, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
    backing-off:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.invalid/missing:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: 'Back-off pulling image "registry.invalid/missing:RUN": ErrImagePull: <runtime error>', state.waiting.reason: ImagePullBackOff, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
out-of-cpu:
  runs: 3
  requests: {create events: 1, get pods: [3, 8], patch pods/status: 1}
  events:
  - 'Warning OutOfcpu - Node didn''t have enough resource: cpu, requested: 5000000, used: <n>, capacity: <n>'
  status:
    rejected:
      message: 'Pod was rejected: Node didn''t have enough resource: cpu, requested: 5000000, used: <n>, capacity: <n>'
      phase: Failed
      qosClass: Burstable
      reason: OutOfcpu
      startTime: <time>
readiness-gate:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: 7, list configmaps: [1, 2], patch pods/status: 4, watch configmaps: 1}
  events:
  - 'Normal Created spec.containers{app} Created container: app'
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/gate:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/gate:RUN"
  - Normal Started spec.containers{app} Started container app
  status:
    gated:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: corresponding condition of pod readiness gate "example.com/registered" does not exist., reason: ReadinessGatesNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/gate:RUN', imageID: 'registry.example/gate@sha256:<sha>', lastState: {}, name: app, ready: true, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
    ready:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: null, status: 'True', type: example.com/registered}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Ready}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: ContainersReady}
      conditions[5]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/gate:RUN', imageID: 'registry.example/gate@sha256:<sha>', lastState: {}, name: app, ready: true, restartCount: 0, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
host-network:
  runs: 3
  requests: {create events: 5, delete pods: 1, get pods: [5, 6], patch pods/status: 3}
  events:
  - 'Normal Created spec.containers{agent} Created container: agent'
  - Normal Killing spec.containers{agent} Stopping container agent
  - 'Normal Pulled spec.containers{agent} Successfully pulled image "registry.example/agent:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{agent} Pulling image "registry.example/agent:RUN"
  - Normal Started spec.containers{agent} Started container agent
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/agent:RUN', imageID: 'registry.example/agent@sha256:<sha>', lastState: {}, name: agent, ready: true, restartCount: 0, started: true, state.running.startedAt: <time>}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      startTime: <time>
