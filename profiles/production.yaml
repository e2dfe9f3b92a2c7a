version: 1
extends: aks
description: A long-lived GPU node on AKS with a full set of operators; about 50 kB with its managedFields.
source: >-
  Sized after the survey of four production clusters in NVIDIA/NVSentinel issue 1705. It gives counts and bytes only,
  so the keys are those of the components that such clusters run, and some of the values are our own.

variables:
  agentPool: {by: "${pool}", cases: {default: gpupool}, value: "${pool|undashed}"}
machine:
  instanceType: Standard_ND96amsr_A100_v4
  maxPods: 250
  disk: 1024Gi
  diskOverhead: 32Gi
  capacity:
    rdma/hca_shared_devices_a: 63
labels:
  kubernetes.azure.com/network-policy: calico
  kubernetes.azure.com/os-sku-effective: Ubuntu2204
  kubernetes.azure.com/os-sku-requested: Ubuntu
  kubernetes.azure.com/storageprofile: managed
  kubernetes.azure.com/storagetier: Premium_LRS
  storageprofile: managed
  storagetier: Premium_LRS
csiDrivers:
  blob.csi.azure.com: {}
  csi.tigera.io: {}
  secrets-store.csi.k8s.io: {}

writers:
  kubectl-label:
    labels:
      kubernetes.io/role: agent
      node-role.kubernetes.io/agent: ""
      node-role.kubernetes.io/gpu: ""
  calico-node:
    version: v3.28.1
    throughStatus: true
    annotations:
      projectcalico.org/IPv4Address: ${ip}/12
      projectcalico.org/IPv4VXLANTunnelAddr: ${address:192.168.0.0/16}
    conditions:
      NetworkUnavailable: {reason: CalicoIsUp, message: Calico is running on this node}
  nfd-master:
    version: v0.16.3
    labels:
      feature.node.kubernetes.io/cpu-cpuid.ADX: true
      feature.node.kubernetes.io/cpu-cpuid.AESNI: true
      feature.node.kubernetes.io/cpu-cpuid.AVX: true
      feature.node.kubernetes.io/cpu-cpuid.AVX2: true
      feature.node.kubernetes.io/cpu-cpuid.CLZERO: true
      feature.node.kubernetes.io/cpu-cpuid.CMPXCHG8: true
      feature.node.kubernetes.io/cpu-cpuid.CPBOOST: true
      feature.node.kubernetes.io/cpu-cpuid.EFER_LMSLE_UNS: true
      feature.node.kubernetes.io/cpu-cpuid.FMA3: true
      feature.node.kubernetes.io/cpu-cpuid.FP256: true
      feature.node.kubernetes.io/cpu-cpuid.FXSR: true
      feature.node.kubernetes.io/cpu-cpuid.FXSROPT: true
      feature.node.kubernetes.io/cpu-cpuid.HYPERVISOR: true
      feature.node.kubernetes.io/cpu-cpuid.IBPB: true
      feature.node.kubernetes.io/cpu-cpuid.IBRS: true
      feature.node.kubernetes.io/cpu-cpuid.IBRS_PREFERRED: true
      feature.node.kubernetes.io/cpu-cpuid.IBRS_PROVIDES_SMP: true
      feature.node.kubernetes.io/cpu-cpuid.IBS: true
      feature.node.kubernetes.io/cpu-cpuid.IBSBRNTRGT: true
      feature.node.kubernetes.io/cpu-cpuid.IBSFETCHSAM: true
      feature.node.kubernetes.io/cpu-cpuid.IBSFFV: true
      feature.node.kubernetes.io/cpu-cpuid.IBSOPCNT: true
      feature.node.kubernetes.io/cpu-cpuid.IBSOPCNTEXT: true
      feature.node.kubernetes.io/cpu-cpuid.IBSOPSAM: true
      feature.node.kubernetes.io/cpu-cpuid.IBSRDWROPCNT: true
      feature.node.kubernetes.io/cpu-cpuid.IBSRIPINVALIDCHK: true
      feature.node.kubernetes.io/cpu-cpuid.INT_WBINVD: true
      feature.node.kubernetes.io/cpu-cpuid.LAHF: true
      feature.node.kubernetes.io/cpu-cpuid.LBRVIRT: true
      feature.node.kubernetes.io/cpu-cpuid.MCAOVERFLOW: true
      feature.node.kubernetes.io/cpu-cpuid.MCOMMIT: true
      feature.node.kubernetes.io/cpu-cpuid.MOVBE: true
      feature.node.kubernetes.io/cpu-cpuid.MOVU: true
      feature.node.kubernetes.io/cpu-cpuid.MSRIRC: true
      feature.node.kubernetes.io/cpu-cpuid.NRIPS: true
      feature.node.kubernetes.io/cpu-cpuid.OSXSAVE: true
      feature.node.kubernetes.io/cpu-cpuid.PPIN: true
      feature.node.kubernetes.io/cpu-cpuid.RDPRU: true
      feature.node.kubernetes.io/cpu-cpuid.SHA: true
      feature.node.kubernetes.io/cpu-cpuid.SPEC_CTRL_SSBD: true
      feature.node.kubernetes.io/cpu-cpuid.SSE4A: true
      feature.node.kubernetes.io/cpu-cpuid.STIBP: true
      feature.node.kubernetes.io/cpu-cpuid.SUCCOR: true
      feature.node.kubernetes.io/cpu-cpuid.SVM: true
      feature.node.kubernetes.io/cpu-cpuid.SVMDA: true
      feature.node.kubernetes.io/cpu-cpuid.SVMFBASID: true
      feature.node.kubernetes.io/cpu-cpuid.SVML: true
      feature.node.kubernetes.io/cpu-cpuid.SVMNP: true
      feature.node.kubernetes.io/cpu-cpuid.SVMPF: true
      feature.node.kubernetes.io/cpu-cpuid.SVMPFT: true
      feature.node.kubernetes.io/cpu-cpuid.SYSCALL: true
      feature.node.kubernetes.io/cpu-cpuid.SYSEE: true
      feature.node.kubernetes.io/cpu-cpuid.TOPEXT: true
      feature.node.kubernetes.io/cpu-cpuid.TSCRATEMSR: true
      feature.node.kubernetes.io/cpu-cpuid.VMCBCLEAN: true
      feature.node.kubernetes.io/cpu-cpuid.WBNOINVD: true
      feature.node.kubernetes.io/cpu-cpuid.X87: true
      feature.node.kubernetes.io/cpu-cpuid.XGETBV1: true
      feature.node.kubernetes.io/cpu-cpuid.XSAVE: true
      feature.node.kubernetes.io/cpu-cpuid.XSAVEC: true
      feature.node.kubernetes.io/cpu-cpuid.XSAVEOPT: true
      feature.node.kubernetes.io/cpu-cpuid.XSAVES: true
      feature.node.kubernetes.io/cpu-hardware_multithreading: false
      feature.node.kubernetes.io/cpu-model.family: 23
      feature.node.kubernetes.io/cpu-model.id: 49
      feature.node.kubernetes.io/cpu-model.vendor_id: AMD
      feature.node.kubernetes.io/kernel-config.NO_HZ: true
      feature.node.kubernetes.io/kernel-config.NO_HZ_IDLE: true
      feature.node.kubernetes.io/kernel-version.full: 5.15.0-1070-azure
      feature.node.kubernetes.io/kernel-version.major: 5
      feature.node.kubernetes.io/kernel-version.minor: 15
      feature.node.kubernetes.io/kernel-version.revision: 0
      feature.node.kubernetes.io/memory-numa: true
      feature.node.kubernetes.io/network-sriov.capable: true
      feature.node.kubernetes.io/pci-0207_15b3.present: true
      feature.node.kubernetes.io/pci-0302_10de.present: true
      feature.node.kubernetes.io/pci-0680_10de.present: true
      feature.node.kubernetes.io/pci-10de.present: true
      feature.node.kubernetes.io/pci-10de.sriov.capable: true
      feature.node.kubernetes.io/pci-15b3.present: true
      feature.node.kubernetes.io/rdma.available: true
      feature.node.kubernetes.io/rdma.capable: true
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
      nvidia.com/gpu.compute.major: 8
      nvidia.com/gpu.compute.minor: 0
      nvidia.com/gpu.count: ${instance.gpus}
      nvidia.com/gpu.family: ampere
      nvidia.com/gpu.machine: Virtual-Machine
      nvidia.com/gpu.memory: 81920
      nvidia.com/gpu.mode: compute
      nvidia.com/gpu.product: NVIDIA-A100-SXM4-80GB
      nvidia.com/gpu.replicas: 1
      nvidia.com/gpu.sharing-strategy: none
      nvidia.com/mig.capable: true
      nvidia.com/mig.strategy: single
      nvidia.com/mps.capable: false
      nvidia.com/vgpu.present: false
    annotations:
      nfd.node.kubernetes.io/feature-labels: ${ownLabelNames:feature.node.kubernetes.io/}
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
      nvidia.com/gpu.deploy.mig-manager: true
      nvidia.com/gpu.deploy.node-status-exporter: true
      nvidia.com/gpu.deploy.operator-validator: true
      nvidia.com/gpu.deploy.nvsm: ""
      nvidia.com/gpu.present: true
      nvidia.com/mig.config: all-disabled
    annotations:
      nvidia.com/gpu-driver-upgrade-enabled: true
  nvidia-mig-manager:
    version: v0.8.0
    labels:
      nvidia.com/mig.config.state: success
  network-operator:
    version: v24.7.0
    labels:
      network.nvidia.com/operator.mofed.wait: false
      network.nvidia.com/operator.nic-configuration.wait: false
      nvidia.com/ofed-driver-upgrade-state: upgrade-done
  labeler:
    version: v1.8.0
    labels:
      nvsentinel.dgxc.nvidia.com/dcgm.version: 3.x
      nvsentinel.dgxc.nvidia.com/driver.installed: true
      nvsentinel.dgxc.nvidia.com/gpu.count.current: ${instance.gpus}
      nvsentinel.dgxc.nvidia.com/gpu.count.expected: ${instance.gpus}
      nvsentinel.dgxc.nvidia.com/kata.enabled: false
      nvsentinel.dgxc.nvidia.com/nic.count.current: 8
      nvsentinel.dgxc.nvidia.com/nic.count.expected: 8
  skyhook-operator:
    labels:
      skyhook.nvidia.com/status_cluster: complete
    annotations:
      skyhook.nvidia.com/status_cluster: complete
      skyhook.nvidia.com/nodeState_cluster: >-
        {"tuning|1.1.4":{"name":"tuning","version":"1.1.4","image":"ghcr.io/nvidia/skyhook-packages/tuning","stage":"post-interrupt","state":"complete"}}
  platform-connectors:
    version: v1.8.0
    shuffleConditions: true
    conditions:
      GpuAllWatch: {reason: GpuAllWatchIsHealthy, message: No Health Failures}
      GpuDcgmConnectivityFailure: {reason: GpuDcgmConnectivityFailureIsHealthy, message: No Health Failures}
      GpuDriverWatch: {reason: GpuDriverWatchIsHealthy, message: No Health Failures}
      GpuInforomWatch: {reason: GpuInforomWatchIsHealthy, message: No Health Failures}
      GpuMcuWatch: {reason: GpuMcuWatchIsHealthy, message: No Health Failures}
      GpuMemWatch: {reason: GpuMemWatchIsHealthy, message: No Health Failures}
      GpuNvlinkWatch: {reason: GpuNvlinkWatchIsHealthy, message: No Health Failures}
      GpuNvswitchFatalWatch: {reason: GpuNvswitchFatalWatchIsHealthy, message: No Health Failures}
      GpuNvswitchNonfatalWatch: {reason: GpuNvswitchNonfatalWatchIsHealthy, message: No Health Failures}
      GpuPcieWatch: {reason: GpuPcieWatchIsHealthy, message: No Health Failures}
      GpuPmuWatch: {reason: GpuPmuWatchIsHealthy, message: No Health Failures}
      GpuPowerWatch: {reason: GpuPowerWatchIsHealthy, message: No Health Failures}
      GpuSmWatch: {reason: GpuSmWatchIsHealthy, message: No Health Failures}
      GpuThermalWatch: {reason: GpuThermalWatchIsHealthy, message: No Health Failures}
      GpuXidError: {reason: GpuXidErrorIsHealthy, message: No Health Failures}
      SysLogsGPUFallenOff: {reason: SysLogsGPUFallenOffIsHealthy, message: No Health Failures}
      SysLogsSXIDError: {reason: SysLogsSXIDErrorIsHealthy, message: No Health Failures}
      SysLogsXIDError: {reason: SysLogsXIDErrorIsHealthy, message: No Health Failures}
  node-problem-detector:
    conditions:
      GPUMissing: {reason: NoGPUMissing, message: All GPUs are present}
      GPUClockThrottling: {reason: NoGPUClockThrottling, message: No GPU clock throttling detected}
      NVLinkStatusInactive: {reason: NVLinkStatusActive, message: All NVLinks are active}
      XIDErrors: {reason: NoXIDErrors, message: No XID errors in the kernel log}
      IBLinkFlapping: {reason: NoIBLinkFlapping, message: InfiniBand links are stable}
      UnhealthyNvidiaDevicePlugin:
        reason: HealthyNvidiaDevicePlugin
        message: NVIDIA device plugin is running properly
      UnhealthyNvidiaDCGMServices:
        reason: HealthyNvidiaDCGMServices
        message: NVIDIA DCGM services are running properly
      FreezeScheduled: {reason: NoFreezeScheduled, message: VM has no scheduled Freeze event}
      PreemptScheduled: {reason: NoPreemptScheduled, message: VM has no scheduled Preempt event}
      RebootScheduled: {reason: NoRebootScheduled, message: VM has no scheduled Reboot event}
      RedeployScheduled: {reason: NoRedeployScheduled, message: VM has no scheduled Redeploy event}
      TerminateScheduled: {reason: NoTerminateScheduled, message: VM has no scheduled Terminate event}

