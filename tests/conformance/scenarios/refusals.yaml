# Pods that the apiserver accepts and a kubelet will not start, beside near misses that it does start.
long-fqdn:
- pod:
    <<: &long-name {setHostnameAsFQDN: true, hostname: worker-0-of-a-long-training-job, subdomain: a-long-headless-service}
    containers: [{name: app, image: "registry.example/fqdn:$RUN"}]
- {settle: 7, check: later}
- kubectl: delete pod p --timeout=45s

long-fqdn-on-host-network:
- pod: {<<: *long-name, hostNetwork: true, containers: [{name: app, image: "registry.example/host-fqdn:$RUN"}]}
- {settle: 7, check: later}
- kubectl: delete pod p --timeout=45s

subpath-variable-absent:
- pod:
    volumes: &scratch [{name: v, emptyDir: {}}]
    containers:
    - name: app
      image: registry.example/no-variable:$RUN
      env: [{name: EMPTY, value: ""}, {name: SET, value: a}]
      volumeMounts: [{name: v, mountPath: /v, subPathExpr: $(NOPE)/$(SET)/$(EMPTY)}]
- {settle: 7, check: later}
- kubectl: delete pod p --timeout=45s

subpath-absolute:
- pod:
    volumes: *scratch
    containers:
    - name: app
      image: registry.example/absolute:$RUN
      env: [{name: ROOT, value: /data}, {name: DIR, value: $(ROOT)/logs}]
      volumeMounts: [{name: v, mountPath: /v, subPathExpr: $(DIR)}]
- {settle: 7, check: later}
- kubectl: delete pod p --timeout=45s

subpath-backsteps:
- pod:
    volumes: *scratch
    containers:
    - name: app
      image: registry.example/backsteps:$RUN
      env: [{name: UP, value: ..}]
      volumeMounts: [{name: v, mountPath: /v, subPathExpr: a/$(UP)/b}]
- {settle: 7, check: later}
- kubectl: delete pod p --timeout=45s

subpath-variables-found:
- kubectl: create configmap settings --from-literal=DIR=logs
- pod:
    volumes: *scratch
    containers:
    - name: app
      image: registry.example/variables:$RUN
      envFrom: [{prefix: APP_, configMapRef: {name: settings}}]
      env: [{name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]
      volumeMounts: [{name: v, mountPath: /v, subPathExpr: $(APP_DIR)/$(POD)/$(KUBERNETES_SERVICE_HOST)/$$(ESCAPED)}]
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

subpath-label-absent:
- pod:
    volumes: *scratch
    containers:
    - name: app
      image: registry.example/no-label:$RUN
      env: [{name: TEAM, valueFrom: {fieldRef: {fieldPath: "metadata.labels['team']"}}}]
      volumeMounts: [{name: v, mountPath: /v, subPathExpr: $(TEAM)}]
- {settle: 7, check: later}
- kubectl: delete pod p --timeout=45s

resources-of-absent-container:
- pod:
    containers:
    - name: app
      image: registry.example/no-sibling:$RUN
      env: [{name: CPU, valueFrom: {resourceFieldRef: {containerName: absent, resource: limits.cpu}}}]
- {settle: 7, check: later}
- kubectl: delete pod p --timeout=45s

env-file-absent:
- kubelets: {from: "1.35"}
- pod:
    volumes: *scratch
    containers:
    - name: app
      image: registry.example/no-env-file:$RUN
      env: [{name: A, valueFrom: {fileKeyRef: {volumeName: v, path: settings.env, key: A}}}]
- {settle: 7, check: later}
- kubectl: delete pod p --timeout=45s

root-must-not-be-root:
- pod:
    securityContext: {runAsNonRoot: true}
    containers: [{name: app, image: "registry.example/root:$RUN", securityContext: {runAsUser: 0}}]
- {settle: 7, check: later}
- kubectl: delete pod p --timeout=45s

recursive-read-only:
- kubelets: {from: "1.31"}
- pod:
    volumes: *scratch
    containers:
    - name: app
      image: registry.example/recursive:$RUN
      volumeMounts: [{name: v, mountPath: /v, readOnly: true, recursiveReadOnly: Enabled}]
- {settle: 7, check: later}
- kubectl: delete pod p --timeout=45s

recursive-read-only-if-possible:
- kubelets: {from: "1.31"}
- pod:
    volumes: *scratch
    containers:
    - name: app
      image: registry.example/if-possible:$RUN
      volumeMounts: [{name: v, mountPath: /v, readOnly: true, recursiveReadOnly: IfPossible}]
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

strict-groups:
- kubelets: {from: "1.33"}
- pod:
    securityContext: {runAsUser: 1000, runAsGroup: 3000, fsGroup: 2000, supplementalGroups: [4000], supplementalGroupsPolicy: Strict}
    containers: [{name: app, image: "registry.example/groups:$RUN"}]
- {settle: 7, check: later}
- kubectl: delete pod p --timeout=45s

# The lab's runc is too old for user namespaces.
user-namespace:
- kubelets: {from: "1.33"}
- pod: {hostUsers: false, containers: [{name: app, image: "registry.example/userns:$RUN"}]}
- {settle: 7, check: later}
- kubectl: delete pod p --timeout=45s

unknown-handler:
- apply: {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: gvisor-$RUN}, handler: runsc}
- {settle: 2}
- pod: {runtimeClassName: gvisor-$RUN, containers: [{name: app, image: "registry.example/sandboxed:$RUN"}]}
- {settle: 7, check: later}
- kubectl: delete pod p --timeout=45s
- kubectl: delete runtimeclass gvisor-$RUN

known-handler:
- apply:
    apiVersion: node.k8s.io/v1
    kind: RuntimeClass
    metadata: {name: runc-$RUN}
    handler: runc
    overhead: {podFixed: {cpu: 10m, memory: 8Mi}}
- {settle: 2}
- pod:
    runtimeClassName: runc-$RUN
    containers: [{name: app, image: "registry.example/handled:$RUN", resources: {limits: {cpu: 200m, memory: 32Mi}}}]
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s
- kubectl: delete runtimeclass runc-$RUN
