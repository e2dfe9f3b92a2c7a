# The part of the Kubernetes API that a node reads or writes as protobuf: `JSON name: field number, type`.
# Fields that are not listed are skipped when decoding. tests/client/test_protobuf.py checks these against a server.
#
#   []T   a list         map[T]  a map from strings      inline T  its fields are the parent's in JSON
#   *T    a Go pointer: sent only when set, so its zero value counts
#   T!    JSON shows it even when it is zero             unread T  encoded, but never worth decoding

# Envelopes.
Unknown: {typeMeta: 1 TypeMeta, raw: 2 bytes, contentEncoding: 3 string, contentType: 4 string}
TypeMeta: {apiVersion: 1 string, kind: 2 string}
WatchEvent: {type: 1 string, object: 2 RawExtension}
RawExtension: {raw: 1 bytes}
List: {metadata: 1 ListMeta, items: "2 []bytes"}
ListHead: {metadata: 1 ListMeta}
ListMeta: {resourceVersion: 2 string, continue: 3 string}
Versioned: {metadata: 1 Version}
Version: {name: 1 string, uid: 5 string, resourceVersion: 6 string}
Renewal: {typeMeta: 1 bytes, raw: 2 RenewedLease, contentEncoding: 3 string, contentType: 4 string}
RenewedLease: {metadata: 1 bytes, spec: 2 LeaseSpec}
VersionedEnvelope: {raw: 2 Versioned}
Stamped: {metadata: 1 Stamps}
Beating: {metadata: 1 Stamps, status: 3 Heartbeats}
Stamps: {resourceVersion: 6 string, managedFields: "17 []bytes"}
Heartbeats: {conditions: "4 []Heartbeat"}
Heartbeat: {lastHeartbeatTime: 3 bytes}
Keyed: {metadata: 1 ObjectKey}
ObjectKey: {name: 1 string, namespace: 3 string}
Bookmark: {metadata: 1 Annotated}
Annotated: {annotations: "12 map[string]"}
Placed: {metadata: 1 Version, spec: 2 Placement}
Placement: {nodeName: 10 string}

# Types that JSON writes as a plain value.
Time: {seconds: 1 int64, nanos: 2 int32}
MicroTime: {seconds: 1 int64, nanos: 2 int32}
Quantity: {string: 1 string}
IntOrString: {type: 1 int64, intVal: 2 int32, strVal: 3 string}
FieldsV1: {raw: 1 bytes}
Strings: {items: "1 []string"}

ObjectMeta:
  name: 1 string
  generateName: 2 string
  namespace: 3 string
  selfLink: 4 string
  uid: 5 string
  resourceVersion: 6 string
  generation: 7 int64
  creationTimestamp: 8 Time
  deletionTimestamp: 9 *Time
  deletionGracePeriodSeconds: 10 *int64
  labels: "11 map[string]"
  annotations: "12 map[string]"
  ownerReferences: "13 []OwnerReference"
  finalizers: "14 []string"
  managedFields: "17 unread []ManagedFieldsEntry"
OwnerReference:
  {kind: 1 string, name: 3 string, uid: 4 string, apiVersion: 5 string, controller: 6 *bool, blockOwnerDeletion: 7 *bool}
ManagedFieldsEntry:
  manager: 1 string
  operation: 2 string
  apiVersion: 3 string
  time: 4 *Time
  fieldsType: 6 string
  fieldsV1: 7 *FieldsV1
  subresource: 8 string
ObjectReference:
  kind: 1 string
  namespace: 2 string
  name: 3 string
  uid: 4 string
  apiVersion: 5 string
  resourceVersion: 6 string
  fieldPath: 7 string
Named: {name: 1 string}
Empty: {}
Status: {status: 2 string, message: 3 string, reason: 4 string, code: 6 int32}
DeleteOptions: {gracePeriodSeconds: 1 *int64, preconditions: 2 *Preconditions}
Preconditions: {uid: 1 *string}

