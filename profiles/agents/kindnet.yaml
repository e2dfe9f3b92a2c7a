description: The CNI of kind, which watches all nodes for its routes, and all pods for network policies.
source: Read from the source of kind v0.30.0.

match:
  labels: {app: kindnet}
daemonSet:
  priorityClassName: ""
  containers:
    kindnet-cni:
      image: docker.io/kindest/kindnetd:v20250512-df8de77b
      requests: {cpu: 100m, memory: 50Mi}
      hostPaths: [/etc/cni/net.d, /run/xtables.lock, /lib/modules]

userAgent: kindnetd/v0.0.0 (linux/${arch}) kubernetes/$Format
encoding: protobuf
qps: 5
burst: 10

watches:
  - {resource: nodes}
  - {resource: pods}
  - {resource: namespaces}
  - {resource: networkpolicies.networking.k8s.io}
