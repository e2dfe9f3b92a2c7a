# A finalizer keeps the pod after the kubelet's DELETE, so that its last status can be checked.
finalizer:
- pod: {containers: [{name: app, image: "registry.example/held:$RUN"}]}
- kubectl: &hold >-
    patch pod p -p '{"metadata":{"finalizers":["example.com/hold"]}}'
- {until: condition=Ready, settle: 2}
- kubectl: delete pod p --wait=false
- {until: "jsonpath={.status.phase}=Succeeded", settle: 4, check: held}
- kubectl: &release >-
    patch pod p -p '{"metadata":{"finalizers":null}}'

ignores-sigterm:
- pod: {terminationGracePeriodSeconds: 5, containers: [{name: app, image: "registry.example/stubborn:$RUN", command: [sleep, "3600"]}]}
- kubectl: *hold
- {until: condition=Ready, settle: 2}
- {kubectl: delete pod p --wait=false, settle: 2, check: terminating}
- {until: "jsonpath={.status.phase}=Failed", settle: 3, check: killed}
- kubectl: *release

pre-stop-hook:
- pod:
    containers:
    - {name: app, image: "registry.example/pre-stop:$RUN", lifecycle: {preStop: {exec: {command: [sleep, "5"]}}}}
    - {name: waiter, image: "registry.example/pre-stop:$RUN", lifecycle: {preStop: {sleep: {seconds: 5}}}}
- {until: condition=Ready, settle: 2}
- {kubectl: delete pod p --wait=false, settle: 2, check: in-hook}
- {until: delete}

pre-stop-fails:
- pod: {containers: [{name: app, image: "registry.example/bad-stop:$RUN", lifecycle: {preStop: {exec: {command: ["false"]}}}}]}
- {until: condition=Ready, settle: 2}
- kubectl: delete pod p --timeout=45s

forced-delete:
- pod: {containers: [{name: app, image: "registry.example/forced:$RUN"}]}
- {until: condition=Ready, settle: 2}
- {kubectl: delete pod p --force --grace-period=0, settle: 4}

recreated:
- pod: {containers: [{name: app, image: "registry.example/first:$RUN"}]}
- {until: condition=Ready, settle: 2}
- kubectl: delete pod p --timeout=45s
- pod: {containers: [{name: app, image: "registry.example/second:$RUN"}]}
- {until: condition=Ready, settle: 2, check: successor}
- kubectl: delete pod p --timeout=45s

deleted-before-mount:
- pod:
    containers: [{name: app, image: "registry.example/unmounted:$RUN", volumeMounts: [{name: absent, mountPath: /absent}]}]
    volumes: [{name: absent, configMap: {name: absent}}]
- {kubectl: *hold, settle: 5}
- kubectl: delete pod p --wait=false
- {until: "jsonpath={.status.phase}=Failed", settle: 4, check: held}
- kubectl: *release

deleted-during-init:
- pod:
    terminationGracePeriodSeconds: 3
    initContainers: [{name: setup, image: "registry.example/long-init:$RUN", command: [sleep, "3600"]}]
    containers: [{name: app, image: "registry.example/long-init:$RUN"}]
- kubectl: *hold
- {until: "jsonpath={.status.initContainerStatuses[0].state.running}", settle: 2}
- kubectl: delete pod p --wait=false
- {until: "jsonpath={.status.phase}=Failed", settle: 4, check: held}
- kubectl: *release

deleted-in-back-off:
- pod: {containers: [{name: app, image: "registry.example/backed-off:$RUN", command: [sh, -c, "sleep 3; exit 1"]}]}
- kubectl: *hold
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=1"}
- {until: "jsonpath={.status.containerStatuses[0].state.terminated}", settle: 3}
- kubectl: delete pod p --wait=false
- {until: "jsonpath={.status.phase}=Failed", settle: 4, check: held}
- kubectl: *release

