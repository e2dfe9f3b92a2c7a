# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
absent-secret-volume:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch events: 3, patch pods/status: 5, watch configmaps: 1, watch secrets: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/late-secret:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/late-secret:RUN"
  - Normal Started spec.containers{app} Container started
  - 'Warning FailedMount - MountVolume.SetUp failed for volume "keys" : secret "late" not found'
  status:
    waiting:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: no pod sandbox exists, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/late-secret:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: ContainerCreating, 'volumeMounts[0].mountPath': /keys, 'volumeMounts[0].name': keys, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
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
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/late-secret:RUN', imageID: 'registry.example/late-secret@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /keys, 'volumeMounts[0].name': keys, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
absent-volume-key:
  runs: 3
  requests: {create events: [1, 2], create serviceaccounts/token: 1, delete pods: 1, get pods: [3, 5], patch events: [3, 4], patch pods/status: 3, watch configmaps: 2}
  events:
  - 'Warning FailedMount - MountVolume.SetUp failed for volume "settings" : configmap references non-existent config key: b'
  eventsOfSomeRuns:
  - 'Warning FailedMount - MountVolume.SetUp failed for volume "settings" : object "absent-volume-key-RUN"/"settings" not registered'
  status:
    waiting:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: no pod sandbox exists, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/no-item:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: ContainerCreating, 'volumeMounts[0].mountPath': /settings, 'volumeMounts[0].name': settings, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      qosClass: BestEffort
      resources: {}
      startTime: <time>
absent-env-secret:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: 8, patch events: 2, patch pods/status: 6, watch configmaps: 1, watch secrets: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Pulled spec.containers{app} Container image "registry.example/late-env:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/late-env:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/late-env:RUN"
  - Normal Started spec.containers{app} Container started
  - 'Warning Failed spec.containers{app} Error: secret "late" not found'
  status:
    waiting:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/late-env:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: secret "late" not found, state.waiting.reason: CreateContainerConfigError, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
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
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/late-env:RUN', imageID: 'registry.example/late-env@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
absent-env-key:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, delete pods: 1, get pods: 7, patch events: 3, patch pods/status: 6, watch configmaps: 2, watch secrets: 1}
  events:
  - Normal Pulled spec.containers{one} Container image "registry.example/no-key:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{one} Successfully pulled image "registry.example/no-key:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulled spec.containers{two} Container image "registry.example/no-key:RUN" already present on machine and can be accessed by the pod
  - Normal Pulling spec.containers{one} Pulling image "registry.example/no-key:RUN"
  - 'Warning Failed spec.containers{one} Error: couldn''t find key b in ConfigMap absent-env-key-RUN/settings'
  - 'Warning Failed spec.containers{two} Error: couldn''t find key b in Secret absent-env-key-RUN/password'
  status:
    waiting:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [one two]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [one two]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/no-key:RUN', imageID: '', lastState: {}, name: one, ready: false, restartCount: 0, started: false, state.waiting.message: couldn't find key b in ConfigMap absent-env-key-RUN/settings, state.waiting.reason: CreateContainerConfigError, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      containerStatuses[1]: {image: 'registry.example/no-key:RUN', imageID: '', lastState: {}, name: two, ready: false, restartCount: 0, started: false, state.waiting.message: couldn't find key b in Secret absent-env-key-RUN/password, state.waiting.reason: CreateContainerConfigError, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
env-from:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch pods/status: 5, watch configmaps: 2, watch secrets: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/env-from:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/env-from:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/env-from:RUN', imageID: 'registry.example/env-from@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
optional-references:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: [5, 8], list configmaps: [0, 2], list secrets: [0, 2], patch pods/status: 5, watch configmaps: [2, 4], watch secrets: [2, 4]}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/optional:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/optional:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/optional:RUN', imageID: 'registry.example/optional@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /three, 'volumeMounts[0].name': three, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
immutable-configmap:
  runs: 3
  requests: {create events: 9, create serviceaccounts/token: 2, delete pods: 2, get pods: [13, 14], patch pods/status: 10, watch configmaps: 2}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - Normal Pulled spec.containers{app} Container image "registry.example/frozen:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/frozen:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/frozen:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/frozen:RUN', imageID: 'registry.example/frozen@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /frozen, 'volumeMounts[0].name': frozen, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
projected-volumes:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 2, delete pods: 1, get pods: [5, 7], patch pods/status: 5, watch configmaps: 2, watch secrets: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/projected:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/projected:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/projected:RUN', imageID: 'registry.example/projected@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /all, 'volumeMounts[0].name': all, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled, 'volumeMounts[1].mountPath': /labels, 'volumeMounts[1].name': labels, 'volumeMounts[2].mountPath': /host, 'volumeMounts[2].name': host, 'volumeMounts[2].readOnly': true, 'volumeMounts[2].recursiveReadOnly': Disabled, 'volumeMounts[3].mountPath': /memory, 'volumeMounts[3].name': memory, 'volumeMounts[4].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[4].name': kube-api-access, 'volumeMounts[4].readOnly': true, 'volumeMounts[4].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
unmounted-volume:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch pods/status: 5, watch configmaps: 2}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/unused:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/unused:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/unused:RUN', imageID: 'registry.example/unused@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
own-service-account:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/robot:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/robot:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/robot:RUN', imageID: 'registry.example/robot@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
no-token:
  runs: 3
  requests: {create events: 5, delete pods: 1, get pods: [5, 7], patch pods/status: 5}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/anonymous:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/anonymous:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/anonymous:RUN', imageID: 'registry.example/anonymous@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
bound-claim:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get persistentvolumeclaims: 3, get pods: 7, patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/stateful:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/stateful:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/stateful:RUN', imageID: 'registry.example/stateful@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /data, 'volumeMounts[0].name': data, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
absent-env-configmap:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], list configmaps: [0, 2], patch events: 1, patch pods/status: 6, watch configmaps: [2, 4]}
  events:
  - Normal Pulled spec.containers{app} Container image "registry.example/no-env:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/no-env:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/no-env:RUN"
  - 'Warning Failed spec.containers{app} Error: configmap "absent" not found'
  status:
    waiting:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/no-env:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: configmap "absent" not found, state.waiting.reason: CreateContainerConfigError, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
