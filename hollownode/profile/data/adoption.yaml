# Labels and annotations of a profile that do not suit every adopted Node. `*` is a wildcard.

# A Node with one of these was made by that program, which acts on them. An adopted Node is never given one.
autoscalers:
  - karpenter.sh/*
  - karpenter.kwok.sh/*
  - karpenter.*/*nodeclass*
  - karpenter.k8s.aws/instance-profile-name
  - cluster-autoscaler.*/*
  - cluster.x-k8s.io/*
  - machine.openshift.io/*

# These name a provider's node pool, or how it is paid for. An autoscaler's Node is in no pool but its own.
pools:
  - alpha.eksctl.io/*
  - eks.amazonaws.com/capacityType
  - eks.amazonaws.com/nodegroup*
  - eks.amazonaws.com/sourceLaunchTemplate*
  - cloud.google.com/gke-nodepool
  - cloud.google.com/gke-preemptible
  - cloud.google.com/gke-provisioning
  - cloud.google.com/gke-spot
  - agentpool
  - kubernetes.azure.com/agentpool
  - kubernetes.azure.com/nodepool-type
  - kubernetes.azure.com/scalesetpriority

# Many programs write under these prefixes, so a Node that has one such key has no claim to the others.
shared: ["kubernetes.io/*", "*.kubernetes.io/*", "k8s.io/*", "*.k8s.io/*", "nvidia.com/*", "amd.com/*"]

# Where a profile spells these out, they hold for its own instance types alone.
hardware:
  - feature.node.kubernetes.io/cpu-*
  - feature.node.kubernetes.io/memory-*
  - feature.node.kubernetes.io/network-*
  - feature.node.kubernetes.io/pci-*
  - feature.node.kubernetes.io/rdma.*
  - nvidia.com/gpu.compute.*
  - nvidia.com/gpu.family
  - nvidia.com/gpu.machine
  - nvidia.com/gpu.memory
  - nvidia.com/gpu.product
  - nvidia.com/mig.capable

# These are only for a machine that has GPUs.
gpus: ["nvidia.com/*", "*.nvidia.com/*", "amd.com/*"]
