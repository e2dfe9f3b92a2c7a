# Commands as people write them.
echo-date:
- pod:
    restartPolicy: Never
    containers: [{name: job, image: "registry.example/date:$RUN", command: [/bin/sh, -c, "date; echo Hello"]}]
- {until: "jsonpath={.status.phase}=Succeeded", settle: 3, check: later}

set-e-script:
- pod:
    restartPolicy: Never
    containers:
    - name: job
      image: registry.example/script:$RUN
      command:
      - sh
      - -c
      - |
        set -e
        # a comment
        echo start
        false || sleep 3
        [ "$MODE" = fast ]
        echo done
- {until: "jsonpath={.status.phase}=Failed", settle: 3, check: later}

exec-form-var:
- pod:
    restartPolicy: Never
    containers:
    - {name: job, image: "registry.example/var:$RUN", env: [{name: SECS, value: "3"}], command: [sleep, $(SECS)]}
- {until: "jsonpath={.status.phase}=Succeeded", settle: 3, check: later}

loops-and-sigterm:
- pod:
    restartPolicy: Never
    activeDeadlineSeconds: 8
    terminationGracePeriodSeconds: 4
    containers:
    - {name: deaf, image: "registry.example/loop:$RUN", command: [sh, -c, "while true; do sleep 1; done"]}
    - {name: traps, image: "registry.example/loop:$RUN", command: [sh, -c, "trap 'exit 3' TERM; sleep 999 & wait"]}
- {until: "jsonpath={.status.phase}=Failed", settle: 3, check: later}
