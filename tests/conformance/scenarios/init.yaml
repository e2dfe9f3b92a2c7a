several-inits:
- pod:
    initContainers:
    - {name: schema, image: "registry.example/inits:$RUN", command: [sleep, "3"]}
    - {name: data, image: "registry.example/inits:$RUN", command: [sleep, "3"], resources: {requests: {cpu: 10m}}}
    - {name: announce, image: "registry.example/inits:$RUN", command: [echo, ready]}
    containers: [{name: app, image: "registry.example/inits:$RUN"}]
- {until: "jsonpath={.status.initContainerStatuses[1].state.running}", check: second}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

init-fails-never:
- pod:
    restartPolicy: Never
    initContainers: [{name: setup, image: "registry.example/init-never:$RUN", command: [sh, -c, "sleep 3; exit 4"]}]
    containers: [{name: app, image: "registry.example/init-never:$RUN"}]
- {until: "jsonpath={.status.phase}=Failed", settle: 3, check: failed}
- kubectl: delete pod p --timeout=45s

init-fails-always:
- pod:
    initContainers: [{name: setup, image: "registry.example/init-always:$RUN", command: [sh, -c, "sleep 3; exit 1"]}]
    containers: [{name: app, image: "registry.example/init-always:$RUN"}]
- {until: "jsonpath={.status.initContainerStatuses[0].restartCount}=1", check: restarted}
- {until: "jsonpath={.status.initContainerStatuses[0].state.waiting.reason}=CrashLoopBackOff", check: backing-off}
- kubectl: delete pod p --timeout=45s

init-pull-error:
- pod:
    initContainers: [{name: setup, image: "registry.invalid/missing-init:$RUN"}]
    containers: [{name: app, image: "registry.example/after-init:$RUN"}]
- {until: "jsonpath={.status.initContainerStatuses[0].state.waiting.reason}=ErrImagePull", settle: 3, check: failed}
- kubectl: delete pod p --timeout=45s

sidecar-in-job:
- pod:
    restartPolicy: Never
    initContainers: [{name: proxy, image: "registry.example/job-proxy:$RUN", restartPolicy: Always}]
    containers: [{name: job, image: "registry.example/job-main:$RUN", command: [sleep, "4"]}]
- {until: condition=Ready, check: running}
- {until: "jsonpath={.status.phase}=Succeeded", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s

sidecar-startup-probe:
- pod:
    initContainers:
    - name: proxy
      image: registry.example/slow-proxy:$RUN
      restartPolicy: Always
      startupProbe: {exec: {command: ["true"]}, initialDelaySeconds: 6, periodSeconds: 1}
    containers: [{name: app, image: "registry.example/behind-proxy:$RUN"}]
- {until: "jsonpath={.status.initContainerStatuses[0].state.running}", settle: 1, check: starting}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

sidecar-crashes:
- pod:
    initContainers: [{name: proxy, image: "registry.example/flaky-proxy:$RUN", restartPolicy: Always, command: [sh, -c, "sleep 6; exit 1"]}]
    containers: [{name: app, image: "registry.example/steady:$RUN"}]
- {until: "jsonpath={.status.initContainerStatuses[0].restartCount}=1", settle: 1, check: restarted}
- {until: "jsonpath={.status.initContainerStatuses[0].state.terminated}", settle: 2, check: down}
- kubectl: delete pod p --timeout=45s

sidecar-outlives-failed-job:
- pod:
    restartPolicy: Never
    terminationGracePeriodSeconds: 4
    initContainers: [{name: proxy, image: "registry.example/deaf-proxy:$RUN", restartPolicy: Always, command: [sleep, "3600"]}]
    containers: [{name: job, image: "registry.example/deaf-proxy:$RUN", command: [sh, -c, "sleep 3; exit 1"]}]
- {until: "jsonpath={.status.containerStatuses[0].state.terminated}", settle: 1, check: stopping}
- {until: "jsonpath={.status.phase}=Failed", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s

sidecar-unready:
- pod:
    initContainers:
    - name: proxy
      image: registry.example/unready-proxy:$RUN
      restartPolicy: Always
      readinessProbe: {exec: {command: ["true"]}, initialDelaySeconds: 8, periodSeconds: 1}
    containers: [{name: app, image: "registry.example/unready-proxy:$RUN"}]
- {until: "jsonpath={.status.phase}=Running", settle: 1, check: unready}
- {until: condition=Ready, settle: 1, check: ready}
- kubectl: delete pod p --timeout=45s

init-retries-on-failure:
- pod:
    restartPolicy: OnFailure
    initContainers:
    - {name: first, image: "registry.example/init-retry:$RUN", command: [sleep, "2"]}
    - {name: second, image: "registry.example/init-retry:$RUN", command: [sh, -c, "sleep 4; exit 2"]}
    containers: [{name: job, image: "registry.example/init-retry:$RUN"}]
- {until: "jsonpath={.status.initContainerStatuses[1].restartCount}=1", settle: 1, check: retrying}
- kubectl: delete pod p --timeout=45s

init-then-job:
- pod:
    restartPolicy: Never
    initContainers: [{name: setup, image: "registry.example/short-job:$RUN", command: [sleep, "2"]}]
    containers: [{name: job, image: "registry.example/short-job:$RUN", command: [sleep, "3"]}]
- {until: "jsonpath={.status.phase}=Succeeded", settle: 3, check: finished}
- kubectl: delete pod p --timeout=45s

sidecar-changed-image:
- pod:
    initContainers: [{name: proxy, image: "registry.example/old-proxy:$RUN", restartPolicy: Always}]
    containers: [{name: app, image: "registry.example/old-proxy:$RUN"}]
- {until: condition=Ready, settle: 2}
- kubectl: set image pod/p proxy=registry.example/new-proxy:$RUN
- {until: "jsonpath={.status.initContainerStatuses[0].restartCount}=1", settle: 3, check: replaced}
- kubectl: delete pod p --timeout=45s
