version: 1
extends: eks
description: EKS nodes launched by Karpenter, of several instance types, 70% of them spot.
source: Excerpts of a Karpenter node on EKS 1.34, and Karpenter's instance type reference.

variables:
  nodeGroup: ${pool}
machine:
  instanceType: {m6i.2xlarge: 3, c6a.2xlarge: 2, m7i.xlarge: 2, r6i.xlarge: 1, c6id.4xlarge: 1, m7g.2xlarge: 1}
  podCeilings: null
  disk: 20Gi
labels:
  alpha.eksctl.io/cluster-name: null
  alpha.eksctl.io/nodegroup-name: null
  eks.amazonaws.com/capacityType: null
  eks.amazonaws.com/nodegroup: null
  eks.amazonaws.com/nodegroup-image: null
  eks.amazonaws.com/sourceLaunchTemplateId: null
  eks.amazonaws.com/sourceLaunchTemplateVersion: null
  karpenter.k8s.aws/ec2nodeclass: default
  karpenter.sh/capacity-type: {oneOf: {spot: 7, on-demand: 3}}
  karpenter.sh/do-not-sync-taints: true
  karpenter.sh/nodepool: ${nodeGroup}

writers:
  karpenter:
    version: v1.8.2
    labels:
      karpenter.k8s.aws/instance-capability-flex: ${instance.flex}
      karpenter.k8s.aws/instance-category: ${instance.category}
      karpenter.k8s.aws/instance-cpu: ${instance.cpus}
      karpenter.k8s.aws/instance-cpu-manufacturer: ${instance.cpuManufacturer}
      karpenter.k8s.aws/instance-cpu-sustained-clock-speed-mhz: ${instance.clockMHz}
      karpenter.k8s.aws/instance-ebs-bandwidth: ${instance.ebsMbps}
      karpenter.k8s.aws/instance-encryption-in-transit-supported: ${instance.encryptsInTransit}
      karpenter.k8s.aws/instance-family: ${instance.family}
      karpenter.k8s.aws/instance-generation: ${instance.generation}
      karpenter.k8s.aws/instance-gpu-count: ${instance.gpus}
      karpenter.k8s.aws/instance-gpu-manufacturer: ${instance.gpuManufacturer}
      karpenter.k8s.aws/instance-gpu-memory: ${instance.gpuMemoryMi}
      karpenter.k8s.aws/instance-gpu-name: ${instance.gpuName}
      karpenter.k8s.aws/instance-hypervisor: ${instance.hypervisor}
      karpenter.k8s.aws/instance-local-nvme: ${instance.localNvmeGB}
      karpenter.k8s.aws/instance-memory: ${instance.memoryMi}
      karpenter.k8s.aws/instance-network-bandwidth: ${instance.networkMbps}
      karpenter.k8s.aws/instance-size: ${instance.size}
      karpenter.sh/initialized: true
      karpenter.sh/registered: true
    annotations:
      karpenter.k8s.aws/ec2nodeclass-hash: ${digits:19@fleet}
      karpenter.k8s.aws/ec2nodeclass-hash-version: v4
      karpenter.k8s.aws/instance-profile-name: ${fleet}_${digits:19@fleet}
      karpenter.sh/nodeclaim-min-values-relaxed: false
      karpenter.sh/nodepool-hash: ${digits:19@pool}
      karpenter.sh/nodepool-hash-version: v3
