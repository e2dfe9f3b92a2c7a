description: The flannel CNI with VXLAN, which watches all nodes as JSON and patches its own when it starts.
source: Recorded from flannel v0.28.9, with the flags of its manifest, against Kubernetes 1.34.

match:
  labels: {app: flannel, tier: node}
daemonSet:
  initContainers:
    install-cni-plugin:
      image: ghcr.io/flannel-io/flannel-cni-plugin:v1.9.1-flannel3
      hostPaths: [/opt/cni/bin]
    install-cni:
      image: ghcr.io/flannel-io/flannel:v0.28.9
      hostPaths: [/etc/cni/net.d]
  containers:
    kube-flannel:
      image: ghcr.io/flannel-io/flannel:v0.28.9
      command: [/opt/bin/flanneld]
      args: [--ip-masq, --kube-subnet-mgr, --healthz-port=8081]
      requests: {cpu: 100m, memory: 50Mi}
      hostPaths: [/run/flannel]

userAgent: flanneld/v0.0.0 (linux/${arch}) kubernetes/$Format
encoding: protobuf
qps: 5
burst: 10

watches:
  - {resource: nodes, encoding: json}

requests:
  - {verb: get, resource: pods, name: "${self.name}"}
  # It looks for a public address, and then for the MAC address of an earlier run.
  - {verb: get, resource: nodes, name: "${name}"}
  - {verb: get, resource: nodes, name: "${name}"}
  - verb: patch
    resource: nodes/status
    name: ${name}
    patchType: strategic
    oncePer: node  # after a restart it finds these in place
    body:
      metadata:
        annotations:
          flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"${mac}"}'
          flannel.alpha.coreos.com/backend-type: vxlan
          flannel.alpha.coreos.com/kube-subnet-manager: "true"
          flannel.alpha.coreos.com/public-ip: ${ip}
  - verb: patch
    resource: nodes/status
    name: ${name}
    patchType: strategic
    encoding: json
    body:
      status:
        conditions:
          - type: NetworkUnavailable
            status: "False"
            lastHeartbeatTime: ${time.now}
            lastTransitionTime: ${time.now}
            reason: FlannelIsUp
            message: Flannel is running on this node
