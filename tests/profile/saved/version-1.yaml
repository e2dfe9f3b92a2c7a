# Every key and placeholder of version 1. Users have saved such files: add to this one, and change nothing in it.
version: 1
extends: minimal
description: Uses every key.
source: The format's manual.

variables:
  instanceID: i-0${hex:16}
  generated: ${digits:3@zone} ${letters:2@pool|upper} ${alnum:4@fleet} ${mac} ${number:1..100} ${index|base36}
name: ${fleet}-${pool}-${ip|dashed}
providerID: aws:///${zone}/${instanceID}
zones: {us-west-2a: 2, us-west-2b: 1}
region: us-west-2
machine:
  instanceType: [g5.2xlarge, g5.4xlarge]
  cpu: 8
  memory: 32Gi
  architecture: amd64
  gpus: 2
  disk: 200Gi
  diskOverhead: 1Gi
  maxPods: 40
  eniPodLimit: true
  hugepages: true
  capacity: {hugepages-2Mi: 64Mi, example.com/dongle: 4}
  allocatable: {example.com/dongle: 3}
reserved:
  cpu:
    - {name: kube-reserved, tiers: [{percent: 6, upTo: 1}, {percent: 1}], onSharedCore: 1060m}
  memory:
    - fixed: 255Mi
      perPod: 1Mi
      perEniPod: 11Mi
      of: nominal
      roundDownTo: 1Mi
      atMost: [{fixed: 1Gi, perPod: 1Mi, perEniPod: 1Mi, of: capacity, tiers: [{percent: 25}]}]
  storage: 1Gi
  evictionMemory: 100Mi
  evictionStoragePercent: 10
network: {ipv4: 10.32.0.0/12, ipv6: "fd00:1::/64"}
addresses:
  - {type: InternalIP, address: "${ip}"}
  - {type: InternalIP, address: "${ipv6}"}
  - {type: ExternalIP, address: "${externalIP}"}
  - {type: InternalDNS, address: "${name}.internal"}
  - {type: ExternalDNS, address: "${name}.example.com"}
  - {type: Hostname, address: "${name}"}

labels:
  beta.kubernetes.io/arch: null
  example.com/release: 1.30
  example.com/capacity-type: {oneOf: {spot: 7, on-demand: 3}, group: capacity}
  example.com/canary: {value: true, share: 0.5}
  example.com/rack: {by: "${zone}", cases: {us-west-2a: r1}, value: other}
annotations:
  example.com/literal: $${name}
  example.com/generated: ${generated}
  example.com/ranges: ${address:10.88.0.0/16} ${subnet:10.128.0.0/14:23}
  example.com/node: ${index:4} ${ordinal} ${providerID} ${machineID} ${kubeletVersion} ${minorVersion} ${maxPods}
  example.com/machine: ${region} ${instanceType} ${os} ${arch} ${uname}
  example.com/instance: >-
    ${instance.family} ${instance.size} ${instance.category} ${instance.generation} ${instance.cpus}
    ${instance.memoryMi} ${instance.memoryGB} ${instance.cpuManufacturer} ${instance.clockMHz} ${instance.hypervisor}
    ${instance.ebsMbps} ${instance.networkMbps} ${instance.localNvmeGB} ${instance.encryptsInTransit} ${instance.flex}
    ${instance.gpus} ${instance.gpuName} ${instance.gpuManufacturer} ${instance.gpuMemoryMi}
  example.com/labels: ${labels:example.com/} ${labelNames:example.com/}
taints:
  - dedicated=batch:NoSchedule
  - {key: example.com/slow, value: disk, effect: PreferNoSchedule}
conditions:
  Ready: {status: True, reason: KubeletReady, message: kubelet is posting ready status. AppArmor enabled}
