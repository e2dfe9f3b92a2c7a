description: Calico's node and CNI plugin without Typha, so that each node watches all pods, nodes and policies.
source: Read from the source of Calico v3.30.3, with the settings of its manifest calico.yaml.

match:
  labels: {k8s-app: calico-node}
  container: calico-node
daemonSet:
  containers:
    calico-node:
      image: docker.io/calico/node:v3.30.3
      requests: {cpu: 250m}
      hostPaths: [/lib/modules, /run/xtables.lock, /var/run/calico, /var/lib/calico]

customResources:
  bgpconfigurations.crd.projectcalico.org: {kind: BGPConfiguration, namespaced: false}
  bgpfilters.crd.projectcalico.org: {kind: BGPFilter, namespaced: false}
  bgppeers.crd.projectcalico.org: {kind: BGPPeer, namespaced: false}
  blockaffinities.crd.projectcalico.org: {kind: BlockAffinity, namespaced: false}
  caliconodestatuses.crd.projectcalico.org: {kind: CalicoNodeStatus, namespaced: false}
  clusterinformations.crd.projectcalico.org: {kind: ClusterInformation, namespaced: false}
  felixconfigurations.crd.projectcalico.org: {kind: FelixConfiguration, namespaced: false}
  globalnetworkpolicies.crd.projectcalico.org: {kind: GlobalNetworkPolicy, namespaced: false}
  globalnetworksets.crd.projectcalico.org: {kind: GlobalNetworkSet, namespaced: false}
  hostendpoints.crd.projectcalico.org: {kind: HostEndpoint, namespaced: false}
  ipamblocks.crd.projectcalico.org: {kind: IPAMBlock, namespaced: false}
  ipamconfigs.crd.projectcalico.org: {kind: IPAMConfig, namespaced: false}
  ipamhandles.crd.projectcalico.org: {kind: IPAMHandle, namespaced: false}
  ippools.crd.projectcalico.org: {kind: IPPool, namespaced: false}
  ipreservations.crd.projectcalico.org: {kind: IPReservation, namespaced: false}
  networkpolicies.crd.projectcalico.org: {kind: NetworkPolicy}
  networksets.crd.projectcalico.org: {kind: NetworkSet}
  stagedglobalnetworkpolicies.crd.projectcalico.org: {kind: StagedGlobalNetworkPolicy, namespaced: false}
  stagedkubernetesnetworkpolicies.crd.projectcalico.org: {kind: StagedKubernetesNetworkPolicy}
  stagednetworkpolicies.crd.projectcalico.org: {kind: StagedNetworkPolicy}
  tiers.crd.projectcalico.org: {kind: Tier, namespaced: false}
  adminnetworkpolicies.policy.networking.k8s.io:
    {kind: AdminNetworkPolicy, version: v1alpha1, namespaced: false, status: true}
  baselineadminnetworkpolicies.policy.networking.k8s.io:
    {kind: BaselineAdminNetworkPolicy, version: v1alpha1, namespaced: false, status: true}

# There is no `qps`, since each run of the CNI plugin is a new client with a burst of 100.
userAgent: calico-node/v0.0.0 (linux/${arch}) kubernetes/$Format
encoding: protobuf

# Calico sets no timeout on a watch, and its four processes share none.
watches:
  # Felix
  - {resource: pods, timeout: forever}
  - {resource: nodes, timeout: forever}
  - {resource: namespaces, timeout: forever}
  - {resource: serviceaccounts, timeout: forever}
  - {resource: services, timeout: forever}
  - {resource: endpointslices.discovery.k8s.io, timeout: forever}
  - {resource: networkpolicies.networking.k8s.io, timeout: forever}
  - {resource: adminnetworkpolicies.policy.networking.k8s.io, timeout: forever}
  - {resource: baselineadminnetworkpolicies.policy.networking.k8s.io, timeout: forever}
  - {resource: clusterinformations.crd.projectcalico.org, timeout: forever}
  - {resource: felixconfigurations.crd.projectcalico.org, timeout: forever}
  - {resource: globalnetworkpolicies.crd.projectcalico.org, timeout: forever}
  - {resource: stagedglobalnetworkpolicies.crd.projectcalico.org, timeout: forever}
  - {resource: globalnetworksets.crd.projectcalico.org, timeout: forever}
  - {resource: ippools.crd.projectcalico.org, timeout: forever}
  - {resource: networkpolicies.crd.projectcalico.org, timeout: forever}
  - {resource: stagednetworkpolicies.crd.projectcalico.org, timeout: forever}
  - {resource: stagedkubernetesnetworkpolicies.crd.projectcalico.org, timeout: forever}
  - {resource: networksets.crd.projectcalico.org, timeout: forever}
  - {resource: tiers.crd.projectcalico.org, timeout: forever}
  - {resource: hostendpoints.crd.projectcalico.org, timeout: forever}
  - {resource: bgpconfigurations.crd.projectcalico.org, timeout: forever}
  - {resource: bgppeers.crd.projectcalico.org, timeout: forever}
  - {resource: ipamblocks.crd.projectcalico.org, timeout: forever}
  # confd, for BGP
  - {resource: nodes, timeout: forever}
  - {resource: ippools.crd.projectcalico.org, timeout: forever}
  - {resource: bgpconfigurations.crd.projectcalico.org, timeout: forever}
  - {resource: bgppeers.crd.projectcalico.org, timeout: forever}
  - {resource: bgpfilters.crd.projectcalico.org, timeout: forever}
  - {resource: blockaffinities.crd.projectcalico.org, timeout: forever}
  # The allocator of the tunnel's address
  - {resource: nodes, fieldSelector: "metadata.name=${name}", timeout: forever}
  - {resource: ippools.crd.projectcalico.org, timeout: forever}
  # The status reporter
  - {resource: caliconodestatuses.crd.projectcalico.org, timeout: forever}