Lease: {metadata: 1 ObjectMeta, spec: 2 LeaseSpec}
LeaseSpec: {holderIdentity: 1 *string, leaseDurationSeconds: 2 *int32, acquireTime: 3 *MicroTime, renewTime: 4 *MicroTime}

Event:
  metadata: 1 ObjectMeta
  involvedObject: 2 ObjectReference
  reason: 3 string
  message: 4 string
  source: 5 EventSource
  firstTimestamp: 6 Time!
  lastTimestamp: 7 Time!
  count: 8 int32
  type: 9 string
  reportingComponent: 14 string!
  reportingInstance: 15 string!
EventSource: {component: 1 string, host: 2 string}
events.k8s.io/Event:
  metadata: 1 ObjectMeta
  eventTime: 2 MicroTime!
  reportingController: 4 string
  reportingInstance: 5 string
  action: 6 string
  reason: 7 string
  regarding: 8 ObjectReference
  type: 11 string

Node: {metadata: 1 ObjectMeta, spec: 2 NodeSpec, status: 3 NodeStatus}
NodeOutline: {metadata: 1 ObjectMeta, spec: 2 NodeSpec, status: 3 NodeRoom}
NodeRoom: {allocatable: "2 map[Quantity]"}
NodeReadiness: {status: 3 NodeConditions}
NodeConditions: {conditions: "4 []NodeCondition"}
NodeSpec:
  podCIDR: 1 string
  externalID: 2 string
  providerID: 3 string
  unschedulable: 4 bool
  taints: "5 []Taint"
  podCIDRs: "7 []string"
Taint: {key: 1 string, value: 2 string, effect: 3 string, timeAdded: 4 *Time}
NodeStatus:
  capacity: "1 map[Quantity]"
  allocatable: "2 map[Quantity]"
  phase: 3 string
  conditions: "4 []NodeCondition"
  addresses: "5 []NodeAddress"
  daemonEndpoints: 6 NodeDaemonEndpoints
  nodeInfo: 7 NodeSystemInfo
  images: "8 []ContainerImage"
  volumesInUse: "9 []string"
  volumesAttached: "10 []AttachedVolume"
  runtimeHandlers: "12 []NodeRuntimeHandler"
  features: 13 *NodeFeatures
  declaredFeatures: "14 []string"
NodeCondition:
  type: 1 string
  status: 2 string
  lastHeartbeatTime: 3 Time!
  lastTransitionTime: 4 Time!
  reason: 5 string
  message: 6 string
NodeAddress: {type: 1 string, address: 2 string}
NodeDaemonEndpoints: {kubeletEndpoint: 1 DaemonEndpoint}
DaemonEndpoint: {Port: 1 int32!}
NodeSystemInfo:
  machineID: 1 string!
  systemUUID: 2 string!
  bootID: 3 string!
  kernelVersion: 4 string!
  osImage: 5 string!
  containerRuntimeVersion: 6 string!
  kubeletVersion: 7 string!
  kubeProxyVersion: 8 string!
  operatingSystem: 9 string!
  architecture: 10 string!
  swap: 11 *NodeSwapStatus
  runningInUserNamespace: 12 *bool
NodeSwapStatus: {capacity: 1 *int64}
ContainerImage: {names: "1 []string", sizeBytes: 2 int64}
AttachedVolume: {name: 1 string, devicePath: 2 string!}
NodeRuntimeHandler: {name: 1 string!, features: 2 *NodeRuntimeHandlerFeatures}
NodeRuntimeHandlerFeatures: {recursiveReadOnlyMounts: 1 *bool, userNamespaces: 2 *bool}
NodeFeatures: {supplementalGroupsPolicy: 1 *bool}

