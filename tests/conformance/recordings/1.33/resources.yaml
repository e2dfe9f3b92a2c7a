# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
resize-restarts:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: 8, list configmaps: 1, patch events: 2, patch pods/status: 5, watch configmaps: 1}
  events:
  - 'Normal Created spec.containers{app} Created container: app'
  - Normal Killing spec.containers{app} Container app resize requires restart
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Pulled spec.containers{app} Container image "registry.example/resize-restart:RUN" already present on machine
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/resize-restart:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/resize-restart:RUN"
  - Normal Started spec.containers{app} Started container app
  status:
    resized:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 20m, allocatedResources.memory: 32Mi, containerID: 'containerd://<sha>', image: 'registry.example/resize-restart:RUN', imageID: 'registry.example/resize-restart@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 0, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Completed, lastState.terminated.startedAt: <time>, name: app, ready: true, resources.limits.memory: 96Mi, resources.requests.cpu: 20m, resources.requests.memory: 32Mi, restartCount: 1, started: true, state.running.startedAt: <time>, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Burstable
      startTime: <time>
