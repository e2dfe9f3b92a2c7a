version: 1
description: A kube-up node on GCE, with all that kubemark's nodes were found to lack.
source: kubernetes/kubernetes issue 44701, and the nodes and add-ons of Kubernetes' own GCE test clusters.

variables:
  project: k8s-scale-${digits:6@fleet}
name: ${fleet}-minion-group-${alnum:4}
providerID: gce://${project}/${zone}/${name}
zones: us-central1-b
machine:
  instanceType: e2-standard-2
  diskOverhead: 6025692Ki
reserved: kube-up
network:
  ipv4: 10.192.0.0/11
addresses:
  - {type: InternalIP, address: "${ip}"}
  - {type: ExternalIP, address: "${externalIP}"}
  - {type: InternalDNS, address: "${name}.c.${project}.internal"}
  - {type: Hostname, address: "${name}"}
labels:
  cloud.google.com/metadata-proxy-ready: true
nodeInfo:
  kernelVersion: 6.6.97+
  osImage: Container-Optimized OS from Google
  containerRuntimeVersion:
    by: ${kubeletVersion|release}
    cases:
      "1.30": containerd://1.7.27
      "1.31": containerd://1.7.27
      "1.32": containerd://1.7.27
      "1.33": containerd://1.7.27
      "1.34": containerd://1.7.27
      "1.35": containerd://2.0.5
      "1.36": containerd://2.1.5
    value: containerd://2.2.5

writers:
  cloud-controller-manager:
    labels:
      beta.kubernetes.io/instance-type: ${instanceType}
      failure-domain.beta.kubernetes.io/region: ${region}
      failure-domain.beta.kubernetes.io/zone: ${zone}
      node.kubernetes.io/instance-type: ${instanceType}
      topology.kubernetes.io/region: ${region}
      topology.kubernetes.io/zone: ${zone}
    conditions:
      NetworkUnavailable: {reason: RouteCreated, message: RouteController created a route}
  kubectl-label:
    labels:
      beta.kubernetes.io/fluentd-ds-ready: true
  node-problem-detector:
    perNode: true
    version: v0.8.20
    shuffleConditions: true
    conditions:
      KernelDeadlock: {reason: KernelHasNoDeadlock, message: kernel has no deadlock}
      ReadonlyFilesystem: {reason: FilesystemIsNotReadOnly, message: Filesystem is not read-only}
      CorruptDockerOverlay2: {reason: NoCorruptDockerOverlay2, message: docker overlay2 is functioning properly}
      FrequentUnregisterNetDevice: {reason: NoFrequentUnregisterNetDevice, message: node is functioning properly}
      FrequentKubeletRestart: {reason: NoFrequentKubeletRestart, message: kubelet is functioning properly}
      FrequentDockerRestart: {reason: NoFrequentDockerRestart, message: docker is functioning properly}
      FrequentContainerdRestart: {reason: NoFrequentContainerdRestart, message: containerd is functioning properly}

kubeProxy: true
daemonSets:
  fluentd:
    containers:
      fluentd-gcp:
        image: gcr.io/stackdriver-agents/stackdriver-logging-agent:1.6.17
        requests: {cpu: 100m, memory: 200Mi}
        limits: {memory: 500Mi}
        hostPaths: [/var/log, /var/lib/containerd]
  kube-proxy:
    containers:
      kube-proxy:
        image: registry.k8s.io/kube-proxy:v${version}
        command: [kube-proxy, --v=2, --oom-score-adj=-998, --iptables-sync-period=1m, --iptables-min-sync-period=10s]
        requests: {cpu: 100m}
        hostPaths: [/var/log, /run/xtables.lock, /lib/modules]
        privileged: true
  node-problem-detector:
    hostNetwork: false
    containers:
      node-problem-detector:
        image: registry.k8s.io/node-problem-detector/node-problem-detector:v0.8.20
        command: [/node-problem-detector, --logtostderr, --config.system-log-monitor=/config/kernel-monitor.json]
        requests: {cpu: 20m, memory: 20Mi}
        limits: {cpu: 200m, memory: 100Mi}
        hostPaths: [/var/log, /dev/kmsg, /etc/localtime]
        privileged: true
imageSizes:
  gcr.io/stackdriver-agents/stackdriver-logging-agent: 84029209
  registry.k8s.io/kube-proxy: 25963718
  registry.k8s.io/node-problem-detector/node-problem-detector: 58637214
  registry.k8s.io/pause: 320368
