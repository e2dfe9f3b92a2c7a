version: 1
description: The baseline. A node as kubemark makes it, with no images and no events.
source: kubemark's flags and its fake cAdvisor and runtime, in kubernetes/kubernetes.

name: ${fleet}-node-${alnum:5}
providerID: kubemark://${name}
machine:
  hugepages: false
  capacity: {cpu: 1, memory: 3840Mi}
reserved: none
annotations:
  volumes.kubernetes.io/controller-managed-attach-detach: null
nodeInfo:
  machineID: ""
  systemUUID: ""
  bootID: ""
  kernelVersion: 3.16.0-0.bpo.4-amd64
  osImage: Debian GNU/Linux 7 (wheezy)
  containerRuntimeVersion: fakeRuntime://0.1.0
kubeProxy: true
kubelet:
  events: false
  nodeStatusMaxImages: 0
  kubeAPIQPS: 10
  kubeAPIBurst: 20
