# The keys that joined version 1 after its first release. Add to this file, and change nothing in it.
version: 1
machine:
  instanceType: m5.4xlarge
  eniPodLimit: true
  podCeilings: [{upToCpus: 16, pods: 100}, {pods: 200}]
reserved:
  cpu: [{tiers: [{percent: 1}], atLeast: 300m}]
  memory: [{inWhole: 10Gi, tiers: [{percent: 4}], roundTo: 500Mi}]
variables:
  release: ${kubeletVersion|release}
containerRuntime:
  extraHandlers: [nvidia]
  refuseUnknownHandlers: true
kubelet:
  clusterDomain: corp.example
