# Only for usage that follows a leader's Lease or is spread over replicas. This lets the fleet read every pod and Lease.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hollownode-usage-rules
rules:
  - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hollownode-usage-rules
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: hollownode-usage-rules}
subjects:
  - {kind: ServiceAccount, name: hollownode, namespace: hollownode}
