# How each provider gets from capacity to allocatable. docs/providers.md gives the sources.
none: {}

kubeadm: &defaults
  evictionMemory: 100Mi
  evictionStoragePercent: 10

k3s:
  evictionStoragePercent: 5

kube-up:
  evictionMemory: 250Mi
  evictionStoragePercent: 10

gke:
  <<: *defaults
  cpu:
    - name: kube-reserved
      tiers: &cpu-tiers [{percent: 6, upTo: 1}, {percent: 1, upTo: 2}, {percent: 0.5, upTo: 4}, {percent: 0.25}]
      onSharedCore: 1060m
  memory:
    # Google documents these steps in GiB, but real nodes step at multiples of 1000 MiB.
    - name: kube-reserved
      of: nominal
      roundDownTo: 1Mi
      tiers:
        - {percent: 25, upTo: 4000Mi}
        - {percent: 20, upTo: 8000Mi}
        - {percent: 10, upTo: 16000Mi}
        - {percent: 6, upTo: 128000Mi}
        - {percent: 2}
  storage:
    - name: kube-reserved
      of: nominal
      roundDownTo: 1Gi
      fixed: 6Gi
      tiers: [{percent: 35}]
      atMost: [{of: nominal, tiers: [{percent: 50}]}, {fixed: 100Gi}]

eks: &eks
  <<: *defaults
  cpu: [{name: kube-reserved, tiers: *cpu-tiers}]
  memory: [{name: kube-reserved, fixed: 255Mi, perEniPod: 11Mi}]
  storage: [{name: kube-reserved, fixed: 1Gi}]

# EKS images until April 2020.
eks-tiers:
  <<: *eks
  memory: &memory-tiers
    - name: kube-reserved
      of: nominal
      roundDownTo: 1Mi
      tiers: &memory-steps
        - {percent: 25, upTo: 4Gi}
        - {percent: 20, upTo: 8Gi}
        - {percent: 10, upTo: 16Gi}
        - {percent: 6, upTo: 128Gi}
        - {percent: 2}

aks: &aks
  <<: *defaults
  cpu:
    - name: kube-reserved
      tiers: [{percent: 6, upTo: 1}, {percent: 4, upTo: 2}, {percent: 2, upTo: 4}, {percent: 1}]
  memory:
    - name: kube-reserved
      roundDownTo: 1Mi
      fixed: 50Mi
      perPod: 20Mi
      atMost: [{of: nominal, tiers: [{percent: 25}]}]

# AKS before 1.29.
aks-tiers:
  <<: *aks
  memory: *memory-tiers
  evictionMemory: 750Mi

openshift: &openshift
  <<: *defaults
  cpu: [{name: system-reserved, fixed: 500m}]
  memory: [{name: system-reserved, fixed: 1Gi}]
  storage: [{name: system-reserved, fixed: 1Gi}]

# Workers of clusters installed at 4.21 or later, and any node with autoSizingReserved.
openshift-auto: &openshift-auto
  <<: *openshift
  cpu:
    - name: system-reserved
      tiers: [{percent: 6, upTo: 1}, {percent: 1.2}]
      roundTo: 10m
      atLeast: 500m
  memory:
    # The node's script switches to 2% above 128 GiB, but then counts from 120. Both round to 8 GiB in between.
    - name: system-reserved
      fixed: 1Gi
      inWhole: 1Gi
      tiers: [{percent: 0, upTo: 8Gi}, {percent: 6, upTo: 120Gi}, {percent: 2}]
      roundTo: 1Gi

# The same in 4.20, and in builds of 4.21 before March 2026.
openshift-auto-tiers:
  <<: *openshift-auto
  memory:
    - name: system-reserved
      inWhole: 1Gi
      tiers: *memory-steps
      roundTo: 1Gi
