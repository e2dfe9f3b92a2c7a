# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
instant-crash-loop:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, delete pods: 1, get pods: [12, 13], patch events: [6, 7], patch pods/status: 11, watch configmaps: 1}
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
