version: 1
description: An AKS user pool on Ubuntu, with Azure CNI Overlay, in three zones.
source: Public dumps of AKS 1.29 nodes; field managers from a 1.19 node.

variables:
  agentPool: {by: "${pool}", cases: {default: userpool}, value: "${pool|undashed}"}
  scaleSet: aks-${agentPool}-${digits:8@pool}-vmss
  subscription: ${uuid@fleet}
  resourceGroup: ${fleet}-rg
  nodeGroup: MC_${resourceGroup}_${fleet}_${region}
  compute: /subscriptions/${subscription}/resourceGroups/${nodeGroup|lower}/providers/Microsoft.Compute
name: ${scaleSet}${ordinal|base36}
providerID: azure://${compute}/virtualMachineScaleSets/${scaleSet}/virtualMachines/${ordinal}
zones: [eastus2-1, eastus2-2, eastus2-3]
machine:
  instanceType: Standard_D8ds_v5
  disk: 128Gi
  diskOverhead: 4331600Ki
reserved: aks  # or aks-tiers, the rule before 1.29
network:
  ipv4: 10.224.0.0/12
addresses:
  - {type: Hostname, address: "${name}"}
  - {type: InternalIP, address: "${ip}"}
labels:
  agentpool: ${agentPool}
  accelerator: ${instance.gpuManufacturer}
  kubernetes.azure.com/accelerator: ${instance.gpuManufacturer}
  kubernetes.azure.com/agentpool: ${agentPool}
  kubernetes.azure.com/azure-cni-overlay: true
  kubernetes.azure.com/cluster: ${nodeGroup}
  kubernetes.azure.com/consolidated-additional-properties: ${uuid@pool}
  kubernetes.azure.com/kubelet-identity-client-id: ${uuid@fleet}
  kubernetes.azure.com/mode: user
  kubernetes.azure.com/network-name: aks-vnet-${digits:8@fleet}
  kubernetes.azure.com/network-resourcegroup: ${resourceGroup}
  kubernetes.azure.com/network-subnet: aks-subnet
  kubernetes.azure.com/network-subscription: ${subscription}
  kubernetes.azure.com/node-image-version: AKSUbuntu-2204gen2containerd-202408.12.0
  kubernetes.azure.com/nodenetwork-vnetguid: ${uuid@fleet}
  kubernetes.azure.com/nodepool-type: VirtualMachineScaleSets
  kubernetes.azure.com/os-sku: Ubuntu
  kubernetes.azure.com/podnetwork-type: overlay
  kubernetes.azure.com/role: agent
nodeInfo:
  machineID: ${uuid|undashed}
  kernelVersion: 5.15.0-1070-azure
  osImage: Ubuntu 22.04.4 LTS
  containerRuntimeVersion:
    by: ${kubeletVersion|release}
    cases:
      "1.30": containerd://1.7.23-1
      "1.31": containerd://1.7.23-1
      "1.32": containerd://1.7.28-1
      "1.33": containerd://1.7.30-2
      "1.34": containerd://1.7.31-1
      "1.35": containerd://2.1.7-2
    value: containerd://2.3.3-3
csiDrivers:
  disk.csi.azure.com:
    topology:
      topology.disk.csi.azure.com/zone: ${zone}
    maxVolumes: 16
  file.csi.azure.com: {}

writers:
  cloud-node-manager:
    setsProviderID: true
    labels:
      beta.kubernetes.io/instance-type: ${instanceType}
      failure-domain.beta.kubernetes.io/region: ${region}
      failure-domain.beta.kubernetes.io/zone: ${zone}
      node.kubernetes.io/instance-type: ${instanceType}
      topology.kubernetes.io/region: ${region}
      topology.kubernetes.io/zone: ${zone}
  node-problem-detector:
    perNode: true
    version: v0.8.19
    shuffleConditions: true
    conditions:
      KernelDeadlock: {reason: KernelHasNoDeadlock, message: kernel has no deadlock}
      FrequentUnregisterNetDevice: {reason: NoFrequentUnregisterNetDevice, message: node is functioning properly}
      FrequentKubeletRestart: {reason: NoFrequentKubeletRestart, message: kubelet is functioning properly}
      FrequentDockerRestart: {reason: NoFrequentDockerRestart, message: docker is functioning properly}
      FrequentContainerdRestart: {reason: NoFrequentContainerdRestart, message: containerd is functioning properly}
      ReadonlyFilesystem: {reason: FilesystemIsNotReadOnly, message: Filesystem is not read-only}
      KubeletProblem: {reason: KubeletIsUp, message: kubelet service is up}
      ContainerRuntimeProblem: {reason: ContainerRuntimeIsUp, message: container runtime service is up}
      FilesystemCorruptionProblem: {reason: FilesystemIsOK, message: Filesystem is healthy}
      VMEventScheduled: {reason: NoVMEventScheduled, message: VM has no scheduled event}

