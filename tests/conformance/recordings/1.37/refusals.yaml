# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
long-fqdn:
  runs: 3
  requests: {create events: 1, create serviceaccounts/token: 1, delete pods: 1, get pods: [4, 5], patch pods/status: 3, watch configmaps: 1}
  events:
  - 'Warning FailedCreatePodSandBox - Failed to create pod sandbox: failed to construct FQDN from pod hostname and cluster domain, FQDN worker-0-of-a-long-training-job.a-long-headless-service.long-fqdn-RUN.svc.cluster.local is too long (64 characters is the max, 92 characters requested)'
  status:
    later:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: no pod sandbox exists, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/fqdn:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: ContainerCreating, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      qosClass: BestEffort
      resources: {}
      startTime: <time>
long-fqdn-on-host-network:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: [5, 7], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/host-fqdn:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/host-fqdn:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    later:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/host-fqdn:RUN', imageID: 'registry.example/host-fqdn@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
subpath-variable-absent:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch events: 1, patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal Pulled spec.containers{app} Container image "registry.example/no-variable:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/no-variable:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/no-variable:RUN"
  - 'Warning Failed spec.containers{app} Error: missing value for EMPTY, NOPE'
  status:
    later:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/no-variable:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: 'missing value for EMPTY, NOPE', state.waiting.reason: CreateContainerConfigError, 'volumeMounts[0].mountPath': /v, 'volumeMounts[0].name': v, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
subpath-absolute:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, delete pods: 1, get pods: 7, patch events: 1, patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal Pulled spec.containers{app} Container image "registry.example/absolute:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/absolute:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/absolute:RUN"
  - 'Warning Failed spec.containers{app} Error: error SubPath `/data/logs` must not be an absolute path'
  status:
    later:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/absolute:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: error SubPath `/data/logs` must not be an absolute path, state.waiting.reason: CreateContainerConfigError, 'volumeMounts[0].mountPath': /v, 'volumeMounts[0].name': v, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
subpath-backsteps:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, delete pods: 1, get pods: 7, patch events: 1, patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal Pulled spec.containers{app} Container image "registry.example/backsteps:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/backsteps:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/backsteps:RUN"
  - 'Warning Failed spec.containers{app} Error: unable to provision SubPath `a/../b`: must not contain ''..'''
  status:
    later:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/backsteps:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: 'unable to provision SubPath `a/../b`: must not contain ''..''', state.waiting.reason: CreateContainerConfigError, 'volumeMounts[0].mountPath': /v, 'volumeMounts[0].name': v, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
subpath-variables-found:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: 7, patch pods/status: 5, watch configmaps: 2}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/variables:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/variables:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/variables:RUN', imageID: 'registry.example/variables@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /v, 'volumeMounts[0].name': v, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
subpath-label-absent:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch events: 1, patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal Pulled spec.containers{app} Container image "registry.example/no-label:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/no-label:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/no-label:RUN"
  - 'Warning Failed spec.containers{app} Error: missing value for TEAM'
  status:
    later:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/no-label:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: missing value for TEAM, state.waiting.reason: CreateContainerConfigError, 'volumeMounts[0].mountPath': /v, 'volumeMounts[0].name': v, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
resources-of-absent-container:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch events: 1, patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal Pulled spec.containers{app} Container image "registry.example/no-sibling:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/no-sibling:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/no-sibling:RUN"
  - 'Warning Failed spec.containers{app} Error: container absent not found'
  status:
    later:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/no-sibling:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: container absent not found, state.waiting.reason: CreateContainerConfigError, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
env-file-absent:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, delete pods: 1, get pods: 7, patch events: 1, patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal Pulled spec.containers{app} Container image "registry.example/no-env-file:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/no-env-file:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/no-env-file:RUN"
  - 'Warning Failed spec.containers{app} Error: cannot find the volume "v" referenced by FileKeyRef'
  status:
    later:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/no-env-file:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: cannot find the volume "v" referenced by FileKeyRef, state.waiting.reason: CreateContainerConfigError, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
root-must-not-be-root:
  runs: 3
  requests: {create events: 4, create serviceaccounts/token: 1, delete pods: 1, get pods: 7, patch events: 1, patch pods/status: 6, watch configmaps: 1}
  events:
  - Normal Pulled spec.containers{app} Container image "registry.example/root:RUN" already present on machine and can be accessed by the pod
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/root:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/root:RUN"
  - 'Warning Failed spec.containers{app} Error: container''s runAsUser breaks non-root policy (pod: "p_root-must-not-be-root-RUN(<uid>)", container: app)'
  status:
    later:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/root:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.message: 'container''s runAsUser breaks non-root policy (pod: "p_root-must-not-be-root-RUN(<uid>)", container: app)', state.waiting.reason: CreateContainerConfigError, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
recursive-read-only:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: 7, patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/recursive:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/recursive:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    later:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/recursive:RUN', imageID: 'registry.example/recursive@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /v, 'volumeMounts[0].name': v, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Enabled, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
recursive-read-only-if-possible:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: 7, patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/if-possible:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/if-possible:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/if-possible:RUN', imageID: 'registry.example/if-possible@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /v, 'volumeMounts[0].name': v, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Enabled, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
strict-groups:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/groups:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/groups:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    later:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/groups:RUN', imageID: 'registry.example/groups@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 3000, 'user.linux.supplementalGroups[0]': 2000, 'user.linux.supplementalGroups[1]': 3000, 'user.linux.supplementalGroups[2]': 4000, user.linux.uid: 1000, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {}
      startTime: <time>
user-namespace:
  runs: 3
  requests: {create events: 1, create serviceaccounts/token: 1, delete pods: 1, get pods: [4, 5], patch pods/status: 3, watch configmaps: 1}
  events:
  - 'Warning FailedCreatePodSandBox - Failed to create pod sandbox: can''t set `spec.hostUsers: false`, runtime does not support user namespaces'
  status:
    later:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: no pod sandbox exists, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/userns:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: ContainerCreating, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      qosClass: BestEffort
      resources: {}
      startTime: <time>
unknown-handler:
  runs: 3
  requests: {create events: 1, create serviceaccounts/token: 1, delete pods: 1, get pods: [3, 5], patch pods/status: 3, watch configmaps: 1}
  events:
  - 'Warning FailedCreatePodSandBox - Failed to create pod sandbox: <runtime error>'
  status:
    later:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, message: no pod sandbox exists, observedGeneration: 1, reason: PodSandboxNotReady, status: 'False', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, message: 'containers with unready status: [app]', observedGeneration: 1, reason: ContainersNotReady, status: 'False', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {image: 'registry.example/sandboxed:RUN', imageID: '', lastState: {}, name: app, ready: false, restartCount: 0, started: false, state.waiting.reason: ContainerCreating, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Pending
      qosClass: BestEffort
      resources: {}
      startTime: <time>
known-handler:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/handled:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/handled:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    running:
      allocatedResources: {cpu: 210m, memory: 40Mi}
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {allocatedResources.cpu: 200m, allocatedResources.memory: 32Mi, containerID: 'containerd://<sha>', image: 'registry.example/handled:RUN', imageID: 'registry.example/handled@sha256:<sha>', lastState: {}, name: app, ready: true, resources.limits.cpu: 200m, resources.limits.memory: 32Mi, resources.requests.cpu: 200m, resources.requests.memory: 32Mi, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[0].name': kube-api-access, 'volumeMounts[0].readOnly': true, 'volumeMounts[0].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: Guaranteed
      resources: {limits.cpu: 210m, limits.memory: 40Mi, requests.cpu: 210m, requests.memory: 40Mi}
      startTime: <time>
