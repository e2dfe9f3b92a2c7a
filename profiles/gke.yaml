version: 1
description: GKE Standard on Container-Optimized OS, in three zones.
source: Public dumps of GKE 1.29 to 1.33 nodes; field managers from a 1.18 node.

variables:
  project: platform-prod-${digits:6@fleet}
  nodePool: {by: "${pool}", cases: {default: default-pool}, value: "${pool}"}
  registry: ${region}-artifactregistry.gcr.io/gke-release/gke-release
  staging: gcr.io/gke-release-staging
name: gke-${fleet}-${nodePool}-${hex:8@zone}-${alnum:4}
providerID: gce://${project}/${zone}/${name}
zones: [us-central1-a, us-central1-b, us-central1-c]
machine:
  instanceType: e2-standard-4
  diskOverhead: 6025692Ki
reserved: gke
network:
  ipv4: 10.192.0.0/11
addresses:
  - {type: InternalIP, address: "${ip}"}
  - {type: ExternalIP, address: "${externalIP}"}
  - {type: Hostname, address: "${name}"}
nodeInfo:
  kernelVersion: 6.6.97+
  osImage: Container-Optimized OS from Google
  containerRuntimeVersion:
    by: ${kubeletVersion|release}
    cases:
      "1.30": containerd://1.7.19
      "1.31": containerd://1.7.24
      "1.32": containerd://1.7.24
      "1.33": containerd://2.0.6
      "1.34": containerd://2.1.5
      "1.35": containerd://2.1.5
    value: containerd://2.2.7
  kubeletVersion: v${version}-gke.1245000
csiDrivers:
  pd.csi.storage.gke.io:
    nodeID: projects/${project}/zones/${zone}/instances/${name}
    topology:
      topology.gke.io/zone: ${zone}
    maxVolumes: 127
kubelet:
  nodeStatusMaxImages: 25

writers:
  gcp-controller-manager:
    labels:
      cloud.google.com/gke-accelerator: nvidia-${instance.gpuName}
      cloud.google.com/gke-boot-disk: pd-balanced
      cloud.google.com/gke-container-runtime: containerd
      cloud.google.com/gke-cpu-scaling-level: ${instance.cpus}
      cloud.google.com/gke-logging-variant: DEFAULT
      cloud.google.com/gke-max-pods-per-node: ${maxPods}
      cloud.google.com/gke-memory-gb-scaling-level: ${instance.memoryGB}
      cloud.google.com/gke-nodepool: ${nodePool}
      cloud.google.com/gke-os-distribution: cos
      cloud.google.com/gke-provisioning: standard
      cloud.google.com/gke-stack-type: IPV4
      cloud.google.com/machine-family: ${instance.family}
      cloud.google.com/private-node: false
    annotations:
      container.googleapis.com/instance_id: ${digits:19}
      node.gke.io/last-applied-node-labels: ${labels:cloud.google.com/}
      node.gke.io/last-applied-node-taints: ""
  cloud-controller-manager:
    labels:
      beta.kubernetes.io/instance-type: ${instanceType}
      failure-domain.beta.kubernetes.io/region: ${region}
      failure-domain.beta.kubernetes.io/zone: ${zone}
      node.kubernetes.io/instance-type: ${instanceType}
      topology.kubernetes.io/region: ${region}
      topology.kubernetes.io/zone: ${zone}
    conditions:
      NetworkUnavailable: {reason: RouteCreated, message: NodeController create implicit route}
  node-problem-detector:
    perNode: true
    version: v0.8.20
    shuffleConditions: true
    conditions:
      KernelDeadlock: {reason: KernelHasNoDeadlock, message: kernel has no deadlock}
      FrequentUnregisterNetDevice: {reason: NoFrequentUnregisterNetDevice, message: node is functioning properly}
      FrequentKubeletRestart: {reason: NoFrequentKubeletRestart, message: kubelet is functioning properly}
      FrequentDockerRestart: {reason: NoFrequentDockerRestart, message: docker is functioning properly}
      FrequentContainerdRestart: {reason: NoFrequentContainerdRestart, message: containerd is functioning properly}
      CorruptDockerOverlay2: {reason: NoCorruptDockerOverlay2, message: docker overlay2 is functioning properly}
      ReadOnlyRootFileSystem: {reason: ReadOnlyRootFileSystemNotDetected, message: Root filesystem is not read only}
      Swap: {reason: SwapNotDetected, message: Swap is not active}
      XfsShutdown: {reason: XfsHasNotShutDown, message: XFS has not shutdown}
      CperHardwareErrorFatal: {reason: CperHardwareHasNoFatalError, message: UEFI CPER has no fatal error}
      SysctlChanged: {reason: SysctlNotChanged, message: "Default sysctls are in effect, no unexpected sysctl changes"}
      DeprecatedAuthsFieldInContainerdConfiguration:
        reason: DeprecatedAuthsFieldInContainerdConfigurationNotDetected
        message: "No deprecation risk: did not find any deprecated 'auths' field in containerd's config"
      DeprecatedConfigsFieldInContainerdConfiguration:
        reason: DeprecatedConfigsFieldInContainerdConfigurationNotDetected
        message: "No deprecation risk: did not find any deprecated 'configs' field in containerd's config"
      DeprecatedMirrorsFieldInContainerdConfiguration:
        reason: DeprecatedMirrorsFieldInContainerdConfigurationNotDetected
        message: "No deprecation risk: did not find any deprecated 'mirrors' field in containerd's config"
      DeprecatedUsingV1Alpha2Cri:
        reason: DeprecatedUsingV1Alpha2CriNotDetected
        message: "No deprecation risk: did not use v1alpha2 CRI"
      DeprecatedPullingSchemaV1Image:
        reason: DeprecatedPullingSchemaV1ImageDetected
        message: "No deprecation risk: did not pull any schema v1 images"
      DeprecatedOtherContainerdFeatures:
        reason: DeprecatedOtherContainerdFeaturesNotDetected
        message: "No deprecation risk: did not find any deprecations other than 3 configs fields (auths/configs/mirrors), pulling schema v1 images and using v1alpha2 CRI."

