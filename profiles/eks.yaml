version: 1
description: An EKS managed node group made by eksctl, on Amazon Linux 2023, in three zones.
source: Public dumps of EKS 1.27 to 1.35 nodes, and awslabs/amazon-eks-ami.

variables:
  domain: {by: "${region}", cases: {us-east-1: ec2.internal}, value: "${region}.compute.internal"}
  instanceID: i-0${hex:16}
  zoneID:
    by: ${zone}
    cases: {us-west-2a: usw2-az1, us-west-2b: usw2-az2, us-west-2c: usw2-az3}
    value: ${regionCode}-az${number:1..6@zone}
  regionCode:
    by: ${region}
    cases: {us-east-1: use1, us-east-2: use2, us-west-1: usw1, us-west-2: usw2, ca-central-1: cac1, sa-east-1: sae1,
      eu-west-1: euw1, eu-west-2: euw2, eu-west-3: euw3, eu-central-1: euc1, eu-north-1: eun1, ap-south-1: aps1,
      ap-northeast-1: apne1, ap-northeast-2: apne2, ap-southeast-1: apse1, ap-southeast-2: apse2}
    value: ${region|undashed}
  nodeGroup: {by: "${pool}", cases: {default: workers}, value: "${pool}"}
  registry: 602401143452.dkr.ecr.${region}.amazonaws.com
name: ip-${ip|dashed}.${domain}
providerID: aws:///${zone}/${instanceID}
zones: [us-west-2a, us-west-2b, us-west-2c]
machine:
  instanceType: m5.xlarge
  eniPodLimit: true
  podCeilings: [{upToCpus: 30, pods: 110}, {pods: 250}]  # a managed node group's
  disk: 80Gi
  diskOverhead: 77844Ki
reserved: eks  # or eks-tiers, the rule of images before April 2020
addresses:
  - {type: InternalIP, address: "${ip}"}
  - {type: InternalDNS, address: "${name}"}
  - {type: Hostname, address: "${name}"}
labels:
  alpha.eksctl.io/cluster-name: ${fleet}
  alpha.eksctl.io/nodegroup-name: ${nodeGroup}
  eks.amazonaws.com/capacityType: ON_DEMAND
  eks.amazonaws.com/nodegroup: ${nodeGroup}
  eks.amazonaws.com/nodegroup-image: ami-0${hex:16@pool}
  eks.amazonaws.com/sourceLaunchTemplateId: lt-0${hex:16@pool}
  eks.amazonaws.com/sourceLaunchTemplateVersion: 1
annotations:
  alpha.kubernetes.io/provided-node-ip: ${ip}
nodeInfo:
  systemUUID: ec2${hex:5}-${hex:4}-${hex:4}-${hex:4}-${hex:12}
  kernelVersion: 6.1.140-154.222.amzn2023.${uname}
  osImage: Amazon Linux 2023.7.20250609
  containerRuntimeVersion:
    by: ${kubeletVersion|release}
    cases:
      "1.30": containerd://1.7.11
      "1.31": containerd://1.7.22
      "1.32": containerd://1.7.25
      "1.33": containerd://1.7.27
      "1.34": containerd://2.1.4
      "1.35": containerd://2.1.5
      "1.36": containerd://2.2.4+unknown
    value: containerd://2.2.7+unknown
  kubeletVersion: v${version}-eks-473151a
csiDrivers:
  ebs.csi.aws.com:
    nodeID: ${instanceID}
    topology:
      topology.ebs.csi.aws.com/zone: ${zone}
    maxVolumes: 25

writers:
  aws-cloud-controller-manager:
    labels:
      beta.kubernetes.io/instance-type: ${instanceType}
      failure-domain.beta.kubernetes.io/region: ${region}
      failure-domain.beta.kubernetes.io/zone: ${zone}
      node.kubernetes.io/instance-type: ${instanceType}
      topology.kubernetes.io/region: ${region}
      topology.kubernetes.io/zone: ${zone}
      k8s.io/cloud-provider-aws: ${hex:32@fleet}
      topology.k8s.aws/zone-id: ${zoneID}

