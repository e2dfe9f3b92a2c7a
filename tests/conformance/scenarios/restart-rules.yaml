container-never-restarts:
- &rules {kubelets: {from: "1.35"}}
- pod: {containers: [{name: app, image: "registry.example/once:$RUN", restartPolicy: Never, command: [sh, -c, "sleep 3; exit 1"]}]}
- {until: "jsonpath={.status.phase}=Failed", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s

container-always-restarts:
- *rules
- pod:
    restartPolicy: Never
    containers: [{name: app, image: "registry.example/again:$RUN", restartPolicy: Always, command: [sleep, "4"]}]
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=1", settle: 1, check: restarted}
- kubectl: delete pod p --timeout=45s

one-container-runs-once:
- *rules
- pod:
    containers:
    - {name: app, image: "registry.example/lasting:$RUN"}
    - {name: once, image: "registry.example/lasting:$RUN", restartPolicy: OnFailure, command: [sleep, "3"]}
- {until: "jsonpath={.status.containerStatuses[1].state.terminated}", settle: 4, check: one-ended}
- kubectl: delete pod p --timeout=45s

rule-restarts:
- *rules
- pod:
    restartPolicy: Never
    containers:
    - name: app
      image: registry.example/retriable:$RUN
      command: [sh, -c, "sleep 3; exit 42"]
      restartPolicy: Never
      restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [42]}}]
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=1", check: restarted}
- {until: "jsonpath={.status.containerStatuses[0].state.waiting.reason}=CrashLoopBackOff", check: backing-off}
- kubectl: delete pod p --timeout=45s

rule-does-not-match:
- *rules
- pod:
    containers:
    - name: app
      image: registry.example/fatal:$RUN
      command: [sh, -c, "sleep 3; exit 42"]
      restartPolicy: Never
      restartPolicyRules: [{action: Restart, exitCodes: {operator: NotIn, values: [0, 42]}}]
- {until: "jsonpath={.status.phase}=Failed", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s

init-never-restarts:
- *rules
- pod:
    initContainers: [{name: setup, image: "registry.example/init-once:$RUN", restartPolicy: Never, command: [sh, -c, "sleep 3; exit 1"]}]
    containers: [{name: app, image: "registry.example/init-once:$RUN"}]
- {until: "jsonpath={.status.phase}=Failed", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s

init-retries-in-job:
- *rules
- pod:
    restartPolicy: Never
    initContainers: [{name: setup, image: "registry.example/init-again:$RUN", restartPolicy: OnFailure, command: [sh, -c, "sleep 4; exit 1"]}]
    containers: [{name: app, image: "registry.example/init-again:$RUN"}]
- {until: "jsonpath={.status.initContainerStatuses[0].restartCount}=1", settle: 1, check: restarted}
- kubectl: delete pod p --timeout=45s

liveness-ends-container:
- *rules
- pod:
    containers:
    - name: app
      image: registry.example/dead-for-good:$RUN
      restartPolicy: Never
      livenessProbe: {exec: {command: ["false"]}, initialDelaySeconds: 3, periodSeconds: 2, failureThreshold: 1}
- {until: "jsonpath={.status.phase}=Succeeded", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s

restart-all:
- &restart-all {kubelets: {from: "1.36"}}
- pod:
    restartPolicy: Never
    containers:
    - {name: app, image: "registry.example/all:$RUN"}
    - name: trigger
      image: registry.example/all:$RUN
      command: [sh, -c, "sleep 8; exit 88"]
      restartPolicy: Never
      restartPolicyRules: &on-88 [{action: RestartAllContainers, exitCodes: {operator: In, values: [88]}}]
- {until: condition=Ready, settle: 2, check: running}
- {until: condition=AllContainersRestarting, check: restarting}
- {until: condition=Ready, settle: 2, check: restarted}
- kubectl: delete pod p --grace-period=1

restart-all-from-sidecar:
- *restart-all
- pod:
    initContainers:
    - {name: setup, image: "registry.example/all-again:$RUN", command: [sleep, "3"]}
    - name: watcher
      image: registry.example/all-again:$RUN
      command: [sh, -c, "sleep 9; exit 88"]
      restartPolicy: Always
      restartPolicyRules: *on-88
    containers: [{name: app, image: "registry.example/all-again:$RUN"}]
- {until: condition=Ready}
- {until: condition=AllContainersRestarting}
- {until: "jsonpath={.status.initContainerStatuses[0].state.running}", check: initializing}
- {until: condition=Ready, settle: 2, check: restarted}
- kubectl: delete pod p --grace-period=1

restart-all-never-needed:
- *restart-all
- pod:
    restartPolicy: Never
    containers: [{name: app, image: "registry.example/all-well:$RUN", command: [sleep, "3"], restartPolicy: Never, restartPolicyRules: *on-88}]
- {until: "jsonpath={.status.phase}=Succeeded", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s
