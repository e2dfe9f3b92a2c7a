latest-tag:
- pod: {containers: [{name: app, image: "registry.example/untagged-$RUN"}]}
- {until: condition=Ready, settle: 2, check: pulled}
- {name: q, pod: {containers: [{name: app, image: "registry.example/untagged-$RUN:latest"}]}}
- {name: q, until: condition=Ready, settle: 2, check: pulled-again}
- kubectl: delete pod p q --timeout=45s

never-pull:
- pod: {containers: [{name: app, image: "registry.example/never:$RUN", imagePullPolicy: Never}]}
- {until: "jsonpath={.status.containerStatuses[0].state.waiting.reason}=ErrImageNeverPull", settle: 3, check: waiting}
- kubectl: delete pod p --timeout=45s

invalid-image-name:
- pod: {containers: [{name: app, image: "registry.example/UPPER:$RUN"}]}
- {until: "jsonpath={.status.containerStatuses[0].state.waiting.reason}=InvalidImageName", settle: 3, check: waiting}
- kubectl: delete pod p --timeout=45s

image-digest:
- pod: {containers: [{name: app, image: "registry.example/pinned-$RUN@$DIGEST"}]}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

image-corrected:
- pod: {containers: [{name: app, image: "registry.invalid/missing-typo:$RUN"}]}
- {until: "jsonpath={.status.containerStatuses[0].state.waiting.reason}=ErrImagePull", settle: 3}
- kubectl: set image pod/p app=someone/corrected:$RUN
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s

one-image-of-two-fails:
- pod:
    containers:
    - {name: bad, image: "registry.invalid/missing-half:$RUN"}
    - {name: good, image: "registry.example/half:$RUN"}
- {until: "jsonpath={.status.containerStatuses[1].state.running}", settle: 3, check: half}
- kubectl: delete pod p --timeout=45s

absent-pull-secret:
- pod: {imagePullSecrets: [{name: login}], containers: [{name: app, image: "registry.example/private:$RUN"}]}
- {until: condition=Ready, settle: 2, check: running}
- kubectl: delete pod p --timeout=45s
