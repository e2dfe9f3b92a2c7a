# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.
resync-reads-claim:
  runs: 3
  requests: {create events: 5, create serviceaccounts/token: 1, delete pods: 1, get persistentvolumeclaims: 4, get pods: [6, 7], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/reread:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/reread:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    after-resync:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/reread:RUN', imageID: 'registry.example/reread@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /data, 'volumeMounts[0].name': data, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
resync-misses-configmap:
  runs: 3
  requests: {create events: 6, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 8], list configmaps: [0, 2], patch events: 6, patch pods/status: 5, watch configmaps: [2, 4]}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/bereft:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling spec.containers{app} Pulling image "registry.example/bereft:RUN"
  - Normal Started spec.containers{app} Container started
  - 'Warning FailedMount - MountVolume.SetUp failed for volume "settings" : configmap "settings" not found'
  status:
    after-resync:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/bereft:RUN', imageID: 'registry.example/bereft@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /etc/settings, 'volumeMounts[0].name': settings, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
resync-of-image-volume:
  runs: 3
  requests: {create events: 7, create serviceaccounts/token: 1, delete pods: 1, get pods: [6, 7], patch pods/status: 5, watch configmaps: 1}
  events:
  - Normal Created spec.containers{app} Container created
  - Normal Killing spec.containers{app} Stopping container app
  - 'Normal Pulled - Successfully pulled image "registry.example/resynced-model:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - 'Normal Pulled spec.containers{app} Successfully pulled image "registry.example/reader:RUN" in <duration> (<duration> including waiting). Image size: <n> bytes.'
  - Normal Pulling - Pulling image "registry.example/resynced-model:RUN"
  - Normal Pulling spec.containers{app} Pulling image "registry.example/reader:RUN"
  - Normal Started spec.containers{app} Container started
  status:
    after-resync:
      conditions[0]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodReadyToStartContainers}
      conditions[1]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Initialized}
      conditions[2]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: Ready}
      conditions[3]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: ContainersReady}
      conditions[4]: {lastProbeTime: null, lastTransitionTime: <time>, observedGeneration: 1, status: 'True', type: PodScheduled}
      containerStatuses[0]: {containerID: 'containerd://<sha>', image: 'registry.example/reader:RUN', imageID: 'registry.example/reader@sha256:<sha>', lastState: {}, name: app, ready: true, resources: {}, restartCount: 0, started: true, state.running.startedAt: <time>, user.linux.gid: 0, 'user.linux.supplementalGroups[0]': 0, user.linux.uid: 0, 'volumeMounts[0].mountPath': /model, 'volumeMounts[0].name': model, 'volumeMounts[1].mountPath': /var/run/secrets/kubernetes.io/serviceaccount, 'volumeMounts[1].name': kube-api-access, 'volumeMounts[1].readOnly': true, 'volumeMounts[1].recursiveReadOnly': Disabled}
      hostIP: <ip>
      hostIPs[0]: {ip: <ip>}
      observedGeneration: 1
      phase: Running
      podIP: <ip>
      podIPs[0]: {ip: <ip>}
      qosClass: BestEffort
      resources: {? '' : <any>, limits.memory: <any>}
      startTime: <time>
