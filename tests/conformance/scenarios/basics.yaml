plain:
- pod: {containers: [{name: app, image: "registry.example/plain:$RUN", resources: {requests: {cpu: 10m, memory: 16Mi}}}]}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

cached-image:
- pod: {containers: [{name: app, image: "cached:$RUN"}]}
- until: condition=Ready
- {name: q, pod: {containers: [{name: app, image: "cached:$RUN"}]}}
- {name: q, until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p q --timeout=45s

config:
- kubectl: create configmap settings --from-literal=a=1
- kubectl: create secret generic password --from-literal=b=2
- pod:
    containers:
    - name: app
      image: registry.example/config:$RUN
      env: [{name: B, valueFrom: {secretKeyRef: {name: password, key: b}}}]
      volumeMounts: [{name: settings, mountPath: /etc/settings}, {name: scratch, mountPath: /scratch}]
    volumes: [{name: settings, configMap: {name: settings}}, {name: scratch, emptyDir: {}}]
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

init-and-sidecar:
- pod:
    initContainers:
    - {name: setup, image: "registry.example/init:$RUN", command: [sh, -c, "sleep 6"]}
    - {name: proxy, image: "registry.example/proxy:$RUN", restartPolicy: Always}
    containers: [{name: app, image: "registry.example/main:$RUN"}]
- {until: "jsonpath={.status.initContainerStatuses[0].state.running}", check: initializing}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

readiness-probe:
- pod:
    containers:
    - name: app
      image: registry.example/probed:$RUN
      readinessProbe: {exec: {command: ["true"]}, initialDelaySeconds: 8, periodSeconds: 2}
- {until: "jsonpath={.status.phase}=Running", settle: 1, check: not-ready-yet}
- {until: condition=Ready, settle: 1, check: ready}
- kubectl: delete pod p --timeout=45s

succeeds:
- pod: {restartPolicy: Never, containers: [{name: job, image: "registry.example/ok:$RUN", command: [sleep, "4"]}]}
- {until: "jsonpath={.status.phase}=Succeeded", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s

fails:
- pod: {restartPolicy: Never, containers: [{name: job, image: "registry.example/bad:$RUN", command: [sh, -c, "sleep 4; exit 3"]}]}
- {until: "jsonpath={.status.phase}=Failed", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s

crash-loop:
- pod: {containers: [{name: app, image: "registry.example/crash:$RUN", command: [sh, -c, "sleep 3; exit 1"]}]}
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=1", check: restarted}
- {until: "jsonpath={.status.containerStatuses[0].state.waiting.reason}=CrashLoopBackOff", check: backing-off}
- kubectl: delete pod p --timeout=45s

missing-configmap:
- pod:
    containers: [{name: app, image: "registry.example/late:$RUN", volumeMounts: [{name: late, mountPath: /late}]}]
    volumes: [{name: late, configMap: {name: late}}]
- {settle: 5, check: waiting}
- kubectl: create configmap late
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

pull-error:
- pod: {containers: [{name: app, image: "registry.invalid/missing:$RUN"}]}
- {until: "jsonpath={.status.containerStatuses[0].state.waiting.reason}=ErrImagePull", check: failed}
- {until: "jsonpath={.status.containerStatuses[0].state.waiting.reason}=ImagePullBackOff", check: backing-off}
- kubectl: delete pod p --timeout=45s

out-of-cpu:
- pod: {containers: [{name: app, image: "registry.example/huge:$RUN", resources: {requests: {cpu: "5000"}}}]}
- {until: "jsonpath={.status.phase}=Failed", settle: 2, check: rejected}
- kubectl: delete pod p --timeout=45s

# From 1.36 the apiserver itself refuses a resize that the node can never hold.
resize:
- kubelets: {from: "1.33", before: "1.36"}
- pod: {containers: [{name: app, image: "registry.example/resize:$RUN", resources: {requests: {cpu: 20m, memory: 32Mi}}}]}
- {until: condition=Ready, settle: 2}
- kubectl: >-
    patch pod p --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"50m"}}}]}}'
- {until: "jsonpath={.status.containerStatuses[0].resources.requests.cpu}=50m", settle: 3, check: resized}
- kubectl: >-
    patch pod p --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"5000"}}}]}}'
- {until: condition=PodResizePending, settle: 2, check: infeasible}
- kubectl: delete pod p --timeout=45s

readiness-gate:
- pod: {readinessGates: [{conditionType: example.com/registered}], containers: [{name: app, image: "registry.example/gate:$RUN"}]}
- {until: condition=ContainersReady, settle: 2, check: gated}
- kubectl: >-
    patch pod p --subresource status -p '{"status":{"conditions":[{"type":"example.com/registered","status":"True"}]}}'
- {until: condition=Ready, settle: 2, check: ready}
- kubectl: delete pod p --timeout=45s

host-network:
- pod: {hostNetwork: true, automountServiceAccountToken: false, containers: [{name: agent, image: "registry.example/agent:$RUN"}]}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s