# The disruption controller would reset a condition that looked old.
evicted-by-api:
- pod: {containers: [{name: app, image: "registry.example/evicted:$RUN"}]}
- kubectl: *hold
- {until: condition=Ready, settle: 2}
- kubectl: >-
    patch pod p --subresource status
    -p '{"status":{"conditions":[{"type":"DisruptionTarget","status":"True","reason":"EvictionByEvictionAPI",
    "lastTransitionTime":"2099-01-01T00:00:00Z"}]}}'
- kubectl: delete pod p --wait=false
- {until: "jsonpath={.status.phase}=Succeeded", settle: 4, check: held}
- kubectl: *release

grace-shortened:
- pod: {containers: [{name: app, image: "registry.example/hurried:$RUN", command: [sleep, "3600"]}]}
- kubectl: *hold
- {until: condition=Ready, settle: 2}
- {kubectl: delete pod p --wait=false, settle: 3}
- kubectl: delete pod p --wait=false --grace-period=1
- {until: "jsonpath={.status.phase}=Failed", settle: 3, check: killed}
- kubectl: *release

shared-process-namespace:
- pod: {shareProcessNamespace: true, containers: [{name: app, image: "registry.example/not-first:$RUN", command: [sleep, "3600"]}]}
- kubectl: *hold
- {until: condition=Ready, settle: 2}
- kubectl: delete pod p --wait=false
- {until: "jsonpath={.status.phase}=Failed", settle: 3, check: held}
- kubectl: *release

finished-then-held:
- pod: {restartPolicy: Never, containers: [{name: job, image: "registry.example/kept:$RUN", command: [sleep, "3"]}]}
- kubectl: *hold
- {until: "jsonpath={.status.phase}=Succeeded", settle: 3}
- {kubectl: delete pod p --wait=false, settle: 11, check: held}
- kubectl: *release

rejected-then-held:
- pod: {nodeSelector: {disk: tape}, containers: [{name: app, image: "registry.example/unplaced:$RUN"}]}
- kubectl: *hold
- {until: "jsonpath={.status.phase}=Failed", settle: 2}
- {kubectl: delete pod p --wait=false, settle: 4, check: held}
- kubectl: *release

deleted-in-pull-error:
- pod:
    initContainers: [{name: setup, image: "registry.invalid/missing-held:$RUN"}]
    containers: [{name: app, image: "registry.example/never-reached:$RUN"}]
- kubectl: *hold
- {until: "jsonpath={.status.initContainerStatuses[0].state.waiting.reason}=ErrImagePull", settle: 3}
- kubectl: delete pod p --wait=false
- {until: "jsonpath={.status.phase}=Failed", settle: 3, check: held}
- kubectl: *release

sidecars-stop-last:
- pod:
    initContainers:
    - {name: first, image: "registry.example/ordered:$RUN", restartPolicy: Always}
    - {name: second, image: "registry.example/ordered:$RUN", restartPolicy: Always}
    containers: [{name: app, image: "registry.example/ordered:$RUN", lifecycle: {preStop: {sleep: {seconds: 4}}}}]
- kubectl: *hold
- {until: condition=Ready, settle: 2}
- {kubectl: delete pod p --wait=false, settle: 2, check: stopping}
- {until: "jsonpath={.status.phase}=Succeeded", settle: 3, check: held}
- kubectl: *release

probed-while-stopping:
- pod:
    terminationGracePeriodSeconds: 5
    containers:
    - name: app
      image: registry.example/draining:$RUN
      command: [sleep, "3600"]
      readinessProbe: {exec: {command: ["true"]}, periodSeconds: 10}
      livenessProbe: {exec: {command: ["true"]}, periodSeconds: 1}
- {until: condition=Ready, settle: 2}
- {kubectl: delete pod p --wait=false, settle: 2, check: stopping}
- {until: delete}

forced-but-held:
- pod: {containers: [{name: app, image: "registry.example/no-grace:$RUN", command: [sleep, "3600"]}]}
- kubectl: *hold
- {until: condition=Ready, settle: 2}
- kubectl: delete pod p --force --grace-period=0 --wait=false
- {settle: 8, check: held}
- kubectl: *release