Pod: {metadata: 1 ObjectMeta, spec: 2 PodSpec, status: 3 PodStatus}
PodStatusOnly: {metadata: 1 Version, status: 3 PodStatus}
PodStatusBytes: {metadata: 1 Version, status: 3 bytes}
PodSpec:
  volumes: "1 []Volume"
  containers: "2 []Container"
  restartPolicy: 3 string
  terminationGracePeriodSeconds: 4 *int64
  activeDeadlineSeconds: 5 *int64
  dnsPolicy: 6 string
  nodeSelector: "7 map[string]"
  serviceAccountName: 8 string
  nodeName: 10 string
  hostNetwork: 11 bool
  hostPID: 12 bool
  securityContext: 14 *PodSecurityContext
  imagePullSecrets: "15 []Named"
  hostname: 16 string
  subdomain: 17 string
  affinity: 18 *Affinity
  initContainers: "20 []Container"
  tolerations: "22 []Toleration"
  priorityClassName: 24 string
  priority: 25 *int32
  shareProcessNamespace: 27 *bool
  readinessGates: "28 []PodReadinessGate"
  runtimeClassName: 29 *string
  overhead: "32 map[Quantity]"
  ephemeralContainers: "34 []EphemeralContainer"
  setHostnameAsFQDN: 35 *bool
  os: 36 *Named
  hostUsers: 37 *bool
  resourceClaims: "39 []PodResourceClaim"
  resources: 40 *ResourceRequirements
PodResourceClaim: {name: 1 string, resourceClaimName: 3 *string}
PodSecurityContext:
  runAsUser: 2 *int64
  runAsNonRoot: 3 *bool
  supplementalGroups: "4 []int64"
  fsGroup: 5 *int64
  runAsGroup: 6 *int64
  supplementalGroupsPolicy: 12 *string
PodReadinessGate: {conditionType: 1 string}
Toleration: {key: 1 string, operator: 2 string, value: 3 string, effect: 4 string, tolerationSeconds: 5 *int64}
Affinity: {nodeAffinity: 1 *NodeAffinity}
NodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: 1 *NodeSelector}
NodeSelector: {nodeSelectorTerms: "1 []NodeSelectorTerm"}
NodeSelectorTerm: {matchExpressions: "1 []NodeSelectorRequirement", matchFields: "2 []NodeSelectorRequirement"}
NodeSelectorRequirement: {key: 1 string, operator: 2 string, values: "3 []string"}
EphemeralContainer: {common: 1 inline Container}
Container:
  name: 1 string
  image: 2 string
  command: "3 []string"
  args: "4 []string"
  ports: "6 []ContainerPort"
  env: "7 []EnvVar"
  resources: 8 ResourceRequirements
  volumeMounts: "9 []VolumeMount"
  livenessProbe: 10 *Probe
  readinessProbe: 11 *Probe
  lifecycle: 12 *Lifecycle
  imagePullPolicy: 14 string
  securityContext: 15 *SecurityContext
  stdin: 16 bool
  envFrom: "19 []EnvFromSource"
  volumeDevices: "21 []VolumeDevice"
  startupProbe: 22 *Probe
  resizePolicy: "23 []ContainerResizePolicy"
  restartPolicy: 24 *string
  restartPolicyRules: "25 []ContainerRestartRule"
ContainerRestartRule: {action: 1 string, exitCodes: 2 *ExitCodes}
ExitCodes: {operator: 1 string, values: "2 []int32"}
VolumeDevice: {name: 1 string, devicePath: 2 string}
ContainerPort: {name: 1 string, hostPort: 2 int32, containerPort: 3 int32, protocol: 4 string, hostIP: 5 string}
EnvVar: {name: 1 string, value: 2 string, valueFrom: 3 *EnvVarSource}
EnvVarSource:
  fieldRef: 1 *FieldSelector
  resourceFieldRef: 2 *ResourceFieldSelector
  configMapKeyRef: 3 *KeySelector
  secretKeyRef: 4 *KeySelector
  fileKeyRef: 5 *FileKeySelector
