description: A CSI node plugin that watches its Node for ten minutes, for a taint to remove, as that of EBS does.
source: Read from the source of aws-ebs-csi-driver v1.64.0.

match:
  labels: {app: ebs-csi-node}
  container: ebs-plugin
daemonSet:
  hostNetwork: false
  containers:
    ebs-plugin:
      image: public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.64.0
      args: [node]
      requests: {cpu: 10m, memory: 40Mi}
      hostPaths: [/var/lib/kubelet, /dev]

userAgent: aws-ebs-csi-driver/v0.0.0 (linux/${arch}) kubernetes/$Format
encoding: protobuf
qps: 5
burst: 10

watches:
  - {resource: nodes, fieldSelector: "metadata.name=${name}", streaming: true, for: 10m}
requests:
  - {verb: get, resource: nodes, name: "${name}", delay: 10m}  # a last look for the taint