kubeProxy: true
daemonSets:
  aws-node:
    initContainers:
      aws-vpc-cni-init:
        image: ${registry}/amazon-k8s-cni-init:v1.19.5-eksbuild.1
        env: {DISABLE_TCP_EARLY_DEMUX: false, ENABLE_IPv6: false}
        requests: {cpu: 25m}
        hostPaths: [/opt/cni/bin]
        privileged: true
    containers:
      aws-node:
        image: ${registry}/amazon-k8s-cni:v1.19.5-eksbuild.1
        env:
          AWS_VPC_ENI_MTU: 9001
          AWS_VPC_K8S_CNI_EXTERNALSNAT: false
          AWS_VPC_K8S_CNI_VETHPREFIX: eni
          CLUSTER_NAME: ${fleet}
          ENABLE_PREFIX_DELEGATION: false
          WARM_ENI_TARGET: 1
        ports: {metrics: 61678}
        requests: {cpu: 25m}
        hostPaths: [/opt/cni/bin, /etc/cni/net.d, /var/log/aws-routed-eni, /var/run/aws-node, /run/xtables.lock]
      aws-eks-nodeagent:
        image: ${registry}/amazon/aws-network-policy-agent:v1.2.1-eksbuild.1
        args: [--enable-ipv6=false, --enable-network-policy=false]
        requests: {cpu: 25m}
        hostPaths: [/opt/cni/bin, /sys/fs/bpf, /var/run/aws-node]
        privileged: true
  kube-proxy:
    containers:
      kube-proxy:
        image: ${registry}/eks/kube-proxy:v${version}-minimal-eksbuild.2
        command: [kube-proxy, --v=2, --config=/var/lib/kube-proxy-config/config]
        requests: {cpu: 100m}
        hostPaths: [/var/log, /run/xtables.lock, /lib/modules]
        privileged: true
  ebs-csi-node:
    hostNetwork: false
    containers:
      ebs-plugin:
        image: ${registry}/eks/aws-ebs-csi-driver:v1.44.0
        args: [node, --logging-format=text, --v=2]
        ports: {healthz: 9808}
        requests: &small {cpu: 10m, memory: 40Mi}
        limits: {memory: 256Mi}
        hostPaths: [/var/lib/kubelet, /dev]
        privileged: true
      node-driver-registrar:
        image: ${registry}/eks/csi-node-driver-registrar:v2.13.0-eks-1-33-3
        args: [--csi-address=/csi/csi.sock]
        requests: *small
        hostPaths: [/var/lib/kubelet/plugins_registry]
      liveness-probe:
        image: ${registry}/eks/livenessprobe:v2.15.0-eks-1-33-3
        args: [--csi-address=/csi/csi.sock]
        requests: *small
sandboxImage: localhost/kubernetes/pause:latest
images:
  - size: 298689
    names: ["${registry}/eks/pause@${digest}", "${registry}/eks/pause:3.10", localhost/kubernetes/pause:latest]
imageSizes:
  602401143452.dkr.ecr.us-west-2.amazonaws.com/amazon-k8s-cni-init: 62982639
  602401143452.dkr.ecr.us-west-2.amazonaws.com/amazon-k8s-cni: 48661629
  602401143452.dkr.ecr.us-west-2.amazonaws.com/amazon/aws-network-policy-agent: 40740192
  602401143452.dkr.ecr.us-west-2.amazonaws.com/eks/kube-proxy: 30131020
  602401143452.dkr.ecr.us-west-2.amazonaws.com/eks/livenessprobe: 8410224
  602401143452.dkr.ecr.us-west-2.amazonaws.com/eks/csi-node-driver-registrar: 8172311

agents:
  aws-vpc-cni: {daemonSet: aws-node}
  csi-node: {daemonSet: ebs-csi-node}