FieldSelector: {fieldPath: 2 string}
ResourceFieldSelector: {containerName: 1 string, resource: 2 string, divisor: 3 Quantity}
FileKeySelector: {volumeName: 1 string}
KeySelector: {object: 1 inline Named, key: 2 string, optional: 3 *bool}
EnvFromSource: {prefix: 1 string, configMapRef: 2 *EnvSource, secretRef: 3 *EnvSource}
EnvSource: {object: 1 inline Named, optional: 2 *bool}
ResourceRequirements: {limits: "1 map[Quantity]", requests: "2 map[Quantity]"}
ContainerResizePolicy: {resourceName: 1 string, restartPolicy: 2 string}
VolumeMount:
  name: 1 string
  readOnly: 2 bool
  mountPath: 3 string
  subPath: 4 string
  subPathExpr: 6 string
  recursiveReadOnly: 7 *string
SecurityContext: {privileged: 2 *bool, runAsUser: 4 *int64, runAsNonRoot: 5 *bool, runAsGroup: 8 *int64}
Probe:
  handler: 1 inline ProbeHandler
  initialDelaySeconds: 2 int32
  timeoutSeconds: 3 int32
  periodSeconds: 4 int32
  successThreshold: 5 int32
  failureThreshold: 6 int32
  terminationGracePeriodSeconds: 7 *int64
ProbeHandler: {exec: 1 *ExecAction, httpGet: 2 *HTTPGetAction, tcpSocket: 3 *TCPSocketAction, grpc: 4 *GRPCAction}
ExecAction: {command: "1 []string"}
HTTPGetAction: {path: 1 string, port: 2 IntOrString}
TCPSocketAction: {port: 1 IntOrString}
GRPCAction: {port: 1 int32}
Lifecycle: {postStart: 1 *LifecycleHandler, preStop: 2 *LifecycleHandler}
LifecycleHandler: {exec: 1 *ExecAction, sleep: 4 *SleepAction}
SleepAction: {seconds: 1 int64!}

Volume: {name: 1 string, source: 2 inline VolumeSource}
VolumeSource:
  hostPath: 1 *HostPathVolumeSource
  emptyDir: 2 *Empty
  secret: 6 *SecretVolumeSource
  persistentVolumeClaim: 10 *ClaimVolumeSource
  configMap: 19 *ObjectProjection
  projected: 26 *ProjectedVolumeSource
  ephemeral: 29 *Empty
  image: 30 *ImageVolumeSource
ImageVolumeSource: {reference: 1 string, pullPolicy: 2 string}
HostPathVolumeSource: {path: 1 string, type: 2 *string}
SecretVolumeSource: {secretName: 1 string, items: "2 []KeyToPath", optional: 4 *bool}
ObjectProjection: {object: 1 inline Named, items: "2 []KeyToPath", optional: 4 *bool}
KeyToPath: {key: 1 string, path: 2 string}
ClaimVolumeSource: {claimName: 1 string}
ProjectedVolumeSource: {sources: "1 []VolumeProjection"}
VolumeProjection: {secret: 1 *ObjectProjection, configMap: 3 *ObjectProjection, serviceAccountToken: 4 *TokenProjection}
TokenProjection: {audience: 1 string, expirationSeconds: 2 *int64}

PodStatus:
  phase: 1 string
  conditions: "2 []PodCondition"
  message: 3 string
  reason: 4 string
  hostIP: 5 string
  podIP: 6 string
  startTime: 7 *Time
  containerStatuses: "8 []ContainerStatus"
  qosClass: 9 string
  initContainerStatuses: "10 []ContainerStatus"
  podIPs: "12 []IP"
  ephemeralContainerStatuses: "13 []ContainerStatus"
  resize: 14 string
  resourceClaimStatuses: "15 []PodResourceClaimStatus"
  hostIPs: "16 []IP"
  observedGeneration: 17 int64
  allocatedResources: "19 map[Quantity]"
  resources: 20 *ResourceRequirements
