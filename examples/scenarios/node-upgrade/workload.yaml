# A web tier that can spare a quarter of its pods.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 60
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: nginx:1.27
          resources:
            requests: {cpu: 500m, memory: 512Mi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 25%
  selector:
    matchLabels: {app: web}
---
# A queue that can spare only one member at a time.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: queue}
spec:
  replicas: 5
  serviceName: queue
  selector:
    matchLabels: {app: queue}
  template:
    metadata:
      labels: {app: queue}
    spec:
      containers:
        - name: queue
          image: nats:2.11
          resources:
            requests: {cpu: 1, memory: 2Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: queue}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: queue}
