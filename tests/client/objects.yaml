# Objects that between them set every field of messages.yaml, with no two fields of a message alike.
# Each is created under its path; `status` and `ephemeralContainers` are then written through their subresources.
/api/v1/namespaces/default/serviceaccounts:
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: robot}}
/apis/node.k8s.io/v1/runtimeclasses:
- {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: heavy}, handler: runc, overhead: {podFixed: {cpu: 7m}}}
/apis/coordination.k8s.io/v1/namespaces/default/leases:
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    generateName: lease-
    labels: {a: b, empty: ""}
    annotations: {note: "naïve ☃"}
    finalizers: [example.com/hold]
    ownerReferences: [{apiVersion: v1, kind: Node, name: owner, uid: "123", controller: true, blockOwnerDeletion: false}, {apiVersion: v1, kind: Pod, name: other, uid: "4", blockOwnerDeletion: true}]
  spec: {holderIdentity: me, leaseDurationSeconds: 40, acquireTime: "2025-01-01T00:00:01.000002Z", renewTime: "2025-01-01T00:00:03.400000Z"}
/api/v1/namespaces/default/events:
- apiVersion: v1
  kind: Event
  metadata: {name: old}
  involvedObject: {kind: Pod, namespace: default, name: full, uid: "123", apiVersion: v1, resourceVersion: "7", fieldPath: spec}
  reason: Pulled
  message: An image was pulled
  source: {component: kubelet, host: node}
  firstTimestamp: "2025-01-01T00:00:01Z"
  lastTimestamp: "2025-01-01T00:00:02Z"
  count: 3
  type: Normal
  reportingComponent: reporter
  reportingInstance: instance
/apis/events.k8s.io/v1/namespaces/default/events:
- apiVersion: events.k8s.io/v1
  kind: Event
  metadata: {name: new}
  eventTime: "2025-01-01T00:00:01.000002Z"
  reportingController: kube-proxy
  reportingInstance: kube-proxy-node
  action: StartKubeProxy
  reason: Starting
  regarding: {kind: Node, name: node}
  type: Normal
/api/v1/nodes:
- apiVersion: v1
  kind: Node
  metadata: {name: node}
  spec:
    podCIDR: 100.64.0.0/24
    podCIDRs: [100.64.0.0/24]
    externalID: external
    providerID: hollow://node
    unschedulable: true
    taints: [{key: a, value: b, effect: NoExecute, timeAdded: "2025-01-01T00:00:01Z"}]
  status:
    capacity: {cpu: "4", memory: 8Gi}
    allocatable: {cpu: 3900m}
    phase: Running
    conditions:
    - {type: Ready, status: "True", lastHeartbeatTime: "2025-01-01T00:00:02Z", lastTransitionTime: "2025-01-01T00:00:01Z", reason: Fine, message: all is well}
    - {type: Timeless, status: "False"}
    addresses: [{type: InternalIP, address: 198.18.0.1}]
    daemonEndpoints: {kubeletEndpoint: {Port: 10250}}
    nodeInfo:
      {machineID: a, systemUUID: b, bootID: c, kernelVersion: d, osImage: e, containerRuntimeVersion: f, kubeletVersion: g,
       kubeProxyVersion: h, operatingSystem: i, architecture: j, swap: {capacity: 5000000000}, runningInUserNamespace: true}
    images: [{names: [one, two], sizeBytes: 6000000000}]
    volumesInUse: [used]
    volumesAttached: [{name: attached, devicePath: /dev/sdb}]
    runtimeHandlers: [{name: runc, features: {recursiveReadOnlyMounts: true, userNamespaces: false}}, {name: "", features: {userNamespaces: true}}]
    features: {supplementalGroupsPolicy: true}
    declaredFeatures: [ExtendWebSocketsToKubelet]