kubeProxy: true
daemonSets:
  cloud-node-manager:
    containers:
      cloud-node-manager:
        image: mcr.microsoft.com/oss/kubernetes/azure-cloud-node-manager:v${minorVersion}.0
        command: [cloud-node-manager, --wait-routes=false]
        requests: {cpu: 50m, memory: 50Mi}
        limits: {memory: 512Mi}
  csi-azuredisk-node:
    containers:
      liveness-probe: &liveness-probe
        image: mcr.microsoft.com/oss/kubernetes-csi/livenessprobe:v2.12.0
        args: [--csi-address=/csi/csi.sock, --probe-timeout=10s]
        requests: &small {cpu: 10m, memory: 20Mi}
      node-driver-registrar: &registrar
        image: mcr.microsoft.com/oss/kubernetes-csi/csi-node-driver-registrar:v2.10.1
        args: [--csi-address=/csi/csi.sock]
        requests: *small
        hostPaths: [/var/lib/kubelet/plugins_registry]
      azuredisk:
        image: mcr.microsoft.com/oss/kubernetes-csi/azuredisk-csi:v1.30.3
        requests: *small
        hostPaths: [/var/lib/kubelet, /dev, /sys/class/scsi_host]
        privileged: true
  csi-azurefile-node:
    containers:
      liveness-probe: *liveness-probe
      node-driver-registrar: *registrar
      azurefile:
        image: mcr.microsoft.com/oss/kubernetes-csi/azurefile-csi:v1.30.5
        requests: *small
        hostPaths: [/var/lib/kubelet, /dev]
        privileged: true
  kube-proxy:
    containers:
      kube-proxy:
        image: mcr.microsoft.com/oss/kubernetes/kube-proxy:v${version}
        command: [kube-proxy, --conntrack-max-per-core=0, --v=3]
        requests: {cpu: 100m}
        hostPaths: [/run/xtables.lock, /lib/modules]
        privileged: true
sandboxImage: mcr.microsoft.com/oss/kubernetes/pause:3.6
imageSizes:
  mcr.microsoft.com/oss/kubernetes-csi/livenessprobe: 13M
  mcr.microsoft.com/oss/kubernetes-csi/csi-node-driver-registrar: 13M

