# Someone else writes the pod's status. The kubelet puts its own back within 10 s, unless it syncs the pod first.
outside-failed:
- pod: {restartPolicy: Never, containers: [{name: app, image: "registry.example/cancelled:$RUN"}]}
- {until: condition=Ready, settle: 2}
- kubectl: &fail >-
    patch pod p --subresource status -p '{"status":{"phase":"Failed","reason":"Cancelled","message":"by the queue"}}'
- {settle: 20, check: later}
- kubectl: delete pod p --timeout=45s

outside-succeeded:
- pod: {containers: [{name: app, image: "registry.example/declared-done:$RUN"}]}
- {until: condition=Ready, settle: 2}
- kubectl: >-
    patch pod p --subresource status -p '{"status":{"phase":"Succeeded"}}'
- {settle: 20, check: later}
- kubectl: delete pod p --timeout=45s

outside-failed-then-changed:
- pod: {restartPolicy: Never, containers: [{name: app, image: "registry.example/cancelled-early:$RUN"}]}
- {until: condition=Ready, settle: 2}
- kubectl: *fail
- kubectl: >-
    patch pod p -p '{"metadata":{"labels":{"seen":"yes"}}}'
  assumes: "jsonpath={.status.phase}=Failed"
- {settle: 6, check: later}
- kubectl: delete pod p --timeout=45s

outside-failed-then-killed:
- pod:
    terminationGracePeriodSeconds: 3
    containers: [{name: app, image: "registry.example/cancelled-stubborn:$RUN", command: [sleep, "3600"]}]
- {until: condition=Ready, settle: 2}
- kubectl: *fail
- kubectl: >-
    patch pod p -p '{"metadata":{"labels":{"seen":"yes"}}}'
  assumes: "jsonpath={.status.phase}=Failed"
- {settle: 10, check: later}
- kubectl: delete pod p --timeout=45s

outside-reason:
- pod: {containers: [{name: app, image: "registry.example/remarked:$RUN"}]}
- {until: condition=Ready, settle: 2}
- kubectl: >-
    patch pod p --subresource status -p '{"status":{"reason":"Noted","message":"by the queue"}}'
- kubectl: >-
    patch pod p -p '{"metadata":{"labels":{"seen":"yes"}}}'
  assumes: "jsonpath={.status.reason}=Noted"
- {settle: 12, check: later}
- kubectl: delete pod p --timeout=45s