kubeProxy: true
staticPods:
  kube-proxy:
    containers:
      kube-proxy:
        image: ${registry}/kube-proxy-${arch}:${kubeletVersion}
        command: [kube-proxy, --v=2, --oom-score-adj=-998, --iptables-sync-period=1m, --iptables-min-sync-period=10s]
        requests: {cpu: 100m}
        hostPaths: [/var/log, /run/xtables.lock, /lib/modules, /etc/ssl/certs]
        privileged: true
daemonSets:
  fluentbit-gke:
    initContainers:
      fluentbit-gke-init:
        image: ${registry}/gke-distroless/bash@sha256:${hex:64@fleet}
        hostPaths: [/var/log]
    containers:
      fluentbit:
        image: ${registry}/fluent-bit@sha256:${hex:64@fleet}
        ports: {metrics: 2020}
        requests: {cpu: 50m, memory: 100Mi}
        limits: {memory: 250Mi}
        hostPaths: [/var/log, /var/lib/kubelet/pods]
      fluentbit-gke:
        image: ${registry}/fluent-bit-gke-exporter@sha256:${hex:64@fleet}
        ports: {metrics: 2021}
        requests: {cpu: 50m, memory: 100Mi}
        limits: {memory: 250Mi}
      fluentbit-metrics-collector:
        image: ${registry}/gke-metrics-collector@sha256:${hex:64@fleet}
        requests: {cpu: 5m, memory: 30Mi}
  gke-metrics-agent:
    containers:
      gke-metrics-agent:
        image: ${registry}/gke-metrics-agent@sha256:${hex:64@fleet}
        requests: {cpu: 3m, memory: 60Mi}
        limits: {memory: 60Mi}
        hostPaths: [/etc/ssl/certs]
      core-metrics-exporter:
        image: ${registry}/gke-metrics-collector@sha256:${hex:64@fleet}
        requests: {cpu: 4m, memory: 30Mi}
  pdcsi-node:
    containers:
      csi-driver-registrar:
        image: ${registry}/csi-node-driver-registrar@sha256:${hex:64@fleet}
        args: [--csi-address=/csi/csi.sock]
        requests: {cpu: 5m, memory: 10Mi}
        hostPaths: [/var/lib/kubelet/plugins_registry]
      gce-pd-driver:
        image: ${registry}/gcp-compute-persistent-disk-csi-driver@sha256:${hex:64@fleet}
        args: [--run-controller-service=false]
        requests: {cpu: 5m, memory: 10Mi}
        hostPaths: [/var/lib/kubelet, /dev, /etc/udev, /sys]
        privileged: true
sandboxImage: gke.gcr.io/pause:3.8
imageSizes:
  gke.gcr.io/pause: 311286
  us-central1-artifactregistry.gcr.io/gke-release/gke-release/fluent-bit: 93330926
  us-central1-artifactregistry.gcr.io/gke-release/gke-release/fluent-bit-gke-exporter: 32900579
  us-central1-artifactregistry.gcr.io/gke-release/gke-release/gcp-compute-persistent-disk-csi-driver: 61731893
  us-central1-artifactregistry.gcr.io/gke-release/gke-release/gke-distroless/bash: 18654784
  us-central1-artifactregistry.gcr.io/gke-release/gke-release/gke-metrics-agent: 27456613
  us-central1-artifactregistry.gcr.io/gke-release/gke-release/gke-metrics-collector: 25809971

