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
