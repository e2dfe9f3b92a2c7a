liveness-fails:
- pod:
    containers:
    - name: app
      image: registry.example/unhealthy:$RUN
      livenessProbe: {exec: {command: ["false"]}, initialDelaySeconds: 6, periodSeconds: 1, failureThreshold: 2}
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=1", settle: 1, check: restarted}
- kubectl: delete pod p --timeout=45s

liveness-fails-never:
- pod:
    restartPolicy: Never
    containers:
    - name: app
      image: registry.example/unhealthy-once:$RUN
      livenessProbe: {exec: {command: [sh, -c, "echo broken; exit 1"]}, initialDelaySeconds: 3, periodSeconds: 1}
- {until: "jsonpath={.status.containerStatuses[0].state.terminated}", settle: 4, check: finished}
- kubectl: delete pod p --timeout=45s

readiness-fails:
- pod:
    containers:
    - {name: app, image: "registry.example/unready:$RUN", readinessProbe: {exec: {command: ["false"]}, periodSeconds: 2}}
- {until: "jsonpath={.status.phase}=Running", settle: 9, check: unready}
- kubectl: delete pod p --timeout=45s

all-probes-pass:
- pod:
    containers:
    - name: app
      image: registry.example/healthy:$RUN
      startupProbe: {exec: {command: ["true"]}, initialDelaySeconds: 5, periodSeconds: 2}
      readinessProbe: {exec: {command: ["true"]}}
      livenessProbe: {exec: {command: ["true"]}, periodSeconds: 2}
- {until: "jsonpath={.status.phase}=Running", settle: 1, check: starting}
- {until: condition=Ready, settle: 2, check: ready}
- kubectl: delete pod p --timeout=45s

readiness-at-once:
- pod:
    containers: [{name: app, image: "registry.example/prompt:$RUN", readinessProbe: {exec: {command: ["true"]}}}]
- {until: condition=Ready, settle: 2, check: ready}
- kubectl: delete pod p --timeout=45s

startup-fails:
- pod:
    containers:
    - name: app
      image: registry.example/never-starts:$RUN
      startupProbe: {exec: {command: ["false"]}, initialDelaySeconds: 5, periodSeconds: 1}
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=1", settle: 1, check: restarted}
- kubectl: delete pod p --timeout=45s

gate-turns-false:
- pod: {readinessGates: [{conditionType: example.com/registered}], containers: [{name: app, image: "registry.example/closed-gate:$RUN"}]}
- {until: condition=ContainersReady, settle: 1}
- kubectl: >-
    patch pod p --subresource status -p '{"status":{"conditions":[{"type":"example.com/registered","status":"True"}]}}'
- {until: condition=Ready, settle: 1}
- kubectl: >-
    patch pod p --subresource status
    -p '{"status":{"conditions":[{"type":"example.com/registered","status":"False"},{"type":"example.com/other","status":"True"}]}}'
- {until: condition=Ready=False, settle: 2, check: closed}
- kubectl: delete pod p --timeout=45s

liveness-ignores-sigterm:
- pod:
    terminationGracePeriodSeconds: 3
    containers:
    - name: app
      image: registry.example/hung:$RUN
      command: [sleep, "3600"]
      livenessProbe: {exec: {command: [sh, -c, "exit 1"]}, initialDelaySeconds: 8, periodSeconds: 2, failureThreshold: 1}
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=1", settle: 1, check: restarted}
- kubectl: delete pod p --timeout=45s

liveness-fails-twice:
- pod:
    restartPolicy: OnFailure
    containers:
    - name: app
      image: registry.example/sickly:$RUN
      livenessProbe: {exec: {command: ["false"]}, initialDelaySeconds: 5, periodSeconds: 1, failureThreshold: 1}
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=2", settle: 1, check: restarted}
- kubectl: delete pod p --timeout=45s

readiness-times-out:
- pod:
    containers:
    - {name: app, image: "registry.example/sluggish:$RUN", readinessProbe: {exec: {command: [sleep, "5"]}, periodSeconds: 60}}
- {until: "jsonpath={.status.phase}=Running", settle: 5, check: unready}
- kubectl: delete pod p --timeout=45s

readiness-fails-slowly:
- pod:
    containers: [{name: app, image: "registry.example/seldom:$RUN", readinessProbe: {exec: {command: ["false"]}}}]
- {until: "jsonpath={.status.phase}=Running", settle: 4, check: unready}
- kubectl: delete pod p --timeout=45s

readiness-needs-three:
- pod:
    containers:
    - name: app
      image: registry.example/cautious:$RUN
      readinessProbe: {exec: {command: ["true"]}, initialDelaySeconds: 3, periodSeconds: 2, successThreshold: 3}
    - {name: helper, image: "registry.example/cautious:$RUN"}
- {until: "jsonpath={.status.phase}=Running", settle: 2, check: unready}
- {until: condition=Ready, check: ready}
- kubectl: delete pod p --timeout=45s

startup-only:
- pod:
    containers:
    - {name: app, image: "registry.example/warming:$RUN", startupProbe: {exec: {command: ["true"]}, initialDelaySeconds: 6, periodSeconds: 2}}
- {until: "jsonpath={.status.phase}=Running", settle: 1, check: starting}
- {until: condition=Ready, settle: 2, check: ready}
- kubectl: delete pod p --timeout=45s

probed-job:
- pod:
    restartPolicy: Never
    containers:
    - {name: job, image: "registry.example/probed-job:$RUN", command: [sleep, "5"], readinessProbe: {exec: {command: ["true"]}}}
- {until: "jsonpath={.status.phase}=Succeeded", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s
