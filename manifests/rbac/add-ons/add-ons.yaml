# Lets the fleet act as kube-proxy and node-problem-detector, and gives the second its usual role.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hollownode-add-ons
rules:
  - apiGroups: [""]
    resources: [users]
    resourceNames: ["system:kube-proxy", "system:node-problem-detector"]
    verbs: [impersonate]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hollownode-add-ons
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "hollownode-add-ons"}
subjects:
  - {kind: ServiceAccount, name: hollownode, namespace: hollownode}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hollownode-node-problem-detector
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "system:node-problem-detector"}
subjects:
  - {apiGroup: rbac.authorization.k8s.io, kind: User, name: "system:node-problem-detector"}
