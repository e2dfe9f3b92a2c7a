version: 1
description: A kubeadm node with NVIDIA's GPU operator, Node Feature Discovery and flannel.
source: Public dumps of GPU operator nodes at Kubernetes 1.23 and 1.29.

variables:
  gpu: ${instance.gpuName}
name: ${fleet}-worker-gpu-${index}
machine:
  instanceType: g4dn.12xlarge
  disk: 500Gi
  diskOverhead: 16Gi
nodeInfo:
  machineID: ${uuid|undashed}
  kernelVersion: 5.15.0-119-generic
  osImage: Ubuntu 22.04.4 LTS
  containerRuntimeVersion:
    by: ${kubeletVersion|release}
    cases:
      "1.30": containerd://1.7.25
      "1.31": containerd://1.7.22
      "1.32": containerd://1.7.24
      "1.33": containerd://1.7.27
      "1.34": containerd://1.7.28
      "1.35": containerd://2.2.1
    value: containerd://2.2.6

writers:
  kubeadm:
    annotations:
      kubeadm.alpha.kubernetes.io/cri-socket: unix:///var/run/containerd/containerd.sock
  flanneld:
    version: v0.25.6
    throughStatus: true
    annotations:
      flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"${mac}"}'
      flannel.alpha.coreos.com/backend-type: vxlan
      flannel.alpha.coreos.com/kube-subnet-manager: true
      flannel.alpha.coreos.com/public-ip: ${ip}
    conditions:
      NetworkUnavailable: {reason: FlannelIsUp, message: Flannel is running on this node}
  # GPU Feature Discovery hands its labels to NFD, which writes them.
  nfd-master:
    version: v0.16.3
    labels:
      feature.node.kubernetes.io/cpu-cpuid.ADX: true
      feature.node.kubernetes.io/cpu-cpuid.AESNI: true
      feature.node.kubernetes.io/cpu-cpuid.AVX: true
      feature.node.kubernetes.io/cpu-cpuid.AVX2: true
      feature.node.kubernetes.io/cpu-cpuid.AVX512BW: true
      feature.node.kubernetes.io/cpu-cpuid.AVX512CD: true
      feature.node.kubernetes.io/cpu-cpuid.AVX512DQ: true
      feature.node.kubernetes.io/cpu-cpuid.AVX512F: true
      feature.node.kubernetes.io/cpu-cpuid.AVX512VL: true
      feature.node.kubernetes.io/cpu-cpuid.AVX512VNNI: true
      feature.node.kubernetes.io/cpu-cpuid.FMA3: true
      feature.node.kubernetes.io/cpu-cpuid.HYPERVISOR: true
      feature.node.kubernetes.io/cpu-cpuid.IBPB: true
      feature.node.kubernetes.io/cpu-cpuid.STIBP: true
      feature.node.kubernetes.io/cpu-cpuid.XSAVE: true
      feature.node.kubernetes.io/cpu-hardware_multithreading: true
      feature.node.kubernetes.io/cpu-model.family: 6
      feature.node.kubernetes.io/cpu-model.id: 85
      feature.node.kubernetes.io/cpu-model.vendor_id: Intel
      feature.node.kubernetes.io/kernel-config.NO_HZ: true
      feature.node.kubernetes.io/kernel-config.NO_HZ_IDLE: true
      feature.node.kubernetes.io/kernel-version.full: 5.15.0-119-generic
      feature.node.kubernetes.io/kernel-version.major: 5
      feature.node.kubernetes.io/kernel-version.minor: 15
      feature.node.kubernetes.io/kernel-version.revision: 0
      feature.node.kubernetes.io/pci-10de.present: true
      feature.node.kubernetes.io/pci-1af4.present: true
      feature.node.kubernetes.io/storage-nonrotationaldisk: true
      feature.node.kubernetes.io/system-os_release.ID: ubuntu
      feature.node.kubernetes.io/system-os_release.VERSION_ID: 22.04
      feature.node.kubernetes.io/system-os_release.VERSION_ID.major: 22
      feature.node.kubernetes.io/system-os_release.VERSION_ID.minor: 04
      nvidia.com/cuda.driver-version.full: 550.90.07
      nvidia.com/cuda.driver-version.major: 550
      nvidia.com/cuda.driver-version.minor: 90
      nvidia.com/cuda.driver-version.revision: 07
      nvidia.com/cuda.driver.major: 550
      nvidia.com/cuda.driver.minor: 90
      nvidia.com/cuda.driver.rev: 07
      nvidia.com/cuda.runtime-version.full: 12.4
      nvidia.com/cuda.runtime-version.major: 12
      nvidia.com/cuda.runtime-version.minor: 4
      nvidia.com/cuda.runtime.major: 12
      nvidia.com/cuda.runtime.minor: 4
      nvidia.com/gfd.timestamp: ${number:1760000000..1760090000}
      nvidia.com/gpu.compute.major:
        by: ${gpu}
        cases: {t4: 7, t4g: 7, v100: 7, h100: 9, h100-80gb: 9, h200: 9}
        value: 8
      nvidia.com/gpu.compute.minor:
        by: ${gpu}
        cases: {t4: 5, t4g: 5, a10g: 6, l4: 9, l40s: 9}
        value: 0
      nvidia.com/gpu.count: ${instance.gpus}
      nvidia.com/gpu.family:
        by: ${gpu}
        cases: {t4: turing, t4g: turing, v100: volta, l4: ada-lovelace, l40s: ada-lovelace, h100: hopper,
          h100-80gb: hopper, h200: hopper}
        value: ampere
      nvidia.com/gpu.machine: ${instanceType}
      nvidia.com/gpu.memory:
        by: ${gpu}
        cases: {t4: 15360, v100: 32768, l4: 23034, a100: 40960, a100-80gb: 81920, h100: 81559, h100-80gb: 81559}
        value: ${instance.gpuMemoryMi}
      nvidia.com/gpu.mode: compute
      nvidia.com/gpu.product:
        by: ${gpu}
        cases: {t4: Tesla-T4, v100: Tesla-V100-SXM2-32GB, a100: NVIDIA-A100-SXM4-40GB, h100: NVIDIA-H100-80GB-HBM3}
        value: NVIDIA-${gpu|upper}
      nvidia.com/gpu.replicas: 1
      nvidia.com/gpu.sharing-strategy: none
      nvidia.com/mig.capable:
        by: ${gpu}
        cases: {a100: true, a100-80gb: true, h100: true, h100-80gb: true, h200: true}
        value: false
      nvidia.com/mig.strategy: single
      nvidia.com/mps.capable: false
      nvidia.com/vgpu.present: false
    annotations:
      nfd.node.kubernetes.io/extended-resources: ""
      nfd.node.kubernetes.io/feature-labels: ${ownLabelNames:feature.node.kubernetes.io/}
      nfd.node.kubernetes.io/worker.version: v0.16.3
  gpu-operator:
    version: v24.6.2
    labels:
      nvidia.com/gpu-driver-upgrade-state: upgrade-done
      nvidia.com/gpu.deploy.container-toolkit: true
      nvidia.com/gpu.deploy.dcgm: true
      nvidia.com/gpu.deploy.dcgm-exporter: true
      nvidia.com/gpu.deploy.device-plugin: true
      nvidia.com/gpu.deploy.driver: true
      nvidia.com/gpu.deploy.gpu-feature-discovery: true
      nvidia.com/gpu.deploy.node-status-exporter: true
      nvidia.com/gpu.deploy.operator-validator: true
      nvidia.com/gpu.deploy.nvsm: ""
      nvidia.com/gpu.present: true
    annotations:
      nvidia.com/gpu-driver-upgrade-enabled: true