nodeInfo:
  machineID: ${systemUUID|undashed|lower}
  systemUUID: ${uuid|upper}
  bootID: ${uuid}
  kernelVersion: 6.1.140
  osImage: Amazon Linux 2023
  containerRuntimeVersion: containerd://2.0.6
  kubeletVersion: v${version}-eks
  kubeProxyVersion: ""
  operatingSystem: linux
  swap: 1Gi
runtimeHandlers:
  - {name: runc, features: {recursiveReadOnlyMounts: true, userNamespaces: false}}
features: {supplementalGroupsPolicy: true}
csiDrivers:
  ebs.csi.aws.com:
    nodeID: ${instanceID}
    topology: {topology.ebs.csi.aws.com/zone: "${zone}"}
    maxVolumes: 25
writers:
  labeller:
    version: v1.2.3
    throughStatus: true
    setsProviderID: true
    labels: {example.com/labelled: true}
    annotations: {example.com/owned: "${ownLabelNames:example.com/}"}
    taints: example.com/new:PreferNoSchedule
  node-problem-detector:
    perNode: true
    shuffleConditions: true
    conditions:
      KernelDeadlock: {reason: KernelHasNoDeadlock, message: kernel has no deadlock}
      Swap: {reason: SwapNotDetected, share: 0.5}
controlPlane: {ttlAnnotation: true, podCIDRs: 100.64.0.0/10}

images:
  - nginx:1.27
  - {pull: "redis:8", size: 57M, share: 0.5, group: cache}
  - {names: ["quay.io/team/app@${digest}"], size: 480M, turns: x.}
imageSizes: {registry.example/agent: 90Mi}
sandboxImage: registry.k8s.io/pause:3.10
daemonSets:
  agent:
    hostNetwork: false
    priorityClassName: system-cluster-critical
    initContainers:
      setup: {image: "busybox:1.37"}
    containers:
      agent:
        image: registry.example/agent:1
        command: [agent]
        args: [--v=2]
        env: {CLUSTER: "${fleet}"}
        ports: {metrics: 2020}
        requests: {cpu: 100m}
        limits: {memory: 128Mi}
        hostPaths: [/var/log]
        privileged: true
staticPods:
  proxy:
    containers:
      proxy: {image: "registry.k8s.io/kube-proxy:v${version}"}
kubeProxy: true

kubelet:
  nodeLeaseDurationSeconds: 60
  nodeStatusUpdateFrequency: 20s
  nodeStatusReportFrequency: 10m
  nodeStatusMaxImages: -1
  kubeAPIQPS: 10
  kubeAPIBurst: 20
  eventRecordQPS: 5
  eventBurst: 10
  events: false
  imagePullBandwidth: 50Mi
  imagePullLatency: 500ms
  imageGCHighThresholdPercent: 90
  imageGCLowThresholdPercent: 70
  evictionHardMemory: 200Mi
  evictionPressureTransitionPeriod: 1m
  shutdownGracePeriod: 1m
  shutdownGracePeriodCriticalPods: 20s
pods:
  initRunTime: 1s..3s
  jobRunTime: lognormal 30s 5m
  rules:
    - match: {labels: {app: web}, namespace: "team-*", container: main, image: "nginx:*"}
      runTime: forever
      exitCode: 2
      failureRate: 0.1
      startDelay: exponential 2s
      stopTime: 5s
      pullFailureRate: 0.01
      startupProbe: failure 30s, success
      readinessProbe: success
      livenessProbe: success 1h, failure
      cpuUsage: 100m..2 every 1h, noise 10%, shared
      memoryUsage: 40% for 1m, 100Mi..1Gi over 10m, repeat
      leaderLease: kube-system/web
      leaderCpuUsage: 2
      leaderMemoryUsage: 2Gi
systemUsage: {cpu: 50m, memory: 400Mi}
faults:
  - {kind: not-ready, meanTimeBetween: 1000m, duration: 1m..5m}

pools:
  main: {weight: 3}
  small:
    extends: kind
    machine: {instanceType: m7g.large}
    reserved: eks
