description: Cilium's agent, which watches every endpoint, identity and CiliumNode and writes those of its own node.
source: Read from the source of Cilium v1.18, with the defaults of its Helm chart.

match:
  labels: {k8s-app: cilium}
  container: cilium-agent
daemonSet:
  containers:
    cilium-agent:
      image: quay.io/cilium/cilium:v1.18.2
      command: [cilium-agent]
      args: [--config-dir=/tmp/cilium/config-map]
      hostPaths: [/sys/fs/bpf, /var/run/cilium, /etc/cni/net.d, /lib/modules, /run/xtables.lock]

customResources:
  ciliumnodes.cilium.io: {kind: CiliumNode, version: v2, namespaced: false, status: true}
  ciliumendpoints.cilium.io: {kind: CiliumEndpoint, version: v2}
  ciliumidentities.cilium.io: {kind: CiliumIdentity, version: v2, namespaced: false, status: true}
  ciliumnetworkpolicies.cilium.io: {kind: CiliumNetworkPolicy, version: v2, status: true}
  ciliumclusterwidenetworkpolicies.cilium.io:
    {kind: CiliumClusterwideNetworkPolicy, version: v2, namespaced: false, status: true}
  ciliumcidrgroups.cilium.io: {kind: CiliumCIDRGroup, version: v2, namespaced: false}

userAgent: cilium-agent/1.18.2 go version go1.24.7 linux/${arch}
encoding: protobuf
qps: 10
burst: 20

watches:
  # Only until it has seen Cilium's CRDs.
  - {resource: customresourcedefinitions.apiextensions.k8s.io, metadataOnly: true, encoding: json, for: 1s}
  - {resource: nodes, fieldSelector: "metadata.name=${name}"}
  - {resource: ciliumnodes.cilium.io, fieldSelector: "metadata.name=${name}"}
  - {resource: pods, fieldSelector: "spec.nodeName=${name}"}
  - {resource: namespaces}
  - resource: services
    labelSelector: "!service.kubernetes.io/headless,!service.kubernetes.io/service-proxy-name"
  - resource: endpointslices.discovery.k8s.io
    labelSelector: "endpointslice.kubernetes.io/managed-by!=endpointslice-mesh-controller.cilium.io,\
      !service.kubernetes.io/headless"
  - {resource: networkpolicies.networking.k8s.io}
  - {resource: ciliumnetworkpolicies.cilium.io}
  - {resource: ciliumclusterwidenetworkpolicies.cilium.io}
  - {resource: ciliumcidrgroups.cilium.io}
  - {resource: ciliumnodes.cilium.io}
  - {resource: ciliumidentities.cilium.io}
  - {resource: ciliumendpoints.cilium.io}

requests:
  - {verb: get, resource: namespaces, name: kube-system}  # its test of the connection
  - {verb: get, path: /version}
  # The real one skips a turn if another request has just succeeded.
  - {verb: get, path: /healthz, delay: 30s, every: 30s}

  # The CiliumNode is written twice, since the node has no addresses of Cilium's until it has a range for pods.
  - verb: get
    resource: ciliumnodes.cilium.io
    name: ${name}
    ifMissing:
      verb: create
      body:
        metadata:
          labels: ${node.labels}
          ownerReferences: [{apiVersion: v1, kind: Node, name: "${name}", uid: "${node.uid}"}]
        spec:
          addresses: [{type: InternalIP, ip: "${ip}"}]
          bootid: ${node.bootID}
          alibaba-cloud: {}
          azure: {}
          encryption: {}
          eni: {}
          health: {}
          ingress: {}
          ipam: {pools: {}}
  - verb: update
    resource: ciliumnodes.cilium.io
    name: ${name}
    body:
      spec:
        addresses:
          - {type: InternalIP, ip: "${ip}"}
          - {type: CiliumInternalIP, ip: "${address:172.16.0.0/14}"}
        bootid: ${node.bootID}
        health: {ipv4: "${address:172.20.0.0/14}"}
        ipam: {podCIDRs: ["${node.podCIDR}"]}

  - when: podStart
    hostNetworkPods: false
    oncePer: name
    verb: create
    resource: ciliumidentities.cilium.io
    name: ${pod.labelsHash}
    body:
      metadata:
        labels: {io.kubernetes.pod.namespace: "${pod.namespace}"}
      security-labels:
        "<<": "${pod.labels:k8s:}"
        k8s:io.cilium.k8s.namespace.labels.kubernetes.io/metadata.name: ${pod.namespace}
        k8s:io.cilium.k8s.policy.cluster: default
        k8s:io.cilium.k8s.policy.serviceaccount: ${pod.serviceAccount}
        k8s:io.kubernetes.pod.namespace: ${pod.namespace}
  - when: podStart
    hostNetworkPods: false
    verb: get
    resource: ciliumendpoints.cilium.io
    namespace: ${pod.namespace}
    name: ${pod.name}
    cached: true
    ifMissing:
      verb: create
      body:
        metadata:
          labels: ${pod.labels}
          ownerReferences: [{apiVersion: v1, kind: Pod, name: "${pod.name}", uid: "${pod.uid}"}]
        status:
          id: ${number:1..4095|int}
          state: ready
          encryption: {}
          external-identifiers:
            cni-attachment-id: ${pod.containerID}:eth0
            container-id: ${pod.containerID}
            k8s-namespace: ${pod.namespace}
            k8s-pod-name: ${pod.name}
            pod-name: ${pod.namespace}/${pod.name}
          identity:
            id: ${pod.labelsHash|int}
            labels:
              - "${pod.labelPairs:k8s:}"
              - k8s:io.cilium.k8s.namespace.labels.kubernetes.io/metadata.name=${pod.namespace}
              - k8s:io.cilium.k8s.policy.cluster=default
              - k8s:io.cilium.k8s.policy.serviceaccount=${pod.serviceAccount}
              - k8s:io.kubernetes.pod.namespace=${pod.namespace}
          networking:
            addressing: [{ipv4: "${pod.ip}"}]
            node: ${ip}
  - when: podStop
    hostNetworkPods: false
    verb: delete
    resource: ciliumendpoints.cilium.io
    namespace: ${pod.namespace}
    name: ${pod.name}
