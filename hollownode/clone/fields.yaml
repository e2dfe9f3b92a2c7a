# The only fields that reach a cloned workload. Each names the rule that reads and disguises it; see fields.py and
# pseudonyms.py. A value after `=` is the API's default, which is left out to keep the workload short.

# All that a field with the rule `word` may hold.
words: >
  Always Never OnFailure IfNotPresent TCP UDP SCTP HTTP HTTPS In NotIn Exists DoesNotExist Gt Lt Equal NoSchedule
  PreferNoSchedule NoExecute DoNotSchedule ScheduleAnyway Honor Ignore ClusterFirst ClusterFirstWithHostNet Default
  File FallbackToLogsOnError Memory Directory DirectoryOrCreate FileOrCreate Socket CharDevice BlockDevice
  HostToContainer Bidirectional RuntimeDefault Unconfined Localhost OnRootMismatch linux windows v1 RollingUpdate
  Recreate OnDelete OrderedReady Parallel Retain Delete Allow Forbid Replace Indexed NonIndexed Failed
  TerminatingOrFailed ClusterIP NodePort LoadBalancer ExternalName ClientIP Cluster Local PreferClose PreferSameZone
  PreferSameNode IfHealthyBudget AlwaysAllow ReadWriteOnce ReadOnlyMany ReadWriteMany ReadWriteOncePod Filesystem Block
  PreemptLowerPriority limits.cpu limits.memory limits.ephemeral-storage requests.cpu requests.memory
  requests.ephemeral-storage ALL all AUDIT_CONTROL AUDIT_READ AUDIT_WRITE BPF CHOWN DAC_OVERRIDE DAC_READ_SEARCH FOWNER
  FSETID IPC_LOCK KILL MKNOD NET_ADMIN NET_BIND_SERVICE NET_BROADCAST NET_RAW PERFMON SETFCAP SETGID SETPCAP SETUID
  SYSLOG SYS_ADMIN SYS_CHROOT SYS_MODULE SYS_NICE SYS_PTRACE SYS_RAWIO SYS_RESOURCE SYS_TIME

# Names that are kept. No add-on's is among them, so that the twin's pods never join a real cluster's Services.
publicNames: >
  default kube-system kube-public kube-node-lease kube-root-ca.crt ca.crt system-node-critical system-cluster-critical
  true false linux windows http https grpc metrics / /var/run/secrets/kubernetes.io/serviceaccount

parts:
  - &selector
    matchLabels: labels
    matchExpressions: [{key: key, operator: word, values: [name]}]
  - &nodeTerm
    matchExpressions: &nodeRequirements [{key: key, operator: word, values: [nodeValue]}]
    matchFields: *nodeRequirements
  - &podTerm
    labelSelector: *selector
    namespaces: [name]
    namespaceSelector: *selector
    topologyKey: key
    matchLabelKeys: [key]
    mismatchLabelKeys: [key]
  - &podAffinity
    requiredDuringSchedulingIgnoredDuringExecution: [*podTerm]
    preferredDuringSchedulingIgnoredDuringExecution: [{weight: int, podAffinityTerm: *podTerm}]
  - &tolerations [{key: key, operator: word, value: nodeValue, effect: word, tolerationSeconds: int}]
  - &resources {requests: resources, limits: resources}
  - &handler
    exec: {command: command}
    httpGet: {path: name, port: port, scheme: word=HTTP}
    tcpSocket: {port: port}
    grpc: {port: int}
    sleep: {seconds: int}
  - &probe
    <<: *handler
    initialDelaySeconds: int=0
    timeoutSeconds: int=1
    periodSeconds: int=10
    successThreshold: int=1
    failureThreshold: int=3
    terminationGracePeriodSeconds: int
  - &security
    runAsUser: int
    runAsGroup: int
    runAsNonRoot: bool
    seccompProfile: {type: word, localhostProfile: name}
    appArmorProfile: {type: word, localhostProfile: name}
    seLinuxOptions: {user: filler, role: filler, type: filler, level: filler}
  - &downward
    fieldRef: {apiVersion: word=v1, fieldPath: fieldPath}
    resourceFieldRef: {containerName: name, resource: word, divisor: quantity=0}
  - &source {name: name, optional: bool}
  - &keySource {name: name, key: name, optional: bool}
  - &files {name: name, optional: bool, items: [{key: name, path: name, mode: int}], defaultMode: int=420}
  - &downwardFiles {items: [{<<: *downward, path: name, mode: int}], defaultMode: int=420}
  - &claim
    accessModes: [word]
    resources: {requests: resources}
    storageClassName: name
    volumeMode: word=Filesystem
  - &container
    name: name
    image: image
    imagePullPolicy: word
    restartPolicy: word
    command: [filler]
    args: [filler]
    workingDir: name
    env: [{name: name, value: filler, valueFrom: {<<: *downward, configMapKeyRef: *keySource, secretKeyRef: *keySource}}]
    envFrom: [{prefix: name, configMapRef: *source, secretRef: *source}]
    ports: [{name: name, containerPort: int, hostPort: int, protocol: word=TCP}]
    resources: *resources
    startupProbe: *probe
    readinessProbe: *probe
    livenessProbe: *probe
    lifecycle: {postStart: *handler, preStop: *handler}
    volumeMounts: [{name: name, mountPath: name, subPath: name, readOnly: bool, mountPropagation: word}]
    volumeDevices: [{name: name, devicePath: name}]
    securityContext:
      <<: *security
      privileged: bool
      allowPrivilegeEscalation: bool
      readOnlyRootFilesystem: bool
      capabilities: {add: [word], drop: [word]}
    terminationMessagePath: name=/dev/termination-log
    terminationMessagePolicy: word=File
    stdin: bool
    tty: bool
  - &podSpec
    initContainers: [*container]
    containers: [*container]
    volumes:
      - name: name
        emptyDir: {medium: word, sizeLimit: quantity}
        hostPath: {path: name, type: word}
        configMap: *files
        secret: {<<: *files, secretName: name}
        downwardAPI: *downwardFiles
        projected:
          defaultMode: int=420
          sources:
            - configMap: *files
              secret: *files
              downwardAPI: *downwardFiles
              serviceAccountToken: {audience: filler, expirationSeconds: int, path: name}
        persistentVolumeClaim: {claimName: name, readOnly: bool}
        ephemeral: {volumeClaimTemplate: {metadata: {labels: labels}, spec: *claim}}
    nodeName: name
    nodeSelector: nodeLabels
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [*nodeTerm]}
        preferredDuringSchedulingIgnoredDuringExecution: [{weight: int, preference: *nodeTerm}]
      podAffinity: *podAffinity
      podAntiAffinity: *podAffinity
    topologySpreadConstraints:
      - maxSkew: int
        minDomains: int
        topologyKey: key
        whenUnsatisfiable: word
        labelSelector: *selector
        matchLabelKeys: [key]
        nodeAffinityPolicy: word
        nodeTaintsPolicy: word
    tolerations: *tolerations
    schedulingGates: [{name: name}]
    resources: *resources
    priorityClassName: name
    runtimeClassName: name
    serviceAccountName: name=default
    automountServiceAccountToken: bool
    imagePullSecrets: [{name: name}]
    restartPolicy: word=Always
    terminationGracePeriodSeconds: int=30
    securityContext: {<<: *security, fsGroup: int, fsGroupChangePolicy: word, supplementalGroups: [int]}
    os: {name: word}
    dnsPolicy: word=ClusterFirst
    hostname: name
    subdomain: name
    enableServiceLinks: bool=true
    hostNetwork: bool
    hostPID: bool
    hostIPC: bool
    shareProcessNamespace: bool
  - &metadata {name: name, namespace: name, labels: labels}
  - &template {metadata: {labels: labels, annotations: annotations}, spec: *podSpec}
  - &controller {selector: *selector, minReadySeconds: int=0, revisionHistoryLimit: int=10, template: *template}
  - &strategy {type: word, rollingUpdate: {maxSurge: share, maxUnavailable: share, partition: int=0}}
  - &job
    parallelism: int
    completions: int
    completionMode: word=NonIndexed
    backoffLimit: int=6
    activeDeadlineSeconds: int
    ttlSecondsAfterFinished: int
    suspend: bool=false
    template: *template
  - &config
    metadata: {<<: *metadata, annotations: annotations}
    immutable: bool
    data: emptyValues

