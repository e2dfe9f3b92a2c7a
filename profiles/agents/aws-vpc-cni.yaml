description: The Amazon VPC CNI, which watches only its own Node and that node's pods.
source: Read from the source of amazon-vpc-cni-k8s v1.19.5, with its default settings.

match:
  labels: {k8s-app: aws-node}
  container: aws-node
daemonSet:
  containers:
    aws-node:
      image: 602401143452.dkr.ecr.us-west-2.amazonaws.com/amazon-k8s-cni:v1.19.5
      requests: {cpu: 25m}
      hostPaths: [/opt/cni/bin, /etc/cni/net.d, /var/log/aws-routed-eni, /var/run/aws-node]

userAgent: ./aws-k8s-agent-v1.19.5
encoding: protobuf
qps: 20
burst: 30

watches:
  - {resource: pods, fieldSelector: "spec.nodeName=${name}"}
  - {resource: nodes, fieldSelector: "metadata.name=${name}"}
requests:
  - {verb: get, path: /version}
