# What the sandbox stores for its metrics-server. The APIService is last, so that all else is there when it is used.
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: "hollownode:metrics-server"}
  rules:
    - {apiGroups: [""], resources: [nodes/metrics], verbs: [get]}
    - {apiGroups: [""], resources: [nodes, pods], verbs: [get, list, watch]}
    - {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
    - {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
    - apiGroups: [""]
      resources: [configmaps]
      resourceNames: [extension-apiserver-authentication]
      verbs: [get, list, watch]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: "hollownode:metrics-server"}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "hollownode:metrics-server"}
  subjects: [{apiGroup: rbac.authorization.k8s.io, kind: User, name: $user}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: "hollownode:metrics-reader"
    labels: {rbac.authorization.k8s.io/aggregate-to-view: "true"}
  rules: [{apiGroups: [metrics.k8s.io], resources: [nodes, pods], verbs: [get, list, watch]}]
- apiVersion: v1
  kind: Service
  metadata: {namespace: kube-system, name: $service}
  spec: {type: ExternalName, externalName: localhost}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.metrics.k8s.io}
  spec:
    group: metrics.k8s.io
    version: v1beta1
    groupPriorityMinimum: 100
    versionPriority: 100
    service: {namespace: kube-system, name: $service, port: $port}
    caBundle: "$ca"
