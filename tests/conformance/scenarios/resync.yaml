# A kubelet syncs each pod again after 60 to 90 s, so each of these sees one resync.
resync-reads-claim:
- apply:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: reread-$RUN}
    spec: {storageClassName: reread-$RUN, accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /run}}
- apply:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {storageClassName: reread-$RUN, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
- kubectl: wait pvc/data --for jsonpath={.status.phase}=Bound
- pod:
    containers: [{name: app, image: "registry.example/reread:$RUN", volumeMounts: [{name: data, mountPath: /data}]}]
    volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
- {until: condition=Ready, settle: 100, check: after-resync}
- kubectl: delete pod p --timeout=45s
- kubectl: delete pv reread-$RUN --wait=false

resync-misses-configmap:
- kubectl: create configmap settings --from-literal=a=1
- pod:
    containers: [{name: app, image: "registry.example/bereft:$RUN", volumeMounts: [{name: settings, mountPath: /etc/settings}]}]
    volumes: [{name: settings, configMap: {name: settings}}]
- {until: condition=Ready, settle: 5}
- kubectl: delete configmap settings
- {settle: 118, check: after-resync}
- kubectl: delete pod p --timeout=45s

resync-of-image-volume:
- kubelets: {from: "1.35"}
- pod:
    containers: [{name: app, image: "registry.example/reader:$RUN", volumeMounts: [{name: model, mountPath: /model}]}]
    volumes: [{name: model, image: {reference: "registry.example/resynced-model:$RUN"}}]
- {until: condition=Ready, settle: 100, check: after-resync}
- kubectl: delete pod p --timeout=45s