kubeProxy: true
daemonSets:
  kube-proxy:
    containers:
      kube-proxy:
        image: registry.k8s.io/kube-proxy:v${version}
        command: [/usr/local/bin/kube-proxy, --config=/var/lib/kube-proxy/config.conf]
        hostPaths: [/run/xtables.lock, /lib/modules]
        privileged: true
  kube-flannel:
    containers:
      kube-flannel:
        image: docker.io/flannel/flannel:v0.25.6
        args: [--ip-masq, --kube-subnet-mgr]
        requests: {cpu: 100m, memory: 50Mi}
        hostPaths: [/run/flannel, /run/xtables.lock]
  nfd-worker:
    hostNetwork: false
    containers:
      nfd-worker:
        image: registry.k8s.io/nfd/node-feature-discovery:v0.16.3
        requests: {cpu: 5m, memory: 64Mi}
        hostPaths: [/boot, /etc/os-release, /sys]
  nvidia-driver:
    hostNetwork: false
    containers:
      nvidia-driver:
        image: nvcr.io/nvidia/driver:550.90.07-ubuntu22.04
        hostPaths: [/run/nvidia]
        privileged: true
  nvidia-container-toolkit:
    hostNetwork: false
    containers:
      nvidia-container-toolkit:
        image: nvcr.io/nvidia/k8s/container-toolkit:v1.16.2-ubuntu20.04
        hostPaths: [/run/nvidia]
        privileged: true
  nvidia-device-plugin:
    hostNetwork: false
    containers:
      nvidia-device-plugin:
        image: nvcr.io/nvidia/k8s-device-plugin:v0.16.2-ubi8
        hostPaths: [/var/lib/kubelet/device-plugins]
        privileged: true
  gpu-feature-discovery:
    hostNetwork: false
    containers:
      gpu-feature-discovery:
        image: nvcr.io/nvidia/k8s-device-plugin:v0.16.2-ubi8
        command: [gpu-feature-discovery]
        privileged: true
  nvidia-dcgm-exporter:
    hostNetwork: false
    containers:
      nvidia-dcgm-exporter:
        image: nvcr.io/nvidia/k8s/dcgm-exporter:3.3.7-3.5.0-ubuntu22.04
        ports: {metrics: 9400}
        hostPaths: [/var/lib/kubelet/pod-resources]
  nvidia-operator-validator:
    hostNetwork: false
    containers:
      nvidia-operator-validator:
        image: nvcr.io/nvidia/cloud-native/gpu-operator-validator:v24.6.2
        hostPaths: [/run/nvidia]
        privileged: true
