# Written by lab/real-kubelet.
node:
  kubeletVersion: v1.35.4
  kubeProxyVersion: ''
  containerRuntimeVersion: containerd://2.3.7+unknown
  nodeInfo:
  - architecture
  - bootID
  - containerRuntimeVersion
  - kernelVersion
  - kubeProxyVersion
  - kubeletVersion
  - machineID
  - operatingSystem
  - osImage
  - systemUUID
  runtimeHandlers:
  - features:
      recursiveReadOnlyMounts: true
      userNamespaces: false
    name: ''
  - features:
      recursiveReadOnlyMounts: true
      userNamespaces: false
    name: runc
  features:
    supplementalGroupsPolicy: true
requests:
- create csinodes
- create events
- create leases timeout
- create nodes
- deletecollection resourceslices by spec.nodeName
- get csinodes
- get csinodes resourceVersion
- get leases timeout
- get nodes
- get nodes timeout
- patch events
- patch nodes/status timeout
- update leases timeout
- watch csidrivers allowWatchBookmarks resourceVersionMatch sendInitialEvents timeout timeoutSeconds watch
- watch nodes by metadata.name allowWatchBookmarks resourceVersionMatch sendInitialEvents timeout timeoutSeconds watch
- watch pods by spec.nodeName allowWatchBookmarks resourceVersionMatch sendInitialEvents timeoutSeconds watch
- watch runtimeclasses allowWatchBookmarks resourceVersionMatch sendInitialEvents timeout timeoutSeconds watch
- watch services by spec.clusterIP! allowWatchBookmarks resourceVersionMatch sendInitialEvents timeout timeoutSeconds watch
events:
  NodeAllocatableEnforced:
  - Normal
  - Updated Node Allocatable limit across pods
  - apiVersion
  - kind
  - name
  NodeHasNoDiskPressure:
  - Normal
  - 'Node NODE status is now: NodeHasNoDiskPressure'
  - apiVersion
  - kind
  - name
  NodeHasSufficientMemory:
  - Normal
  - 'Node NODE status is now: NodeHasSufficientMemory'
  - apiVersion
  - kind
  - name
  NodeHasSufficientPID:
  - Normal
  - 'Node NODE status is now: NodeHasSufficientPID'
  - apiVersion
  - kind
  - name
  NodeNotSchedulable:
  - Normal
  - 'Node NODE status is now: NodeNotSchedulable'
  - apiVersion
  - kind
  - name
  NodeReady:
  - Normal
  - 'Node NODE status is now: NodeReady'
  - apiVersion
  - kind
  - name
  NodeSchedulable:
  - Normal
  - 'Node NODE status is now: NodeSchedulable'
  - apiVersion
  - kind
  - name
  Starting:
  - Normal
  - Starting kubelet.
  - apiVersion
  - kind
  - name
kubeProxy:
  event:
  - apiVersion
  - kind
  - name
  requests:
  - create events
  - watch endpointslices allowWatchBookmarks resourceVersionMatch sendInitialEvents timeout timeoutSeconds watch labelled !service.kubernetes.io/headless,!service.kubernetes.io/service-proxy-name
  - watch nodes by metadata.name allowWatchBookmarks resourceVersionMatch sendInitialEvents timeout timeoutSeconds watch
  - watch servicecidrs allowWatchBookmarks resourceVersionMatch sendInitialEvents timeout timeoutSeconds watch labelled !service.kubernetes.io/headless,!service.kubernetes.io/service-proxy-name
  - watch services by spec.clusterIP! allowWatchBookmarks resourceVersionMatch sendInitialEvents timeout timeoutSeconds watch labelled !service.kubernetes.io/headless,!service.kubernetes.io/service-proxy-name
