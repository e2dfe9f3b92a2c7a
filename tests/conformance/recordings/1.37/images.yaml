# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
latest-tag:
  runs: 3
  requests: {create events: 10, create serviceaccounts/token: 2, delete pods: 2, get pods: [10, 13], patch pods/status: 10, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/untagged-RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/untagged-RUN:latest" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/untagged-RUN"
  - Normal Pulling spec.containers{app} Pulling image "registry.example/untagged-RUN:latest"
  - Normal Started spec.containers{app} Container started
  status:
    pulled:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/untagged-RUN:latest', imageID: 'registry.example/untagged-RUN@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
    pulled-again:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/untagged-RUN:latest', imageID: 'registry.example/untagged-RUN@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
never-pull:
  runs: 3
  requests: {create events: 2, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch events: 2, patch pods/status: 6, watch configmaps: 1}
  events:
  - Warning ErrImageNeverPull spec.containers{app} Container image "registry.example/never:RUN" is not present with pull policy of Never
  - 'Warning Failed spec.containers{app} Error: ErrImageNeverPull'
  status:
    waiting:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/never:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: 'Container image "registry.example/never:RUN" is not present with pull policy of Never', state.waiting.reason: ErrImageNeverPull, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
invalid-image-name:
  runs: 3
  requests: {create events: 2, create serviceaccounts/token: 1, delete pods: 1, get pods: [7, 8], patch events: 2, patch pods/status: 6, watch configmaps: 1}
  events:
  - 'Warning Failed spec.containers{app} Error: InvalidImageName'
  - 'Warning InspectFailed spec.containers{app} Failed to apply default image tag "registry.example/UPPER:RUN": couldn''t parse image name "registry.example/UPPER:RUN": invalid reference format: repository name (UPPER) must be lowercase'
  status:
    waiting:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/UPPER:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: 'Failed to apply default image tag "registry.example/UPPER:RUN": couldn''t parse image name "registry.example/UPPER:RUN": invalid reference format: repository name (UPPER) must be lowercase', state.waiting.reason: InvalidImageName, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
image-digest:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: [5, 7], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/pinned-RUN@sha256:<sha>" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/pinned-RUN@sha256:<sha>"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'sha256:<sha>', imageID: 'registry.example/pinned-RUN@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
image-corrected:
  runs: 3
  requests: {create events: 10, create serviceaccounts/token: 1, delete pods: 1, get pods: [8, 9], patch pods/status: 7, watch configmaps: 1}
  events:
  - Normal BackOff spec.containers{app} Back-off pulling image "registry.invalid/missing-typo:RUN"
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "someone/corrected:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.invalid/missing-typo:RUN"
  - Normal Pulling spec.containers{app} Pulling image "someone/corrected:RUN"
  - Normal Started spec.containers{app} Container started
  - 'Warning Failed spec.containers{app} Error: ErrImagePull'
  - 'Warning Failed spec.containers{app} Error: ImagePullBackOff'
  - 'Warning Failed spec.containers{app} Failed to pull image "registry.invalid/missing-typo:RUN": <runtime error>'
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 2, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'docker.io/someone/corrected:RUN', imageID: 'docker.io/someone/corrected@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 2
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
one-image-of-two-fails:
  runs: 3
  requests: {create events: 10, create serviceaccounts/token: 1, delete pods: 1, get pods: [7, 8], patch events: [0, 2], patch pods/status: [6, 7], watch configmaps: 1}
  events:
  - Normal BackOff spec.containers{bad} Back-off pulling image "registry.invalid/missing-half:RUN"
  - Normal Created spec.containers{good} Container created
  - Normal Killing spec.containers{good} Stopping container good
  - 'Normal Pulled spec.containers{good} Successfully pulled image "registry.example/half:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{bad} Pulling image "registry.invalid/missing-half:RUN"
  - Normal Pulling spec.containers{good} Pulling image "registry.example/half:RUN"
  - Normal Started spec.containers{good} Container started
  - 'Warning Failed spec.containers{bad} Error: ErrImagePull'
  - 'Warning Failed spec.containers{bad} Error: ImagePullBackOff'
  - 'Warning Failed spec.containers{bad} Failed to pull image "registry.invalid/missing-half:RUN": <runtime error>'
  status:
    half:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [bad]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [bad]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.invalid/missing-half:RUN', imageID: '', lastState: {}, name: bad, ready: false, restartCount: 0, started: false, state.waiting.message: ['Back-off pulling image "registry.invalid/missing-half:RUN": ErrImagePull: <runtime error>', <runtime error>], state.waiting.reason: [ImagePullBackOff, ErrImagePull], 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {containerID: 'containerd://<sha>', image: 'registry.example/half:RUN', imageID: 'registry.example/half@sha256:<sha>', lastState: {}, name: good, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
absent-pull-secret:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: [5, 6], list configmaps: [0, 1], list secrets: [0, 1], patch pods/status: 5, watch configmaps: [1, 2], watch secrets: [1, 2]}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/private:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/private:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/private:RUN', imageID: 'registry.example/private@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