IP: {ip: 1 string}
PodResourceClaimStatus: {name: 1 string, resourceClaimName: 2 *string}
PodCondition:
  type: 1 string
  status: 2 string
  lastProbeTime: 3 Time!
  lastTransitionTime: 4 Time!
  reason: 5 string
  message: 6 string
  observedGeneration: 7 int64
ContainerStatus:
  name: 1 string
  state: 2 ContainerState
  lastState: 3 ContainerState
  ready: 4 bool!
  restartCount: 5 int32!
  image: 6 string!
  imageID: 7 string!
  containerID: 8 string
  started: 9 *bool
  allocatedResources: "10 map[Quantity]"
  resources: 11 *ResourceRequirements
  volumeMounts: "12 []VolumeMountStatus"
  user: 13 *ContainerUser
ContainerState: {waiting: 1 *Waiting, running: 2 *Running, terminated: 3 *Terminated}
Waiting: {reason: 1 string, message: 2 string}
Running: {startedAt: 1 Time!}
Terminated:
  exitCode: 1 int32!
  reason: 3 string
  message: 4 string
  startedAt: 5 Time!
  finishedAt: 6 Time!
  containerID: 7 string
VolumeMountStatus: {name: 1 string, mountPath: 2 string, readOnly: 3 bool, recursiveReadOnly: 4 *string}
ContainerUser: {linux: 1 *LinuxContainerUser}
LinuxContainerUser: {uid: 1 int64!, gid: 2 int64!, supplementalGroups: "3 []int64"}

# A map entry read as `Key` leaves its value behind: we keep no Secret's content.
Key: {key: 1 string}
Secret: {data: "2 []Key", immutable: 5 *bool}
ConfigMap: {data: "2 map[string]", binaryData: "3 []Key", immutable: 4 *bool}

PersistentVolumeClaim: {metadata: 1 ObjectMeta, spec: 2 ClaimSpec, status: 3 ClaimStatus}
ClaimSpec:
  accessModes: "1 []string"
  resources: 2 ResourceRequirements
  volumeName: 3 string
  selector: 4 *Empty
  storageClassName: 5 *string
  volumeMode: 6 *string
  dataSourceRef: 8 *DataSource
  volumeAttributesClassName: 9 *string
DataSource: {apiGroup: 1 *string, kind: 2 string}
ClaimStatus: {phase: 1 string, capacity: "3 map[Quantity]", conditions: "4 []ClaimCondition"}
ClaimCondition: {type: 1 string}
PersistentVolume: {metadata: 1 ObjectMeta, spec: 2 PersistentVolumeSpec, status: 3 PersistentVolumeStatus}
PersistentVolumeSpec:
  capacity: "1 map[Quantity]"
  source: 2 inline PersistentVolumeSource
  accessModes: "3 []string"
  claimRef: 4 *ObjectReference
  persistentVolumeReclaimPolicy: 5 string
  storageClassName: 6 string
  mountOptions: "7 []string"
  volumeMode: 8 *string
  nodeAffinity: 9 *VolumeNodeAffinity
  volumeAttributesClassName: 10 *string
VolumeNodeAffinity: {required: 1 *NodeSelector}
PersistentVolumeSource: {csi: 22 *CSIPersistentVolumeSource}
CSIPersistentVolumeSource: {driver: 1 string, volumeHandle: 2 string, fsType: 4 string, volumeAttributes: "5 map[string]"}
PersistentVolumeStatus: {phase: 1 string}
StorageClass:
  metadata: 1 ObjectMeta
  parameters: "3 map[string]"
  reclaimPolicy: 4 *string
  mountOptions: "5 []string"
  volumeBindingMode: 7 *string
  allowedTopologies: "8 []TopologyTerm"
