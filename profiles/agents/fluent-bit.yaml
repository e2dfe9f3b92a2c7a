description: Fluent Bit's kubernetes filter, which reads a pod for each container whose log it meets.
source: Read from the source of Fluent Bit v4.0.9, with the filter's default settings.

match:
  labels: {app.kubernetes.io/name: fluent-bit}
daemonSet:
  hostNetwork: false
  priorityClassName: ""
  containers:
    fluent-bit:
      image: cr.fluentbit.io/fluent/fluent-bit:4.0.9
      ports: {http: 2020}
      hostPaths: [/var/log]

userAgent: Fluent-Bit
connectionPerRequest: true

requests:
  # Its cache has an entry for each container, not for each pod.
  - {when: containerStart, verb: get, resource: pods, namespace: "${pod.namespace}", name: "${pod.name}"}
