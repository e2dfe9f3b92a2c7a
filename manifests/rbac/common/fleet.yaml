# What a fleet does under its own name, whatever its nodes' identity.
# RBAC cannot select by label, so this lets it change or delete ANY Node, and run any DaemonSet in kube-system,
# which is as good as root on every real node. Drop the daemonsets rule if your profile has none.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hollownode
rules:
  # Looking the cluster over; writing as cloud controllers and labellers do; faults; adoption; clean-up.
  - {apiGroups: [""], resources: [nodes], verbs: [get, list, watch, patch, delete]}
  - {apiGroups: [""], resources: [nodes/status], verbs: [patch]}
  - {apiGroups: [storage.k8s.io], resources: [csinodes], verbs: [delete]}
  - {apiGroups: [networking.k8s.io], resources: [servicecidrs], verbs: [list]}
  - {apiGroups: [""], resources: [services], resourceNames: [kubernetes], verbs: [get]}
  # Whether a Job is a Helm hook.
  - {apiGroups: [batch], resources: [jobs], verbs: [get]}
  # The DeviceClasses of a profile with DRA devices; which DRA drivers a node has; the clean-up of its ResourceSlices.
  - {apiGroups: [resource.k8s.io], resources: [deviceclasses], verbs: [get, list, create, patch, delete]}
  - {apiGroups: [resource.k8s.io], resources: [resourceslices], verbs: [list, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hollownode
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "hollownode"}
subjects:
  - {kind: ServiceAccount, name: hollownode, namespace: hollownode}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: hollownode
  namespace: kube-system
rules:
  - {apiGroups: [apps], resources: [daemonsets], verbs: [get, list, create, patch, delete]}
  - {apiGroups: [""], resources: [pods], verbs: [list, delete]}
  # The client CA, for the kubelet API.
  - {apiGroups: [""], resources: [configmaps], resourceNames: [extension-apiserver-authentication], verbs: [get]}
  # Each process claims its nodes with a Lease, and watches it to be scaled.
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [list, watch, create, update, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: hollownode
  namespace: kube-node-lease
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: hollownode
  namespace: kube-system
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: hollownode}
subjects:
  - {kind: ServiceAccount, name: hollownode, namespace: hollownode}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: hollownode
  namespace: kube-node-lease
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: hollownode}
subjects:
  - {kind: ServiceAccount, name: hollownode, namespace: hollownode}
