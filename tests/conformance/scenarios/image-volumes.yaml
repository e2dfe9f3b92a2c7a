image-volume:
- &image-volumes {kubelets: {from: "1.35"}}
- pod:
    containers: &reader [{name: app, image: "registry.example/volume-reader:$RUN", imagePullPolicy: Always, volumeMounts: [{name: model, mountPath: /model}]}]
    volumes: [{name: model, image: {reference: "registry.example/model:$RUN"}}]
- {until: condition=Ready, settle: 3, check: running}
- kubectl: delete pod p --timeout=45s

image-volume-pulled-always:
- *image-volumes
- pod: {containers: *reader, volumes: [{name: model, image: {reference: "registry.example/fresh-model:$RUN", pullPolicy: Always}}]}
- {until: condition=Ready, settle: 3, check: running}
- kubectl: delete pod p --timeout=45s

image-volume-absent:
- *image-volumes
- pod: {containers: *reader, volumes: [{name: model, image: {reference: "registry.invalid/missing-model:$RUN"}}]}
- {until: "jsonpath={.status.containerStatuses[0].state.waiting.reason}=ErrImagePull", check: failed}
- {until: "jsonpath={.status.containerStatuses[0].state.waiting.reason}=ImagePullBackOff", check: backing-off}
- kubectl: delete pod p --timeout=45s

image-volume-never-pulled:
- *image-volumes
- pod: {containers: *reader, volumes: [{name: model, image: {reference: "registry.example/local-model:$RUN", pullPolicy: Never}}]}
- {settle: 7, check: later}
- kubectl: delete pod p --timeout=45s

image-volume-unmounted:
- *image-volumes
- pod:
    containers: [{name: app, image: "registry.example/no-reader:$RUN"}]
    volumes: [{name: model, image: {reference: "registry.example/unread-model:$RUN"}}]
- {until: condition=Ready, settle: 3, check: running}
- kubectl: delete pod p --timeout=45s

image-volume-reader-restarts:
- *image-volumes
- pod:
    containers: [{name: app, image: "registry.example/brief-reader:$RUN", command: [sleep, "5"], volumeMounts: [{name: model, mountPath: /model}]}]
    volumes: [{name: model, image: {reference: "registry.example/reread-model:$RUN"}}]
- {until: "jsonpath={.status.containerStatuses[0].restartCount}=1", settle: 1, check: restarted}
- kubectl: delete pod p --timeout=45s