requests:
  - {verb: get, resource: nodes, name: foo}  # its test of the connection
  - {verb: get, resource: configmaps, namespace: kube-system, name: kubeadm-config}
  # A new node lists all the others, to see that none has its address. The missing handle tells that it is new.
  - verb: get
    resource: ipamhandles.crd.projectcalico.org
    name: ipip-tunnel-addr-${name}
    ifMissing: {verb: list, resource: nodes, pageSize: 500}
  - {verb: get, resource: nodes, name: "${name}"}
  - verb: update
    resource: nodes/status
    name: ${name}
    body:
      metadata:
        annotations: {projectcalico.org/IPv4Address: "${ip}/16"}
  - {verb: list, resource: ippools.crd.projectcalico.org, pageSize: 500}
  - verb: create
    resource: ippools.crd.projectcalico.org
    name: default-ipv4-ippool
    oncePer: name
    body:
      spec:
        cidr: 192.168.0.0/16
        blockSize: 26
        ipipMode: Always
        vxlanMode: Never
        natOutgoing: true
        nodeSelector: all()
        allowedUses: [Workload, Tunnel]
  - verb: get
    resource: clusterinformations.crd.projectcalico.org
    name: default
    ifMissing:
      verb: create
      body:
        spec:
          calicoVersion: v3.30.3
          clusterGUID: ${hex:32@fleet}
          clusterType: k8s,bgp,kdd
          datastoreReady: true
  - verb: get
    resource: felixconfigurations.crd.projectcalico.org
    name: default
    ifMissing: {verb: create, body: {spec: {logSeverityScreen: Info, reportingInterval: 0s}}}
  - verb: patch
    resource: nodes/status
    name: ${name}
    patchType: strategic
    body:
      status:
        conditions:
          - type: NetworkUnavailable
            status: "False"
            reason: CalicoIsUp
            message: Calico is running on this node
            lastHeartbeatTime: ${time.now}
            lastTransitionTime: ${time.now}

  # The tunnel's address claims the node's block, which is named after the node's address so that no two are alike.
  - verb: get
    resource: ipamconfigs.crd.projectcalico.org
    name: default
    ifMissing: {verb: create, body: {spec: {autoAllocateBlocks: true, strictAffinity: false}}}
  - verb: get
    resource: blockaffinities.crd.projectcalico.org
    name: ${name}-${ip|dashed}-26
    ifMissing:
      verb: create
      body:
        spec: {cidr: "${ip}/26", node: "${name}", type: host, state: confirmed, deleted: "false"}
  - verb: get
    resource: ipamblocks.crd.projectcalico.org
    name: ${ip|dashed}-26
    ifMissing:
      verb: create
      body:
        spec:
          cidr: ${ip}/26
          affinity: host:${name}
          strictAffinity: false
          deleted: false
          sequenceNumber: 1750000000000
          sequenceNumberForAllocation: {"0": 1750000000000}
          attributes:
            - &tunnel
              handle_id: ipip-tunnel-addr-${name}
              secondary: {node: "${name}", type: ipipTunnelAddress}
          allocations: [
            0, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
            null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
            null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
            null, null, null, null, null, null, null, null, null, null, null, null]
          unallocated: [
            1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29,
            30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55,
            56, 57, 58, 59, 60, 61, 62, 63]
  - verb: get
    resource: ipamhandles.crd.projectcalico.org
    name: ipip-tunnel-addr-${name}
    ifMissing:
      verb: create
      body:
        spec: {handleID: "ipip-tunnel-addr-${name}", block: {"${ip}/26": 1}, deleted: false}
  - {verb: get, resource: nodes, name: "${name}"}
  - verb: update
    resource: nodes/status
    name: ${name}
    body:
      metadata:
        annotations: {projectcalico.org/IPv4IPIPTunnelAddr: "${address:192.168.0.0/16}"}

  # It reads its Node twice a minute, to see whether the address has changed.
  - {verb: get, resource: nodes, name: "${name}", delay: 60s, every: 60s}
  - {verb: get, resource: nodes, name: "${name}", delay: 60s, every: 60s}

  # The CNI plugin adds a pod.
  - {when: podStart, oncePer: pod, hostNetworkPods: false, verb: get,
     resource: clusterinformations.crd.projectcalico.org, name: default}
  - {when: podStart, oncePer: pod, hostNetworkPods: false, verb: list,
     resource: pods, namespace: "${pod.namespace}", fieldSelector: "metadata.name=${pod.name}", pageSize: 500}
  - {when: podStart, oncePer: pod, hostNetworkPods: false, verb: get, resource: namespaces, name: "${pod.namespace}"}
  - {when: podStart, oncePer: pod, hostNetworkPods: false, verb: get,
     resource: pods, namespace: "${pod.namespace}", name: "${pod.name}"}
  - {when: podStart, oncePer: pod, hostNetworkPods: false, verb: list,
     resource: ipreservations.crd.projectcalico.org, pageSize: 500}
  - {when: podStart, oncePer: pod, hostNetworkPods: false, verb: get, resource: nodes, name: "${name}"}
  - {when: podStart, oncePer: pod, hostNetworkPods: false, verb: list,
     resource: ippools.crd.projectcalico.org, pageSize: 500}
  # The affinities of all nodes, from which it picks its own.
  - {when: podStart, oncePer: pod, hostNetworkPods: false, verb: list,
     resource: blockaffinities.crd.projectcalico.org, pageSize: 500}
  - {when: podStart, oncePer: pod, hostNetworkPods: false, verb: get,
     resource: ipamconfigs.crd.projectcalico.org, name: default}
  - {when: podStart, oncePer: pod, hostNetworkPods: false, verb: get,
     resource: blockaffinities.crd.projectcalico.org, name: "${name}-${ip|dashed}-26"}
  - when: podStart
    oncePer: pod
    hostNetworkPods: false
    verb: get
    resource: ipamhandles.crd.projectcalico.org
    name: k8s-pod-network.${pod.containerID}
    ifMissing:
      verb: create
      body:
        spec: {handleID: "k8s-pod-network.${pod.containerID}", block: {"${ip}/26": 1}, deleted: false}
  - when: podStart
    oncePer: pod
    hostNetworkPods: false
    verb: get
    resource: ipamblocks.crd.projectcalico.org
    name: ${ip|dashed}-26
    ifFound:
      verb: update
      body:
        spec:
          sequenceNumber: ${number:1760000000000..1769999999999|int}
          attributes:
            - *tunnel
            - handle_id: k8s-pod-network.${pod.containerID}
              secondary:
                {namespace: "${pod.namespace}", node: "${name}", pod: "${pod.name}", timestamp: "${time.micro}"}
  - when: podStart
    oncePer: pod
    hostNetworkPods: false
    verb: patch
    resource: pods/status
    namespace: ${pod.namespace}
    name: ${pod.name}
    patchType: strategic
    body:
      metadata:
        annotations:
          cni.projectcalico.org/containerID: ${pod.containerID}
          cni.projectcalico.org/podIP: ${pod.ip}/32
          cni.projectcalico.org/podIPs: ${pod.ip}/32

  # The CNI plugin removes a pod.
  - {when: podStop, hostNetworkPods: false, verb: get,
     resource: clusterinformations.crd.projectcalico.org, name: default}
  - when: podStop
    hostNetworkPods: false
    verb: get
    resource: pods
    namespace: ${pod.namespace}
    name: ${pod.name}
    ifFound:
      verb: patch
      resource: pods/status
      namespace: ${pod.namespace}
      name: ${pod.name}
      patchType: strategic
      body:
        metadata:
          annotations: {cni.projectcalico.org/podIP: "", cni.projectcalico.org/podIPs: ""}
  - {when: podStop, hostNetworkPods: false, verb: get,
     resource: ipamhandles.crd.projectcalico.org, name: "k8s-pod-network.${pod.containerID}"}
  - when: podStop
    hostNetworkPods: false
    verb: get
    resource: ipamblocks.crd.projectcalico.org
    name: ${ip|dashed}-26
    ifFound:
      verb: update
      body:
        spec:
          sequenceNumber: ${number:1770000000000..1779999999999|int}
          attributes: [*tunnel]
  - when: podStop
    hostNetworkPods: false
    verb: get
    resource: ipamhandles.crd.projectcalico.org
    name: k8s-pod-network.${pod.containerID}
    ifFound: {verb: update, body: {spec: {deleted: true}}}
  - {when: podStop, hostNetworkPods: false, verb: delete,
     resource: ipamhandles.crd.projectcalico.org, name: "k8s-pod-network.${pod.containerID}"}
  - {when: podStop, hostNetworkPods: false, verb: get, resource: nodes, name: "${name}"}
  - {when: podStop, hostNetworkPods: false, verb: list, resource: ippools.crd.projectcalico.org, pageSize: 500}
