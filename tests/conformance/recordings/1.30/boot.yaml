# Written by lab/real-kubelet.
node:
  kubeletVersion: v1.30.3
  kubeProxyVersion: v1.30.3
  containerRuntimeVersion: containerd://1.6.20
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
requests:
- create csinodes
- create events
- create leases timeout
- create nodes
- get csinodes
- get csinodes resourceVersion
- get leases timeout
- get nodes
- get nodes resourceVersion timeout
- get nodes timeout
- list csidrivers limit resourceVersion
- list nodes by metadata.name limit resourceVersion
- list pods by spec.nodeName limit resourceVersion
- list runtimeclasses limit resourceVersion
- list services limit resourceVersion
- patch events
- patch nodes/status timeout
- update leases timeout
- watch csidrivers allowWatchBookmarks resourceVersion timeout timeoutSeconds watch
- watch nodes by metadata.name allowWatchBookmarks resourceVersion timeout timeoutSeconds watch
- watch pods by spec.nodeName allowWatchBookmarks resourceVersion timeoutSeconds watch
- watch runtimeclasses allowWatchBookmarks resourceVersion timeout timeoutSeconds watch
- watch services allowWatchBookmarks resourceVersion timeout timeoutSeconds watch
events:
  NodeAllocatableEnforced:
  - Normal
  - Updated Node Allocatable limit across pods
  - kind
  - name
  - uid
  NodeHasNoDiskPressure:
  - Normal
  - 'Node NODE status is now: NodeHasNoDiskPressure'
  - kind
  - name
  - uid
  NodeHasSufficientMemory:
  - Normal
  - 'Node NODE status is now: NodeHasSufficientMemory'
  - kind
  - name
  - uid
  NodeHasSufficientPID:
  - Normal
  - 'Node NODE status is now: NodeHasSufficientPID'
  - kind
  - name
  - uid
  NodeNotSchedulable:
  - Normal
  - 'Node NODE status is now: NodeNotSchedulable'
  - kind
  - name
  - uid
  NodeReady:
  - Normal
  - 'Node NODE status is now: NodeReady'
  - kind
  - name
  - uid
  NodeSchedulable:
  - Normal
  - 'Node NODE status is now: NodeSchedulable'
  - kind
  - name
  - uid
  Starting:
  - Normal
  - Starting kubelet.
  - kind
  - name
  - uid
kubeProxy:
  event:
  - kind
  - name
  - uid
  requests:
  - create events
  - get nodes
  - list endpointslices limit resourceVersion labelled !service.kubernetes.io/headless,!service.kubernetes.io/service-proxy-name
  - list nodes by metadata.name limit resourceVersion
  - list services limit resourceVersion labelled !service.kubernetes.io/headless,!service.kubernetes.io/service-proxy-name
  - watch endpointslices allowWatchBookmarks resourceVersion timeout timeoutSeconds watch labelled !service.kubernetes.io/headless,!service.kubernetes.io/service-proxy-name
  - watch nodes by metadata.name allowWatchBookmarks resourceVersion timeout timeoutSeconds watch
  - watch services allowWatchBookmarks resourceVersion timeout timeoutSeconds watch labelled !service.kubernetes.io/headless,!service.kubernetes.io/service-proxy-name
