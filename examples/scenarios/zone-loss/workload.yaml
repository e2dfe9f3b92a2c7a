apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 54
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {app: web}
          # Try it without this line. The lost zone then still counts, with no pods, and the replacements stay Pending.
          nodeTaintsPolicy: Honor
      containers:
        - name: web
          image: nginx:1.27
          resources:
            requests: {cpu: 500m, memory: 512Mi}  # two zones have room for all of the pods
---
# A budget holds back drains. It does not hold back the eviction of pods from a node that is lost.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 10%
  selector:
    matchLabels: {app: web}
