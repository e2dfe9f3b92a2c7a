# What an agent writes for each pod on its node.
apiVersion: cilium.io/v2
kind: CiliumEndpoint
metadata:
  name: checkout-7d9c8b6f54-x2k4q
  labels: {app.kubernetes.io/name: checkout, app.kubernetes.io/part-of: shop, pod-template-hash: 7d9c8b6f54}
status:
  id: 1742
  state: ready
  encryption: {}
  external-identifiers:
    cni-attachment-id: 5f0c1b7e9a3d4c62b8e1f07a6d2c94b35e8a1f60c7d3b29e4a5f8c01d6b7e392:eth0
    container-id: 5f0c1b7e9a3d4c62b8e1f07a6d2c94b35e8a1f60c7d3b29e4a5f8c01d6b7e392
    k8s-namespace: default
    k8s-pod-name: checkout-7d9c8b6f54-x2k4q
    pod-name: default/checkout-7d9c8b6f54-x2k4q
  identity:
    id: 28114
    labels:
      - k8s:app.kubernetes.io/name=checkout
      - k8s:app.kubernetes.io/part-of=shop
      - k8s:io.cilium.k8s.namespace.labels.kubernetes.io/metadata.name=default
      - k8s:io.cilium.k8s.policy.cluster=default
      - k8s:io.cilium.k8s.policy.serviceaccount=checkout
      - k8s:io.kubernetes.pod.namespace=default
  networking:
    addressing: [{ipv4: 100.64.12.34}]
    node: 10.0.0.12