daemonSets:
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
  nvidia-dcgm:
    hostNetwork: false
    containers:
      nvidia-dcgm:
        image: nvcr.io/nvidia/cloud-native/dcgm:3.3.7-1-ubuntu22.04
        ports: {dcgm: 5555}
        privileged: true
  nvidia-mig-manager:
    hostNetwork: false
    containers:
      nvidia-mig-manager:
        image: nvcr.io/nvidia/cloud-native/k8s-mig-manager:v0.8.0-ubuntu20.04
        hostPaths: [/run/nvidia]
        privileged: true
  mofed:
    containers:
      mofed:
        image: nvcr.io/nvidia/mellanox/doca-driver:24.07-0.6.1.0-0-ubuntu22.04-amd64
        hostPaths: [/run/mellanox/drivers, /lib/modules]
        privileged: true
  rdma-shared-dp:
    containers:
      rdma-shared-dp:
        image: ghcr.io/mellanox/k8s-rdma-shared-dev-plugin:v1.5.1
        hostPaths: [/var/lib/kubelet/device-plugins, /dev]
        privileged: true
  multus:
    containers:
      multus:
        image: ghcr.io/k8snetworkplumbingwg/multus-cni:v4.1.0
        requests: {cpu: 100m, memory: 50Mi}
        hostPaths: [/etc/cni/net.d]
  calico-node:
    containers:
      calico-node:
        image: docker.io/calico/node:v3.28.1
        requests: {cpu: 150m}
        hostPaths: [/lib/modules, /var/run/calico, /var/lib/calico]
        privileged: true
  platform-connectors:
    hostNetwork: false
    containers:
      platform-connectors:
        image: ghcr.io/nvidia/nvsentinel/platform-connectors:v1.8.0
        requests: {cpu: 200m, memory: 512Mi}
  gpu-health-monitor:
    hostNetwork: false
    containers:
      gpu-health-monitor:
        image: ghcr.io/nvidia/nvsentinel/gpu-health-monitor:v1.8.0-dcgm-3.x
        requests: {cpu: 100m, memory: 128Mi}
  syslog-health-monitor:
    hostNetwork: false
    containers:
      syslog-health-monitor:
        image: ghcr.io/nvidia/nvsentinel/syslog-health-monitor:v1.8.0
        requests: {cpu: 100m, memory: 128Mi}
        hostPaths: [/var/log/journal]
  metadata-collector:
    hostNetwork: false
    containers:
      metadata-collector:
        image: ghcr.io/nvidia/nvsentinel/metadata-collector:v1.8.0
        requests: {cpu: 100m, memory: 128Mi}
  node-exporter:
    containers:
      node-exporter:
        image: quay.io/prometheus/node-exporter:v1.8.2
        ports: {metrics: 9100}
        hostPaths: [/proc, /sys]
  fluent-bit:
    hostNetwork: false
    containers:
      fluent-bit:
        image: cr.fluentbit.io/fluent/fluent-bit:3.1.8
        requests: {cpu: 100m, memory: 128Mi}
        hostPaths: [/var/log]
  kured:
    hostNetwork: false
    containers:
      kured:
        image: ghcr.io/kubereboot/kured:1.16.0
        hostPaths: [/var/run]
        privileged: true
