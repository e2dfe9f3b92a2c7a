# --identity impersonate. RBAC has no wildcard for `system:node:*`, so this lets the fleet act as ANY user,
# an administrator too. Only the group is confined.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hollownode-impersonate
rules:
  - {apiGroups: [""], resources: [users], verbs: [impersonate]}
  - {apiGroups: [""], resources: [groups], resourceNames: ["system:nodes"], verbs: [impersonate]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hollownode-impersonate
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "hollownode-impersonate"}
subjects:
  - {kind: ServiceAccount, name: hollownode, namespace: hollownode}
