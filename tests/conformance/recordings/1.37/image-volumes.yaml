# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
image-volume:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled - Successfully pulled image "registry.example/model:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/volume-reader:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling - Pulling image "registry.example/model:RUN"
  - Normal Pulling spec.containers{app} Pulling image "registry.example/volume-reader:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/volume-reader:RUN', imageID: 'registry.example/volume-reader@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /model, 'volumeMounts[0].name': model, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
image-volume-pulled-always:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: 7, patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled - Successfully pulled image "registry.example/fresh-model:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/volume-reader:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling - Pulling image "registry.example/fresh-model:RUN"
  - Normal Pulling spec.containers{app} Pulling image "registry.example/volume-reader:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/volume-reader:RUN', imageID: 'registry.example/volume-reader@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /model, 'volumeMounts[0].name': model, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
image-volume-absent:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: 8, patch events: 3, patch pods/status: 7, watch configmaps: 1}
  events:
  - Normal BackOff - Back-off pulling image "registry.invalid/missing-model:RUN"
  - Normal Pulling - Pulling image "registry.invalid/missing-model:RUN"
  - 'Warning Failed - Failed to pull image "registry.invalid/missing-model:RUN": <runtime error>'
  - 'Warning Failed spec.containers{app} Error: ErrImagePull'
  - 'Warning Failed spec.containers{app} Error: ImagePullBackOff'
  status:
    failed:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/volume-reader:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: <runtime error>, state.waiting.reason: ErrImagePull, 'volumeMounts[0].mountPath': /model, 'volumeMounts[0].name': model, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
    backing-off:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/volume-reader:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: 'Back-off pulling image "registry.invalid/missing-model:RUN": ErrImagePull: <runtime error>', state.waiting.reason: ImagePullBackOff, 'volumeMounts[0].mountPath': /model, 'volumeMounts[0].name': model, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
image-volume-never-pulled:
  runs: 3
  requests: {create events: 2, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch events: 2, patch pods/status: 6, watch configmaps: 1}
  events:
  - Warning ErrImageNeverPull - Container image "registry.example/local-model:RUN" is not present with pull policy of Never
  - 'Warning Failed spec.containers{app} Error: ErrImageNeverPull'
  status:
    later:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/volume-reader:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: 'Container image "registry.example/local-model:RUN" is not present with pull policy of Never', state.waiting.reason: ErrImageNeverPull, 'volumeMounts[0].mountPath': /model, 'volumeMounts[0].name': model, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
image-volume-unmounted:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: [5, 7], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled - Successfully pulled image "registry.example/unread-model:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/no-reader:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling - Pulling image "registry.example/unread-model:RUN"
  - Normal Pulling spec.containers{app} Pulling image "registry.example/no-reader:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/no-reader:RUN', imageID: 'registry.example/no-reader@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
image-volume-reader-restarts:
  runs: 3
  requests: {create events: 9, create serviceaccounts/token: 1, delete pods: 1, get pods: [8, 9], patch events: 2, patch pods/status: 7, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Pulled - Container image "registry.example/reread-model:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled - Successfully pulled image "registry.example/reread-model:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.containers{app} Container image "registry.example/brief-reader:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/brief-reader:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling - Pulling image "registry.example/reread-model:RUN"
  - Normal Pulling spec.containers{app} Pulling image "registry.example/brief-reader:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    restarted:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/brief-reader:RUN', imageID: 'registry.example/brief-reader@sha256:<sha>', lastState.terminated.containerID: 'containerd://<sha>', lastState.terminated.exitCode: 0, lastState.terminated.finishedAt: <time>, lastState.terminated.reason: Completed, lastState.terminated.startedAt: <time>, name: app, ready: true, resources: {}, restartCount: 1, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /model, 'volumeMounts[0].name': model, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