imageSizes:
  registry.k8s.io/nfd/node-feature-discovery: 67M
  nvcr.io/nvidia/driver: 1111261102
  nvcr.io/nvidia/k8s/container-toolkit: 120M
  nvcr.io/nvidia/k8s-device-plugin: 444556116
  nvcr.io/nvidia/k8s/dcgm-exporter: 572817930
  nvcr.io/nvidia/cloud-native/gpu-operator-validator: 478600391
  nvcr.io/nvidia/cloud-native/dcgm: 640M
  nvcr.io/nvidia/cloud-native/k8s-mig-manager: 180M
  nvcr.io/nvidia/mellanox/doca-driver: 480M
  ghcr.io/mellanox/k8s-rdma-shared-dev-plugin: 18M
  ghcr.io/k8snetworkplumbingwg/multus-cni: 125M
  docker.io/calico/node: 118M
  ghcr.io/nvidia/nvsentinel/platform-connectors: 130M
  ghcr.io/nvidia/nvsentinel/gpu-health-monitor: 720M
  ghcr.io/nvidia/nvsentinel/syslog-health-monitor: 140M
  ghcr.io/nvidia/nvsentinel/metadata-collector: 125M
  quay.io/prometheus/node-exporter: 12M
  cr.fluentbit.io/fluent/fluent-bit: 40M
  ghcr.io/kubereboot/kured: 17M

