# --identity certificate. This lets the fleet get a certificate for ANY node's name, a real one's too,
# and so read the Secrets of any pod that runs on a node.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hollownode-certificate
rules:
  - {apiGroups: [certificates.k8s.io], resources: [certificatesigningrequests], verbs: [create, get, list, delete]}
  - {apiGroups: [certificates.k8s.io], resources: [certificatesigningrequests/nodeclient], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hollownode-certificate
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "hollownode-certificate"}
subjects:
  - {kind: ServiceAccount, name: hollownode, namespace: hollownode}
---
# After a restart, the fleet renews each node's Lease until that node has its certificate.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: hollownode-certificate
  namespace: kube-node-lease
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: hollownode-certificate
  namespace: kube-node-lease
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: hollownode-certificate}
subjects:
  - {kind: ServiceAccount, name: hollownode, namespace: hollownode}
