# What --controllers needs. It lets the fleet create any PersistentVolume, and give any Service an address.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hollownode-controllers
rules:
  - {apiGroups: [""], resources: [events], verbs: [create, patch]}
  # volumes
  - {apiGroups: [""], resources: [persistentvolumes], verbs: [list, watch, create, patch, delete]}
  - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [list, watch, patch]}
  - {apiGroups: [""], resources: [persistentvolumeclaims/status], verbs: [patch]}
  - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
  - {apiGroups: [storage.k8s.io], resources: [storageclasses], verbs: [get, list, watch, create, patch, delete]}
  - {apiGroups: [storage.k8s.io], resources: [csinodes, volumeattachments], verbs: [list, watch]}
  - {apiGroups: [storage.k8s.io], resources: [volumeattachments/status], verbs: [patch]}
  # load-balancers
  - {apiGroups: [""], resources: [services], verbs: [list, watch]}
  - {apiGroups: [""], resources: [services/status], verbs: [patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hollownode-controllers
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "hollownode-controllers"}
subjects:
  - {kind: ServiceAccount, name: hollownode, namespace: hollownode}