TopologyTerm: {matchLabelExpressions: "1 []TopologyRequirement"}
TopologyRequirement: {key: 1 string, values: "2 []string"}
VolumeAttachment: {metadata: 1 ObjectMeta, spec: 2 AttachmentSpec, status: 3 AttachmentStatus}
AttachmentSpec: {attacher: 1 string, source: 2 AttachmentSource, nodeName: 3 string}
AttachmentSource: {persistentVolumeName: 1 *string}
AttachmentStatus: {attached: 1 bool!, attachError: 3 *VolumeError}
VolumeError: {message: 2 string}
Service: {metadata: 1 ObjectMeta, spec: 2 ServiceSpec, status: 3 ServiceStatus}
ServiceSpec: {type: 4 string, ipFamilies: "19 []string", loadBalancerClass: 21 *string}
ServiceStatus: {loadBalancer: 1 LoadBalancerStatus}
LoadBalancerStatus: {ingress: "1 []IP"}
ResourceClaim: {metadata: 1 ObjectMeta, status: 3 ResourceClaimStatus}
ResourceClaimStatus: {allocation: 1 *AllocationResult, reservedFor: "2 []ClaimConsumer"}
AllocationResult: {devices: 1 DeviceAllocation}
DeviceAllocation: {results: "1 []AllocatedDevice"}
AllocatedDevice: {driver: 2 string}
ClaimConsumer: {uid: 5 string}
ResourceSlice: {metadata: 1 ObjectMeta, spec: 2 ResourceSliceSpec}
ResourceSliceSpec: {driver: 1 string, pool: 2 ResourcePool, nodeName: 3 *string, devices: "6 []Device"}
ResourcePool: {name: 1 string, generation: 2 int64!, resourceSliceCount: 3 int64}
Device: {name: 1 string, attributes: "2 map[DeviceAttribute]", capacity: "3 map[DeviceCapacity]"}
DeviceAttribute: {int: 2 *int64, bool: 3 *bool, string: 4 *string, version: 5 *string}
DeviceCapacity: {value: 1 Quantity}
RuntimeClass: {metadata: 1 Version, handler: 2 string}
CSIDriver: {metadata: 1 ObjectMeta, spec: 2 CSIDriverSpec}
CSIDriverSpec: {attachRequired: 1 *bool}
CSINode: {metadata: 1 ObjectMeta, spec: 2 CSINodeSpec}
CSINodeSpec: {drivers: "1 []CSINodeDriver"}
CSINodeDriver: {name: 1 string, nodeID: 2 string, topologyKeys: "3 []string", allocatable: 4 *VolumeNodeResources}
VolumeNodeResources: {count: 1 *int32}

TokenRequest: {metadata: 1 ObjectMeta, spec: 2 TokenRequestSpec, status: 3 TokenRequestStatus}
TokenRequestSpec: {audiences: "1 []string", boundObjectRef: 3 *BoundObjectReference, expirationSeconds: 4 *int64}
BoundObjectReference: {kind: 1 string, apiVersion: 2 string, name: 3 string, uid: 4 string}
TokenRequestStatus: {expirationTimestamp: 2 Time!}
IssuedToken: {status: 3 TokenText}
TokenText: {token: 1 string}
TokenReview: {metadata: 1 ObjectMeta, spec: 2 TokenReviewSpec, status: 3 TokenReviewStatus}
TokenReviewSpec: {token: 1 string}
TokenReviewStatus: {authenticated: 1 bool, user: 2 UserInfo}
UserInfo: {username: 1 string, uid: 2 string, groups: "3 []string", extra: "4 map[Strings]"}
SubjectAccessReview: {metadata: 1 ObjectMeta, spec: 2 SubjectAccessReviewSpec, status: 3 SubjectAccessReviewStatus}
SubjectAccessReviewSpec:
  resourceAttributes: 1 *ResourceAttributes
  user: 3 string
  groups: "4 []string"
  extra: "5 map[Strings]"
  uid: 6 string
ResourceAttributes: {verb: 2 string, version: 4 string, resource: 5 string, subresource: 6 string, name: 7 string}
SubjectAccessReviewStatus: {allowed: 1 bool!, reason: 2 string}
