absent-secret-volume:
- pod:
    containers: [{name: app, image: "registry.example/late-secret:$RUN", volumeMounts: [{name: keys, mountPath: /keys, readOnly: true}]}]
    volumes: [{name: keys, secret: {secretName: late}}]
- {settle: 5, check: waiting}
- kubectl: create secret generic late --from-literal=a=1
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

absent-volume-key:
- kubectl: create configmap settings --from-literal=a=1
- pod:
    containers: [{name: app, image: "registry.example/no-item:$RUN", volumeMounts: [{name: settings, mountPath: /settings}]}]
    volumes: [{name: settings, configMap: {name: settings, items: [{key: b, path: b}]}}]
- {settle: 6, check: waiting}
- kubectl: delete pod p --timeout=45s

absent-env-secret:
- pod:
    containers: [{name: app, image: "registry.example/late-env:$RUN", env: [{name: A, valueFrom: {secretKeyRef: {name: late, key: a}}}]}]
- {until: "jsonpath={.status.containerStatuses[0].state.waiting.reason}=CreateContainerConfigError", settle: 3, check: waiting}
- kubectl: create secret generic late --from-literal=a=1
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

absent-env-key:
- kubectl: create configmap settings --from-literal=a=1
- kubectl: create secret generic password --from-literal=a=1
- pod:
    containers:
    - {name: one, image: "registry.example/no-key:$RUN", env: [{name: B, valueFrom: {configMapKeyRef: {name: settings, key: b}}}]}
    - {name: two, image: "registry.example/no-key:$RUN", env: [{name: B, valueFrom: {secretKeyRef: {name: password, key: b}}}]}
- {until: "jsonpath={.status.containerStatuses[1].state.waiting.reason}=CreateContainerConfigError", settle: 3, check: waiting}
- kubectl: delete pod p --timeout=45s

env-from:
- kubectl: create configmap settings --from-literal=A=1
- kubectl: create secret generic password --from-literal=B=2
- pod:
    containers: [{name: app, image: "registry.example/env-from:$RUN", envFrom: [{configMapRef: {name: settings}}, {secretRef: {name: password}}]}]
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

optional-references:
- pod:
    containers:
    - name: app
      image: registry.example/optional:$RUN
      env: [{name: A, valueFrom: {configMapKeyRef: {name: one, key: a, optional: true}}}]
      envFrom: [{secretRef: {name: two, optional: true}}]
      volumeMounts: [{name: three, mountPath: /three}]
    volumes: [{name: three, secret: {secretName: three, optional: true}}]
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

immutable-configmap:
- apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: frozen}, immutable: true, data: {a: "1"}}
- pod: &frozen
    containers: [{name: app, image: "registry.example/frozen:$RUN", volumeMounts: [{name: frozen, mountPath: /frozen}]}]
    volumes: [{name: frozen, configMap: {name: frozen}}]
- until: condition=Ready
- {name: q, pod: *frozen}
- {name: q, until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p q --timeout=45s

projected-volumes:
- kubectl: create configmap settings --from-literal=a=1
- kubectl: create secret generic password --from-literal=b=2
- pod:
    containers:
    - name: app
      image: registry.example/projected:$RUN
      volumeMounts:
      - {name: all, mountPath: /all, readOnly: true}
      - {name: labels, mountPath: /labels}
      - {name: host, mountPath: /host, readOnly: true}
      - {name: memory, mountPath: /memory, subPath: part}
    volumes:
    - name: all
      projected:
        sources:
        - configMap: {name: settings}
        - secret: {name: password}
        - serviceAccountToken: {path: token, audience: vault, expirationSeconds: 600}
    - {name: labels, downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}}
    - {name: host, hostPath: {path: /run}}
    - {name: memory, emptyDir: {medium: Memory}}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

unmounted-volume:
- pod:
    containers: [{name: app, image: "registry.example/unused:$RUN"}]
    volumes: [{name: unused, configMap: {name: absent}}]
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

own-service-account:
- kubectl: create serviceaccount robot
- pod: {serviceAccountName: robot, containers: [{name: app, image: "registry.example/robot:$RUN"}]}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

no-token:
- pod: {automountServiceAccountToken: false, containers: [{name: app, image: "registry.example/anonymous:$RUN"}]}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

bound-claim:
- apply:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: data-$RUN}
    spec: {storageClassName: $RUN, accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /run}}
- apply:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {storageClassName: $RUN, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
- kubectl: wait pvc/data --for jsonpath={.status.phase}=Bound
- pod:
    containers: [{name: app, image: "registry.example/stateful:$RUN", volumeMounts: [{name: data, mountPath: /data}]}]
    volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s
- kubectl: delete pv data-$RUN --wait=false

absent-env-configmap:
- pod: {containers: [{name: app, image: "registry.example/no-env:$RUN", envFrom: [{configMapRef: {name: absent}}]}]}
- {until: "jsonpath={.status.containerStatuses[0].state.waiting.reason}=CreateContainerConfigError", check: waiting}
- kubectl: delete pod p --timeout=45s