kinds:
  Template: *template
  Namespace: {metadata: {name: name, labels: labels}}
  PriorityClass: {metadata: {name: name}, value: int, preemptionPolicy: word=PreemptLowerPriority}
  RuntimeClass:
    metadata: {name: name}
    handler: name
    overhead: {podFixed: resources}
  StorageClass: {metadata: {name: name}, allowVolumeExpansion: bool}
  ServiceAccount: {metadata: *metadata, automountServiceAccountToken: bool}
  ConfigMap: *config
  Secret: *config
  PersistentVolumeClaim: {metadata: *metadata, spec: *claim}
  Service:
    metadata: *metadata
    spec:
      type: word=ClusterIP
      clusterIP: headless
      externalName: host
      selector: labels
      ports: [{name: name, port: int, targetPort: port, protocol: word=TCP}]
      sessionAffinity: word
      externalTrafficPolicy: word=Cluster
      internalTrafficPolicy: word=Cluster
      trafficDistribution: word
      publishNotReadyAddresses: bool
  PodDisruptionBudget:
    metadata: *metadata
    spec: {minAvailable: share, maxUnavailable: share, selector: *selector, unhealthyPodEvictionPolicy: word}
  DaemonSet: {metadata: *metadata, spec: {updateStrategy: *strategy, <<: *controller}}
  Deployment:
    metadata: *metadata
    spec: {replicas: int, strategy: *strategy, progressDeadlineSeconds: int=600, <<: *controller}
  StatefulSet:
    metadata: *metadata
    spec:
      <<: *controller
      replicas: int
      serviceName: name
      podManagementPolicy: word=OrderedReady
      updateStrategy: *strategy
      ordinals: {start: int}
      persistentVolumeClaimRetentionPolicy: {whenDeleted: word=Retain, whenScaled: word=Retain}
      volumeClaimTemplates: [{metadata: {name: name, labels: labels}, spec: *claim}]
  Job: {metadata: *metadata, spec: *job}
  CronJob:
    metadata: *metadata
    spec:
      schedule: schedule
      suspend: bool=false
      concurrencyPolicy: word=Allow
      startingDeadlineSeconds: int
      successfulJobsHistoryLimit: int=3
      failedJobsHistoryLimit: int=1
      jobTemplate: {metadata: {labels: labels}, spec: *job}
  Pod: {metadata: {<<: *metadata, annotations: annotations}, spec: *podSpec}