/api/v1/namespaces/default/pods:
- apiVersion: v1
  kind: Pod
  metadata: {name: host}
  spec: {nodeName: node, serviceAccountName: robot, hostPID: true, containers: [{name: main, image: pause}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: full}
  spec:
    nodeName: node
    restartPolicy: OnFailure
    terminationGracePeriodSeconds: 31
    activeDeadlineSeconds: 32
    nodeSelector: {a: b}
    serviceAccountName: robot
    hostNetwork: true
    shareProcessNamespace: false
    runtimeClassName: heavy
    priorityClassName: system-node-critical
    securityContext: {runAsUser: 1, runAsGroup: 2, fsGroup: 3, supplementalGroups: [4, 5]}
    imagePullSecrets: [{name: registry}]
    readinessGates: [{conditionType: example.com/gate}]
    resources: {limits: {cpu: "9"}, requests: {cpu: "8"}}
    tolerations: [{key: a, operator: Equal, value: b, effect: NoExecute, tolerationSeconds: 0}]
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - {matchExpressions: [{key: a, operator: In, values: [b]}], matchFields: [{key: metadata.name, operator: In, values: [node]}]}
    volumes:
    - {name: host, hostPath: {path: /tmp, type: Directory}}
    - {name: empty, emptyDir: {}}
    - {name: secret, secret: {secretName: secret, optional: true, items: [{key: a, path: b}]}}
    - {name: config, configMap: {name: config, optional: true, items: [{key: a, path: b}]}}
    - {name: claim, persistentVolumeClaim: {claimName: claim}}
    - {name: ephemeral, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}
    - {name: all, projected: {sources: [{secret: {name: secret}}, {serviceAccountToken: {path: token, audience: vault, expirationSeconds: 700}}]}}
    initContainers:
    - {name: sidecar, image: proxy, restartPolicy: Always, startupProbe: {grpc: {port: 90}}}
    ephemeralContainers: [{name: debug, image: busybox}]
    containers:
    - name: main
      image: nginx
      imagePullPolicy: Never
      command: [sh]
      stdin: true
      args: [-c, "", exit]
      ports: [{name: http, containerPort: 80, hostPort: 80, hostIP: 198.18.0.1}]
      env:
      - {name: A, value: b}
      - {name: C, valueFrom: {configMapKeyRef: {name: config, key: a, optional: true}}}
      - {name: D, valueFrom: {secretKeyRef: {name: secret, key: a}}}
      envFrom: [{configMapRef: {name: config, optional: true}}, {secretRef: {name: secret}}]
      resources: {limits: {cpu: "2"}, requests: {cpu: "1"}}
      resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]
      volumeMounts: [{name: host, mountPath: /host, subPath: part, readOnly: true, recursiveReadOnly: Enabled}]
      volumeDevices: [{name: claim, devicePath: /dev/sdb}]
      securityContext: {privileged: true, runAsUser: 6, runAsGroup: 7}
      livenessProbe: {exec: {command: ["true"]}, terminationGracePeriodSeconds: 5}
      readinessProbe:
        {httpGet: {path: /ready, port: http}, initialDelaySeconds: 1, timeoutSeconds: 2, periodSeconds: 3, successThreshold: 4, failureThreshold: 5}
      startupProbe: {tcpSocket: {port: 81}}
      lifecycle: {postStart: {exec: {command: [start]}}, preStop: {sleep: {seconds: 4}}}
  status:
    phase: Running
    message: a message
    reason: AReason
    resize: InProgress
    allocatedResources: {cpu: "8"}
    resources: {limits: {cpu: "9"}}
    observedGeneration: 2
    hostIP: 198.18.0.1
    hostIPs: [{ip: 198.18.0.1}]
    podIP: 100.64.0.2
    podIPs: [{ip: 100.64.0.2}]
    startTime: "2025-01-01T00:00:01Z"
    conditions:
    - {type: Ready, status: "True", lastProbeTime: "2025-01-01T00:00:02Z", lastTransitionTime: "2025-01-01T00:00:03Z", reason: Fine, message: all is well, observedGeneration: 1}
    initContainerStatuses: [{name: sidecar, ready: false, started: true, state: {waiting: {reason: Pulling, message: soon}}}]
    ephemeralContainerStatuses: [{name: debug}]
    containerStatuses:
    - name: main
      ready: true
      restartCount: 2
      image: nginx
      imageID: nginx@sha256
      containerID: containerd://new
      state: {running: {startedAt: "2025-01-01T00:00:06Z"}}
      lastState:
        terminated: {exitCode: -1, reason: Error, message: last words, startedAt: "2025-01-01T00:00:04Z", finishedAt: "2025-01-01T00:00:05Z", containerID: containerd://old}
      allocatedResources: {cpu: "1"}
      resources: {limits: {cpu: "2"}}
      volumeMounts: [{name: host, mountPath: /host, readOnly: true, recursiveReadOnly: Enabled}]
      user: {linux: {uid: 6, gid: 7, supplementalGroups: [4]}}
- apiVersion: v1
  kind: Pod
  metadata: {name: ports}
  spec:
    serviceAccountName: robot
    shareProcessNamespace: true
    os: {name: linux}
    hostUsers: true
    containers: [{name: main, image: pause, ports: [{containerPort: 80, hostPort: 81}]}]
    resourceClaims: [{name: given, resourceClaimName: gpu}, {name: made, resourceClaimTemplateName: gpus}]
  status: {resourceClaimStatuses: [{name: made, resourceClaimName: ports-made}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: refused, annotations: {a: b}}
  spec:
    serviceAccountName: robot
    hostname: host
    subdomain: domain
    setHostnameAsFQDN: true
    securityContext: {runAsNonRoot: true, supplementalGroupsPolicy: Strict}
    volumes: [{name: files, emptyDir: {}}, {name: model, image: {reference: model, pullPolicy: Never}}]
    containers:
    - name: main
      image: pause
      restartPolicy: Never
      restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [1, 2]}}]
      securityContext: {runAsNonRoot: true}
      volumeMounts: [{name: files, mountPath: /files, subPathExpr: $(A)}]
      envFrom: [{prefix: MY_, secretRef: {name: secret}}]
      env:
      - {name: A, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
      - {name: B, valueFrom: {resourceFieldRef: {containerName: main, resource: limits.cpu, divisor: 1m}}}
      - {name: C, valueFrom: {fileKeyRef: {volumeName: files, path: env, key: C, optional: true}}}
/apis/resource.k8s.io/v1/namespaces/default/resourceclaims:
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  metadata: {name: gpu}
  spec: {devices: {requests: [{name: one, exactly: {deviceClassName: gpus}}]}}
  status:
    allocation: {devices: {results: [{request: one, driver: gpu.example.com, pool: node, device: gpu-0}]}}
    reservedFor: [{resource: pods, name: ports, uid: "123"}]
/apis/resource.k8s.io/v1/resourceslices:
- apiVersion: resource.k8s.io/v1
  kind: ResourceSlice
  metadata: {name: gpus}
  spec:
    driver: gpu.example.com
    nodeName: node
    pool: {name: pool, generation: 3, resourceSliceCount: 1}
    devices:
    - name: gpu-0
      attributes: {a: {int: 7}, b: {bool: true}, c: {string: text}, d: {version: 1.2.3}, e: {int: 0}, f: {bool: false}}
      capacity: {memory: {value: 40Gi}}
/api/v1/namespaces/default/secrets:
- {apiVersion: v1, kind: Secret, metadata: {name: secret}, data: {a: Yg==}, immutable: true}
/api/v1/namespaces/default/configmaps:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: config}, data: {a: b}, binaryData: {c: ZA==}, immutable: true}
/api/v1/namespaces/default/persistentvolumeclaims:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: claim}
  spec:
    {volumeName: volume, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, selector: {matchLabels: {a: b}},
     storageClassName: disks, volumeAttributesClassName: fast, dataSourceRef: {apiGroup: example.com, kind: Seed, name: seed}}
  status: {capacity: {storage: 2Gi}, conditions: [{type: Resizing, status: "True"}]}
