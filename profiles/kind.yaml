version: 1
description: A worker of a kind cluster.
source: A public dump of kind nodes at Kubernetes 1.33.

name: ${fleet}-worker${index}
providerID: kind://docker/${fleet}/${name}
machine:
  cpu: 8
  memory: 16Gi
  disk: 954976684Ki
reserved: none
network:
  ipv4: 172.24.0.0/13
nodeInfo:
  systemUUID: ${uuid|undashed}
  kernelVersion: 6.10.14-linuxkit
  containerRuntimeVersion:
    by: ${kubeletVersion|release}
    cases:
      "1.30": containerd://1.7.15
      "1.31": containerd://1.7.18
      "1.32": containerd://2.0.2
      "1.33": containerd://2.1.1
      "1.34": containerd://2.1.3
      "1.35": containerd://2.2.0
      "1.36": containerd://2.3.1
    value: containerd://2.3.4
  swap: 1048572Ki
containerRuntime:
  extraHandlers: [test-handler]

writers:
  kubeadm:
    annotations:
      kubeadm.alpha.kubernetes.io/cri-socket: unix:///run/containerd/containerd.sock

kubeProxy: true
daemonSets:
  kindnet:
    priorityClassName: ""
    containers:
      kindnet-cni:
        image: docker.io/kindest/kindnetd:v20250512-df8de77b
        env: {POD_SUBNET: 10.244.0.0/16, CONTROL_PLANE_ENDPOINT: "${fleet}-control-plane:6443"}
        requests: {cpu: 100m, memory: 50Mi}
        limits: {cpu: 100m, memory: 50Mi}
        hostPaths: [/etc/cni/net.d, /run/xtables.lock, /lib/modules]
  kube-proxy:
    containers:
      kube-proxy:
        image: registry.k8s.io/kube-proxy:v${version}
        command: [/usr/local/bin/kube-proxy, --config=/var/lib/kube-proxy/config.conf]
        hostPaths: [/run/xtables.lock, /lib/modules]
        privileged: true

# Every node has the whole node image, the control plane included.
images:
  - size: 100944073
    names: ["registry.k8s.io/kube-proxy-${arch}:v${version}", "registry.k8s.io/kube-proxy:v${version}"]
  - size: 98142705
    names: ["registry.k8s.io/kube-apiserver-${arch}:v${version}", "registry.k8s.io/kube-apiserver:v${version}"]
  - size: 91588951
    names: ["registry.k8s.io/kube-controller-manager-${arch}:v${version}", "registry.k8s.io/kube-controller-manager:v${version}"]
  - size: 71600471
    names: ["registry.k8s.io/kube-scheduler-${arch}:v${version}", "registry.k8s.io/kube-scheduler:v${version}"]
  - {names: [registry.k8s.io/etcd:3.5.21-0], size: 70026017}
  - {names: [docker.io/kindest/kindnetd:v20250512-df8de77b], size: 40636774}
  - {names: [docker.io/kindest/local-path-provisioner:v20250214-acbabc1a], size: 20222523}
  - {names: [registry.k8s.io/coredns/coredns:v1.12.0], size: 19148915}
  - {names: [docker.io/kindest/local-path-helper:v20241212-8ac705d0], size: 2954522}
  - {names: [registry.k8s.io/pause:3.10], size: 267933}
  # What a developer's first deployments leave behind.
  - {pull: docker.io/bitnami/postgresql:17.5.0-debian-12-r20, size: 109597606}
  - {pull: registry.k8s.io/ingress-nginx/controller:v1.13.0, size: 108286359}
  - {pull: docker.io/bitnami/redis:8.2.0-debian-12-r0, size: 57152418}
  - {pull: docker.io/library/busybox:1.37.0, size: 1855984}

agents:
  kindnet: {daemonSet: kindnet}