imageSizes:
  registry.k8s.io/nfd/node-feature-discovery: 67M
  nvcr.io/nvidia/driver: 1111261102
  nvcr.io/nvidia/k8s/container-toolkit: 120M
  nvcr.io/nvidia/k8s-device-plugin: 444556116
  nvcr.io/nvidia/k8s/dcgm-exporter: 572817930
  nvcr.io/nvidia/cloud-native/gpu-operator-validator: 478600391

# What earlier jobs and operator versions left behind. Sizes in M are estimates.
images:
  - {pull: nvcr.io/nvidia/pytorch:24.08-py3, size: 9800M}
  - {pull: nvcr.io/nvidia/pytorch:24.05-py3, size: 9200M, share: 0.5}
  - {pull: nvcr.io/nvidia/tritonserver:24.08-py3, size: 7400M}
  - {pull: nvcr.io/nvidia/tensorflow:24.08-tf2-py3, size: 7100M, share: 0.3}
  - {pull: docker.io/vllm/vllm-openai:v0.6.2, size: 5200M}
  - {pull: ghcr.io/huggingface/text-generation-inference:2.3.0, size: 4900M}
  - {pull: docker.io/rayproject/ray:2.37.0-py311-gpu, size: 5600M, share: 0.6}
  - {pull: nvcr.io/nvidia/cuda:12.4.1-devel-ubuntu22.04, size: 3900M}
  - {pull: nvcr.io/nvidia/cuda:12.4.1-runtime-ubuntu22.04, size: 1500M}
  - {pull: nvcr.io/nvidia/driver:535.183.06-ubuntu22.04, size: 1026833848}
  - {pull: nvcr.io/nvidia/cloud-native/k8s-driver-manager:v0.6.10, size: 562256065}
  - {pull: nvcr.io/nvidia/cloud-native/k8s-driver-manager:v0.6.8, size: 459618644}
  - {pull: nvcr.io/nvidia/cloud-native/gpu-operator-validator:v24.3.0, size: 432799839}
  - {pull: nvcr.io/nvidia/k8s-device-plugin:v0.15.0-ubi8, size: 408778270}
  - {pull: nvcr.io/nvidia/k8s/dcgm-exporter:3.3.5-3.4.1-ubuntu22.04, size: 560M}
  - {pull: nvcr.io/nvidia/k8s/container-toolkit:v1.15.0-ubuntu20.04, size: 115M}
  - {pull: nvcr.io/nvidia/k8s/cuda-sample:vectoradd-cuda11.7.1-ubuntu20.04, size: 110M}
  - {pull: quay.io/prometheus/node-exporter:v1.8.2, size: 12M}

agents:
  # The writer flanneld makes its patches of the Node.
  flannel:
    extends: flannel
    daemonSet: kube-flannel
    requests:
      - {verb: get, resource: pods, name: "${self.name}"}
      - {verb: get, resource: nodes, name: "${name}"}
      - {verb: get, resource: nodes, name: "${name}"}
  nfd: {daemonSet: nfd-worker}