images:
  - size: 97512120
    names:
      - gke.gcr.io/kube-proxy-${arch}:${kubeletVersion}
      - gke.gcr.io/kube-proxy-${arch}:v${version}-gke.200
      - k8s.gcr.io/kube-proxy-${arch}:v${version}-gke.200
      - ${registry}/kube-proxy-${arch}:${kubeletVersion}
  - {names: ["${registry}/prometheus-engine/prometheus@${digest}"], size: 114258869}
  - {names: ["${registry}/prometheus-engine/config-reloader@${digest}"], size: 60686843}
  - size: 190558471
    names:
      - asia.${staging}/cilium/cilium:v1.16.6-gke.31@${digest}
      - eu.${staging}/cilium/cilium:v1.16.6-gke.31@${digest}
      - ${staging}/cilium/cilium:v1.16.6-gke.31@${digest}
      - asia.${staging}/cilium/cilium@${digest}
      - eu.${staging}/cilium/cilium@${digest}
  - size: 42427504
    names:
      - asia.${staging}/cilium/certgen:v0.1.16-gke.2@${digest}
      - eu.${staging}/cilium/certgen:v0.1.16-gke.2@${digest}
      - ${staging}/cilium/certgen:v0.1.16-gke.2@${digest}
      - asia.${staging}/cilium/certgen@${digest}
      - eu.${staging}/cilium/certgen@${digest}
  - size: 36703481
    names:
      - asia.${staging}/cilium/slim-daemon/anet-agent:v1.16.6-gke.31@${digest}
      - eu.${staging}/cilium/slim-daemon/anet-agent:v1.16.6-gke.31@${digest}
      - ${staging}/cilium/slim-daemon/anet-agent:v1.16.6-gke.31@${digest}
      - asia.${staging}/cilium/slim-daemon/anet-agent@${digest}
      - eu.${staging}/cilium/slim-daemon/anet-agent@${digest}
  - size: 25491086
    names:
      - asia.${staging}/cilium/hubble-cli:v1.16.6-gke.31@${digest}
      - eu.${staging}/cilium/hubble-cli:v1.16.6-gke.31@${digest}
      - ${staging}/cilium/hubble-cli:v1.16.6-gke.31@${digest}
      - asia.${staging}/cilium/hubble-cli@${digest}
      - eu.${staging}/cilium/hubble-cli@${digest}
  - size: 22176675
    names:
      - asia.${staging}/cilium/hubble-relay:v1.16.6-gke.31@${digest}
      - eu.${staging}/cilium/hubble-relay:v1.16.6-gke.31@${digest}
      - ${staging}/cilium/hubble-relay:v1.16.6-gke.31@${digest}
      - asia.${staging}/cilium/hubble-relay@${digest}
      - eu.${staging}/cilium/hubble-relay@${digest}
  - size: 24951828
    names:
      - asia.${staging}/gke-metrics-collector:20241015_2300_RC0@${digest}
      - eu.${staging}/gke-metrics-collector:20241015_2300_RC0@${digest}
      - ${staging}/gke-metrics-collector:20241015_2300_RC0@${digest}
      - asia.${staging}/gke-metrics-collector@${digest}
      - eu.${staging}/gke-metrics-collector@${digest}
  - size: 24703049
    names:
      - asia.${staging}/netd:v0.9.5-gke.2@${digest}
      - eu.${staging}/netd:v0.9.5-gke.2@${digest}
      - ${staging}/netd:v0.9.5-gke.2@${digest}
      - asia.${staging}/netd@${digest}
      - eu.${staging}/netd@${digest}
  - size: 23879640
    names:
      - asia.${staging}/anthos-networking/anetd-sidecar:v2.9.77@${digest}
      - eu.${staging}/anthos-networking/anetd-sidecar:v2.9.77@${digest}
      - ${staging}/anthos-networking/anetd-sidecar:v2.9.77@${digest}
      - asia.${staging}/anthos-networking/anetd-sidecar@${digest}
      - eu.${staging}/anthos-networking/anetd-sidecar@${digest}
  - size: 16955812
    names:
      - asia.${staging}/ip-masq-agent:v2.12.2-gke.2@${digest}
      - eu.${staging}/ip-masq-agent:v2.12.2-gke.2@${digest}
      - ${staging}/ip-masq-agent:v2.12.2-gke.2@${digest}
      - asia.${staging}/ip-masq-agent@${digest}
      - eu.${staging}/ip-masq-agent@${digest}

agents:
  pdcsi-node:
    description: The Persistent Disk plugin, which reads its Node once, for a label that overrides its volume limit.
    source: Read from the source of gcp-compute-persistent-disk-csi-driver v1.21.0.
    daemonSet: pdcsi-node
    userAgent: gce-pd-csi-driver/v0.0.0 (linux/${arch}) kubernetes/$Format
    encoding: protobuf
    requests:
      - {verb: get, resource: nodes, name: "${name}"}
