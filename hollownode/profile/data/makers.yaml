# Labels and annotations that belong to whoever makes a Node. `*` is a wildcard.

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
