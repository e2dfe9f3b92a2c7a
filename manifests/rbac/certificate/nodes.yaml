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
