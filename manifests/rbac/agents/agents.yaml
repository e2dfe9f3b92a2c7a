# Lets the fleet set its agents up, and remove what they create. Granting rights and reading any resource amount to
# cluster-admin, so apply this only to a cluster that is for testing.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: hollownode-agents
rules:
  - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles], verbs: [get, create, patch, bind, escalate]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterrolebindings], verbs: [get, create, patch]}
  - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [get, create, patch]}
  - {apiGroups: [""], resources: [serviceaccounts, configmaps], verbs: [get, create, patch]}
  - {apiGroups: [""], resources: [serviceaccounts/token], verbs: [create]}
  # An agent may create objects of any resource.
  - {apiGroups: ["*"], resources: ["*"], verbs: [list, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: hollownode-agents
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "hollownode-agents"}
subjects:
  - {kind: ServiceAccount, name: hollownode, namespace: hollownode}
