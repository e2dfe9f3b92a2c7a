several-containers:
- pod:
    containers:
    - {name: web, image: "registry.example/web:$RUN", ports: [{containerPort: 8080}]}
    - {name: cache, image: "registry.example/cache:$RUN"}
    - {name: logs, image: "registry.example/web:$RUN"}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

guaranteed:
- pod: {containers: [{name: app, image: "registry.example/guaranteed:$RUN", resources: {limits: {cpu: 100m, memory: 64Mi}}}]}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

burstable:
- pod:
    securityContext: {runAsUser: 1000, runAsGroup: 2000}
    containers:
    - name: app
      image: registry.example/burstable:$RUN
      resources:
        requests: {cpu: 1m, memory: 20M, ephemeral-storage: 10Mi}
        limits: {cpu: "0.5", memory: 0.25Gi, ephemeral-storage: 20Mi}
    - {name: only-memory, image: "registry.example/burstable:$RUN", resources: {requests: {memory: 16Mi}}}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

on-failure-retry:
- pod: {restartPolicy: OnFailure, containers: [{name: job, image: "registry.example/retry:$RUN", command: [sh, -c, "sleep 3; exit 2"]}]}
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=1", check: restarted}
- {until: "jsonpath={.status.containerStatuses[0].state.waiting.reason}=CrashLoopBackOff", check: backing-off}
- kubectl: delete pod p --timeout=45s

on-failure-succeeds:
- pod:
    restartPolicy: OnFailure
    containers: [{name: job, image: "registry.example/done:$RUN", command: [sh, -c], args: ["echo working && sleep 3 && echo done"]}]
- {until: "jsonpath={.status.phase}=Succeeded", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s

exit-zero-always:
- pod: {containers: [{name: app, image: "registry.example/zero:$RUN", command: [sleep, "4"]}]}
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=1", check: restarted}
- {until: "jsonpath={.status.containerStatuses[0].state.terminated}", settle: 3, check: exited-again}
- kubectl: delete pod p --timeout=45s

instant-success:
- pod: {restartPolicy: Never, containers: [{name: job, image: "registry.example/true:$RUN", command: ["true"]}]}
- {until: "jsonpath={.status.phase}=Succeeded", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s

instant-failure:
- pod: {restartPolicy: Never, containers: [{name: job, image: "registry.example/false:$RUN", command: [sh, -c, "exit 1"]}]}
- {until: "jsonpath={.status.phase}=Failed", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s

instant-crash-loop:
- pod: {containers: [{name: app, image: "registry.example/instant:$RUN", command: ["false"]}]}
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=2", settle: 5, check: crashed-thrice}
- kubectl: delete pod p --timeout=45s

one-of-two-fails:
- pod:
    restartPolicy: Never
    containers:
    - {name: slow, image: "registry.example/two:$RUN", command: [sleep, "9"]}
    - {name: quick, image: "registry.example/two:$RUN", command: [sh, -c, "sleep 3; exit 7"]}
- {until: "jsonpath={.status.containerStatuses[0].state.terminated}", settle: 2, check: one-left}
- {until: "jsonpath={.status.phase}=Failed", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s

ephemeral-container:
- pod: {containers: [{name: app, image: "registry.example/debugged:$RUN"}]}
- {until: condition=Ready, settle: 2}
- kubectl: debug p --profile=legacy --container=debugger --image=registry.example/debugger:$RUN -- sleep 5
- {until: "jsonpath={.status.ephemeralContainerStatuses[0].state.running}", settle: 1, check: debugging}
- {until: "jsonpath={.status.ephemeralContainerStatuses[0].state.terminated}", settle: 2, check: debugged}
- kubectl: delete pod p --timeout=45s

deadline:
- pod: {activeDeadlineSeconds: 7, containers: [{name: app, image: "registry.example/deadline:$RUN"}]}
- {until: "jsonpath={.status.phase}=Failed", settle: 4, check: exceeded}
- kubectl: delete pod p --timeout=45s

deadline-ignores-sigterm:
- pod:
    activeDeadlineSeconds: 5
    terminationGracePeriodSeconds: 3
    restartPolicy: Never
    containers: [{name: job, image: "registry.example/overdue:$RUN", command: [sleep, "3600"]}]
- {until: "jsonpath={.status.phase}=Failed", settle: 4, check: exceeded}
- kubectl: delete pod p --timeout=45s

changed-image:
- pod: {containers: [{name: app, image: "registry.example/old:$RUN"}]}
- {until: condition=Ready, settle: 2}
- kubectl: set image pod/p app=registry.example/new:$RUN
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=1", settle: 3, check: replaced}
- kubectl: delete pod p --timeout=45s

relabelled:
- pod: {containers: [{name: app, image: "registry.example/relabelled:$RUN"}]}
- {until: condition=Ready, settle: 2}
- {kubectl: label pod p tier=web, settle: 1}
- {kubectl: annotate pod p note=hello, settle: 2, check: relabelled}
- kubectl: >-
    patch pod p -p '{"spec":{"activeDeadlineSeconds":3600}}'
- {settle: 2, check: next-generation}
- kubectl: delete pod p --timeout=45s

post-start-hook:
- pod: {containers: [{name: app, image: "registry.example/post-start:$RUN", lifecycle: {postStart: {exec: {command: [sleep, "6"]}}}}]}
- {settle: 5, check: in-hook}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

post-start-fails:
- pod:
    restartPolicy: Never
    containers: [{name: app, image: "registry.example/bad-hook:$RUN", lifecycle: {postStart: {exec: {command: [sh, -c, "sleep 2; exit 1"]}}}}]
- {until: "jsonpath={.status.containerStatuses[0].state.terminated}", settle: 4, check: finished}
- kubectl: delete pod p --timeout=45s

crash-loop-pulls-always:
- pod: {containers: [{name: app, image: "registry.example/repulled-$RUN", command: [sh, -c, "sleep 3; exit 1"]}]}
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=2", check: third-run}
- kubectl: delete pod p --timeout=45s

one-of-two-crashes:
- pod:
    containers:
    - {name: steady, image: "registry.example/pair:$RUN"}
    - {name: flaky, image: "registry.example/pair:$RUN", command: [sh, -c, "sleep 5; exit 137"]}
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=1", settle: 1, check: restarted}
- kubectl: delete pod p --timeout=45s

changed-to-absent-image:
- pod: {containers: [{name: app, image: "registry.example/working:$RUN"}]}
- {until: condition=Ready, settle: 2}
- kubectl: set image pod/p app=registry.invalid/missing-next:$RUN
- {until: "jsonpath={.status.containerStatuses[0].state.waiting.reason}=ErrImagePull", settle: 3, check: stuck}
- kubectl: delete pod p --timeout=45s

ephemeral-container-stays:
- pod: {containers: [{name: app, image: "registry.example/inspected:$RUN"}]}
- {until: condition=Ready, settle: 2}
- kubectl: debug p --profile=legacy --container=debugger --image=registry.example/inspected:$RUN
- {until: "jsonpath={.status.ephemeralContainerStatuses[0].state.running}", settle: 2, check: debugging}
- kubectl: delete pod p --timeout=45s

deadline-during-init:
- pod:
    activeDeadlineSeconds: 8
    terminationGracePeriodSeconds: 2
    initContainers: [{name: setup, image: "registry.example/endless:$RUN", command: [sleep, "3600"]}]
    containers: [{name: app, image: "registry.example/endless:$RUN"}]
- {until: "jsonpath={.status.phase}=Failed", settle: 4, check: exceeded}
- kubectl: delete pod p --timeout=45s
