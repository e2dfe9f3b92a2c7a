# On SIGTERM a replica reads its StatefulSet, to tell being scaled away from being restarted.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: hollownode-own-size
rules:
  - apiGroups: [apps]
    resources: [statefulsets]
    resourceNames: [hollownode]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: hollownode-own-size
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: hollownode-own-size}
subjects:
  - {kind: ServiceAccount, name: hollownode, namespace: hollownode}
