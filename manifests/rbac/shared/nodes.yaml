# --identity shared, and --traffic light. This gives the fleet what all nodes together may do, with no Node authorizer
# to confine it: it can read EVERY Secret, and get a token of any service account.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hollownode-node
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "system:node"}
subjects:
  - {kind: ServiceAccount, name: hollownode, namespace: hollownode}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hollownode-kube-proxy
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "system:node-proxier"}
subjects:
  - {kind: ServiceAccount, name: hollownode, namespace: hollownode}
---
# What a node's DRA drivers do. The Node authorizer allows it to each node, but the role system:node does not.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hollownode-dra-drivers
rules:
  - {apiGroups: [resource.k8s.io], resources: [resourceslices], verbs: [get, list, watch, create, update, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hollownode-dra-drivers
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "hollownode-dra-drivers"}
subjects:
  - {kind: ServiceAccount, name: hollownode, namespace: hollownode}
