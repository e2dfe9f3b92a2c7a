# A cluster with one of each hard case. Every private word has `zq` in it.
apiVersion: v1
kind: Namespace
metadata: {name: zqshop, labels: {zqcorp.com/zqteam: zqpay, pod-security.kubernetes.io/enforce: privileged}}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: zqgold}
value: 1000
description: zqnote
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: zqsafe}
handler: zqhandler
overhead: {podFixed: {cpu: 10m}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: zqfast}
provisioner: disk.hollownode.io
volumeBindingMode: WaitForFirstConsumer
parameters: {kmsKeyId: zqkms}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: zqweb, namespace: zqshop, annotations: {eks.amazonaws.com/role-arn: zqarn}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: zqconf, namespace: zqshop}
data: {zqfile.yaml: "zqcontent: zqcontent zqcontent", ZQ_MODE: zqmode}
---
apiVersion: v1
kind: Secret
metadata: {name: zqcreds, namespace: zqshop}
stringData: {zqpassword: zqhunter2zqhunter2}
---
apiVersion: v1
kind: Service
metadata: {name: zqweb, namespace: zqshop, annotations: {external-dns.alpha.kubernetes.io/hostname: zqcorp.com}}
spec:
  type: NodePort
  selector: {app: zqweb}
  externalIPs: [203.0.113.77]
  ports: [{name: zqport, port: 80, targetPort: zqport}]
---
apiVersion: v1
kind: Service
metadata: {name: db, namespace: zqshop}
spec: {clusterIP: None, selector: {statefulset.kubernetes.io/pod-name: zqdb-0}, ports: [{port: 5432}]}
---
apiVersion: v1
kind: Service
metadata: {name: zqext, namespace: zqshop}
spec: {type: ExternalName, externalName: zqdb.zqcorp.com}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: zqweb, namespace: zqshop}
spec: {minAvailable: 50%, selector: {matchLabels: {app: zqweb}}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: zqdeny, namespace: zqshop}
spec: {podSelector: {}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: zqweb, namespace: zqshop}
spec:
  replicas: 3
  selector: {matchLabels: {app: zqweb}}
  template:
    metadata:
      labels: {app: zqweb, zqcorp.com/zqteam: zqpay}
      annotations: {zqcorp.com/zqowner: zqalice@zqcorp.com, prometheus.io/path: /zqmetrics}
    spec:
      serviceAccountName: zqweb
      priorityClassName: zqgold
      runtimeClassName: zqsafe
      imagePullSecrets: [{name: zqpull}]
      hostAliases: [{ip: 203.0.113.77, hostnames: [zqhost.zqcorp.com]}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector: {matchExpressions: [{key: app, operator: In, values: [zqweb]}]}
              namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: zqshop}}
              matchLabelKeys: [pod-template-hash]
              topologyKey: kubernetes.io/hostname
      topologySpreadConstraints:
        - {maxSkew: 2, topologyKey: zqcorp.com/zqrack, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: zqweb}}}
      containers:
        - name: zqapp
          image: registry.zqcorp.com:5000/zqteam/zqweb:zqtag
          command: [/zqbin/zqserver]
          args: [--zqflag=zqvalue]
          env:
            - {name: ZQ_URL, value: "postgres://zquser:zqhunter2@zqdb.zqcorp.com/zqdata"}
            - {name: ZQ_PASSWORD, valueFrom: {secretKeyRef: {name: zqcreds, key: zqpassword}}}
            - {name: ZQ_TEAM, valueFrom: {fieldRef: {fieldPath: "metadata.labels['zqcorp.com/zqteam']"}}}
          envFrom: [{configMapRef: {name: zqconf}}]
          ports: [{name: zqport, containerPort: 8080}]
          resources: {requests: {cpu: 100m, memory: 64Mi}}
          readinessProbe:
            httpGet: {path: "/zqready?zqtoken=zqhunter2", port: zqport, httpHeaders: [{name: Zq-Auth, value: zqhunter2}]}
            periodSeconds: 1
          livenessProbe: {exec: {command: [/zqbin/zqcheck, zqhunter2]}}
          lifecycle: {preStop: {exec: {command: [sh, -c, "echo zqbye; sleep 1"]}}}
          volumeMounts: [{name: zqconf, mountPath: /etc/zqapp}, {name: zqnfs, mountPath: /zqshare}]
      volumes:
        - {name: zqconf, configMap: {name: zqconf, items: [{key: zqfile.yaml, path: zqfile.yaml}], defaultMode: 0440}}
        - {name: zqnfs, nfs: {server: zqnfs.zqcorp.com, path: /zqexport}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: zqtrain, namespace: zqshop}
spec:
  replicas: 2
  selector: {matchLabels: {app: zqtrain}}
  template:
    metadata: {labels: {app: zqtrain}}
    spec:
      nodeSelector: {zqcorp.com/zqpool: zqbatch}
      tolerations: [{key: zqcorp.com/zqonly, value: zqbatch, effect: NoSchedule}]
      containers: [{name: zqtrain, image: "zqcorp/zqtrain:1", resources: {limits: {zqcorp.com/zqchip: 1}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: zqhuge, namespace: zqshop}
spec:
  selector: {matchLabels: {app: zqhuge}}
  template:
    metadata: {labels: {app: zqhuge}}
    spec: {containers: [{name: zqhuge, image: nginx, resources: {requests: {cpu: 999}}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: zqdb, namespace: zqshop}
spec:
  replicas: 2
  serviceName: db
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: zqdb}}
  volumeClaimTemplates:
    - metadata: {name: zqdata}
      spec: {accessModes: [ReadWriteOnce], storageClassName: zqfast, resources: {requests: {storage: 1Gi}}}
  template:
    metadata: {labels: {app: zqdb}}
    spec: {containers: [{name: zqdb, image: "postgres:16", volumeMounts: [{name: zqdata, mountPath: /zqdata}]}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: zqlogs, namespace: kube-system}
spec:
  selector: {matchLabels: {app: zqlogs}}
  template:
    metadata: {labels: {app: zqlogs}}
    spec:
      tolerations: [{operator: Exists}]
      containers: [{name: zqship, image: "registry.zqcorp.com/zqmirror/fluent-bit:4.0.9"}]
---
apiVersion: v1
kind: ReplicationController
metadata: {name: zqold, namespace: zqshop}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: zqold}}
    spec: {containers: [{name: zqold, image: "zqcorp/zqold:1", args: [zqargument]}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: zqmigrate, namespace: zqshop}
spec:
  completions: 2
  parallelism: 2
  template:
    spec: {restartPolicy: Never, containers: [{name: zqjob, image: busybox, command: [echo, zqdone]}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: zqlong, namespace: zqshop}
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{name: zqjob, image: busybox, command: [sleep, $(ZQ_TIME)], env: [{name: ZQ_TIME, value: "3600"}]}]
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: zqnightly, namespace: zqshop}
spec:
  schedule: "0 3 30 2 *"
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: OnFailure, containers: [{name: zqjob, image: "zqcorp/zqreport:1"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: zqbare-10-20-30-77, namespace: zqshop}
spec: {serviceAccountName: zqweb, containers: [{name: zqshell, image: busybox, command: [sleep, infinity]}]}