# The node image ships several versions of each add-on. Sizes in M are estimates.
images:
  - {names: [mcr.microsoft.com/azuremonitor/containerinsights/ciprod/prometheus-collector/images:6.9.0-main-07-22-2024-2e3dfb56], size: 292423046}
  - {names: [mcr.microsoft.com/azuremonitor/containerinsights/ciprod/prometheus-collector/images:6.9.0-main-07-22-2024-2e3dfb56-cfg], size: 159017892}
  - {names: [mcr.microsoft.com/azuremonitor/containerinsights/ciprod/prometheus-collector/images:6.9.0-main-07-22-2024-2e3dfb56-targetallocator], size: 48M}
  - {names: [mcr.microsoft.com/azuremonitor/containerinsights/ciprod:3.1.23], size: 288925625}
  - {names: [mcr.microsoft.com/oss/cilium/cilium:1.14.10-1], size: 210876979}
  - {names: [mcr.microsoft.com/oss/cilium/cilium:1.14.10-2], size: 210876677}
  - {names: [mcr.microsoft.com/oss/cilium/cilium:1.13.13-3], size: 202611344}
  - {names: [mcr.microsoft.com/oss/cilium/cilium:1.13.13-4], size: 202610732}
  - {names: [mcr.microsoft.com/oss/cilium/operator-generic:1.14.10], size: 25M}
  - {names: [mcr.microsoft.com/oss/cilium/operator-generic:1.13.13], size: 24M}
  - {names: [mcr.microsoft.com/containernetworking/azure-cns:v1.5.32], size: 196792877}
  - {names: [mcr.microsoft.com/containernetworking/azure-cns:v1.6.0], size: 189191787}
  - {names: [mcr.microsoft.com/containernetworking/azure-cns:v1.5.26], size: 183569570}
  - {names: [mcr.microsoft.com/containernetworking/azure-cns:v1.4.52], size: 170896608}
  - {names: [mcr.microsoft.com/containernetworking/azure-cni:v1.6.0], size: 81035839}
  - {names: [mcr.microsoft.com/containernetworking/azure-cni:v1.5.32], size: 80972699}
  - {names: [mcr.microsoft.com/containernetworking/azure-cni:v1.5.28], size: 80905419}
  - {names: [mcr.microsoft.com/containernetworking/azure-cni:v1.4.54], size: 58M}
  - {names: [mcr.microsoft.com/containernetworking/azure-npm:v1.5.34], size: 99868850}
  - {names: [mcr.microsoft.com/containernetworking/azure-ipam:v0.2.0], size: 31M}
  - {names: [mcr.microsoft.com/containernetworking/cni-dropgz:v0.2.0], size: 78047521}
  - {names: [mcr.microsoft.com/containernetworking/cni-dropgz:v0.1.4], size: 77995066}
  - {names: [mcr.microsoft.com/containernetworking/cni-dropgz:v0.0.20], size: 73005201}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/blob-csi:v1.23.4], size: 183217150}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/blob-csi:v1.24.2], size: 176633304}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/blob-csi:v1.23.5], size: 174847128}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/blob-csi:v1.22.8], size: 141323090}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/blob-csi:v1.22.7], size: 139595698}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/azurefile-csi:v1.29.6], size: 115159679}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/azurefile-csi:v1.30.3], size: 115136723}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/azurefile-csi:v1.28.11], size: 112714792}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/azurefile-csi:v1.30.5], size: 101209176}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/azurefile-csi:v1.29.7], size: 100885970}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/azurefile-csi:v1.28.12], size: 98438729}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/azuredisk-csi:v1.30.2], size: 66363272}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/azuredisk-csi:v1.29.7], size: 61008498}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/azuredisk-csi:v1.30.3], size: 60M}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/azuredisk-csi:v1.29.8], size: 59M}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/azuredisk-csi:v1.28.10], size: 57M}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/secrets-store/driver:v1.4.3-2], size: 64871234}
  - {names: [mcr.microsoft.com/oss/kubernetes-csi/secrets-store/driver:v1.4.4], size: 63M}
  - {names: [mcr.microsoft.com/oss/nvidia/k8s-device-plugin:v0.14.5], size: 108115825}
  - {names: [mcr.microsoft.com/oss/open-policy-agent/gatekeeper:v3.16.3], size: 37M}
  - {names: [mcr.microsoft.com/oss/open-policy-agent/gatekeeper:v3.14.2], size: 35M}
  - {names: ["mcr.microsoft.com/oss/kubernetes/kube-proxy:v${version}"], size: 84190126}
  - {names: ["mcr.microsoft.com/oss/kubernetes/azure-cloud-node-manager:v${minorVersion}.0"], size: 22M}
  - {names: [mcr.microsoft.com/oss/kubernetes/coredns:v1.9.4-hotfix.20240704], size: 27M}
  - {names: [mcr.microsoft.com/oss/kubernetes/metrics-server:v0.6.3], size: 30M}
  - {names: [mcr.microsoft.com/oss/kubernetes/pause:3.6], size: 301773}
  # Pulled later, by the cluster's add-ons.
  - {pull: mcr.microsoft.com/azuremonitor/containerinsights/ciprod:3.1.24, size: 290M}
  - {pull: mcr.microsoft.com/oss/kubernetes/ingress/nginx-ingress-controller:v1.11.2, size: 120M}
  - {pull: mcr.microsoft.com/oss/kubernetes/apiserver-network-proxy/agent:v0.30.3, size: 35M}

agents:
  # Its writes to the Node are among the writers.
  cloud-node-manager:
    description: Azure's node manager, which watches its own Node.
    source: Read from the source of cloud-provider-azure v1.30.0.
    daemonSet: cloud-node-manager
    userAgent: cloud-node-manager/v${minorVersion}.0 (linux/${arch}) kubernetes/$Format/shared-informers
    watches:
      - {resource: nodes, fieldSelector: "metadata.name=${name}"}
  csi-azuredisk-node:
    description: The Azure Disk plugin, which looks once for a taint to remove.
    source: Read from the source of azuredisk-csi-driver v1.30.3.
    daemonSet: csi-azuredisk-node
    userAgent: azurediskplugin/v0.0.0 (linux/${arch}) kubernetes/$Format
    requests:
      - {verb: get, resource: nodes, name: "${name}", delay: 1s}
      - {verb: get, resource: csinodes.storage.k8s.io, name: "${name}", delay: 1s}