# Jobs and earlier operator versions have pushed most of the node image's own list out of the 50 largest.
images:
  - {pull: nvcr.io/nvidia/pytorch:24.08-py3, size: 9800M}
  - {pull: nvcr.io/nvidia/pytorch:24.05-py3, size: 9200M}
  - {pull: nvcr.io/nvidia/tritonserver:24.08-py3, size: 7400M}
  - {pull: nvcr.io/nvidia/tensorflow:24.08-tf2-py3, size: 7100M}
  - {pull: docker.io/vllm/vllm-openai:v0.6.2, size: 5200M}
  - {pull: ghcr.io/huggingface/text-generation-inference:2.3.0, size: 4900M}
  - {pull: docker.io/rayproject/ray:2.37.0-py311-gpu, size: 5600M}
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
  - {names: [mcr.microsoft.com/azuremonitor/containerinsights/ciprod/prometheus-collector/images:6.9.0-main-07-22-2024-2e3dfb56], size: 292423046}
  - {names: [mcr.microsoft.com/azuremonitor/containerinsights/ciprod/prometheus-collector/images:6.9.0-main-07-22-2024-2e3dfb56-cfg], size: 159017892}
  - {names: [mcr.microsoft.com/azuremonitor/containerinsights/ciprod:3.1.23], size: 288925625}
  - {names: [mcr.microsoft.com/oss/cilium/cilium:1.14.10-1], size: 210876979}
  - {names: [mcr.microsoft.com/oss/cilium/cilium:1.14.10-2], size: 210876677}
  - {names: [mcr.microsoft.com/oss/cilium/cilium:1.13.13-3], size: 202611344}
  - {names: [mcr.microsoft.com/oss/cilium/cilium:1.13.13-4], size: 202610732}
  - {names: [mcr.microsoft.com/containernetworking/azure-cns:v1.5.32], size: 196792877}
  - {names: [mcr.microsoft.com/containernetworking/azure-cns:v1.6.0], size: 189191787}
  - {names: [mcr.microsoft.com/containernetworking/azure-cns:v1.5.26], size: 183569570}
  - {names: [mcr.microsoft.com/containernetworking/azure-cns:v1.4.52], size: 170896608}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/blob-csi:v1.23.4], size: 183217150}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/blob-csi:v1.24.2], size: 176633304}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/blob-csi:v1.23.5], size: 174847128}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/blob-csi:v1.22.8], size: 141323090}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/blob-csi:v1.22.7], size: 139595698}
  - {names: ["mcr.microsoft.com/oss/kubernetes/kube-proxy:v${version}"], size: 84190126}
  - {names: [mcr.microsoft.com/oss/kubernetes/pause:3.6], size: 301773}

agents:
  # The writer calico-node makes its writes to the Node, and pods get their addresses from Azure's CNI.
  calico-typha:
    extends: calico-typha
    daemonSet: calico-node
    customResources: null
    requests:
      - {verb: get, resource: nodes, name: "${name}"}
      - {verb: get, resource: endpoints, name: calico-typha}
      - {verb: get, resource: nodes, name: "${name}", delay: 60s, every: 60s}
      - {verb: get, resource: nodes, name: "${name}", delay: 60s, every: 60s}
  fluent-bit: {daemonSet: fluent-bit}
  nfd: {daemonSet: nfd-worker}