/api/v1/persistentvolumes:
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: volume}
  spec:
    csi: {driver: disk.example.com, volumeHandle: handle, fsType: xfs, volumeAttributes: {a: b}}
    accessModes: [ReadWriteOnce]
    capacity: {storage: 1Gi}
    claimRef: {namespace: default, name: claim}
    storageClassName: disks
    volumeAttributesClassName: fast
    mountOptions: [noatime]
    nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a]}]}]}}
/apis/storage.k8s.io/v1/storageclasses:
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: disks}
  provisioner: disk.example.com
  parameters: {type: ssd}
  mountOptions: [noatime]
  allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a]}]}]
/apis/storage.k8s.io/v1/volumeattachments:
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata: {name: attachment}
  spec: {attacher: disk.example.com, nodeName: node, source: {persistentVolumeName: volume}}
  status: {attached: true, attachError: {message: late}}
/api/v1/namespaces/default/services:
- apiVersion: v1
  kind: Service
  metadata: {name: web}
  spec: {type: LoadBalancer, loadBalancerClass: example.com/own, ports: [{port: 80}]}
  status: {loadBalancer: {ingress: [{ip: 198.18.0.9}]}}
/apis/storage.k8s.io/v1/csidrivers:
- {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: disk.example.com}, spec: {attachRequired: true, podInfoOnMount: false}}
/apis/storage.k8s.io/v1/csinodes:
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata: {name: node}
  spec: {drivers: [{name: disk.example.com, nodeID: id, topologyKeys: [zone], allocatable: {count: 16}}]}
