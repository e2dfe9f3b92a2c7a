description: The OpenTelemetry collector's k8s_attributes processor, which watches its node's pods for each pipeline.
source: >-
  Recorded from opentelemetry-collector v0.165.0 with k8sattributesprocessor v1.4.0, against Kubernetes 1.34. It had the
  kubernetesAttributes preset of chart 0.170.0 in daemonset mode, with pipelines for logs, metrics and traces.

match:
  labels: {app.kubernetes.io/name: opentelemetry-collector, component: agent-collector}
daemonSet:
  hostNetwork: false
  priorityClassName: ""
  containers:
    opentelemetry-collector:
      image: ghcr.io/open-telemetry/opentelemetry-collector-releases/opentelemetry-collector-k8s:0.165.0
      command: [/otelcol-k8s]
      args: [--config=/conf/relay.yaml]
      ports: {otlp: 4317, otlp-http: 4318}

userAgent: otelcol-k8s/v0.0.0 (linux/${arch}) kubernetes/$Format
encoding: protobuf

# The three pipelines share no informers. The uid of kube-system stands for the cluster's.
watches:
  - &cluster {resource: namespaces, fieldSelector: metadata.name=kube-system, metadataOnly: true, streaming: true}
  - *cluster
  - *cluster
  - &pods {resource: pods, fieldSelector: "spec.nodeName=${name}", streaming: true}
  - *pods
  - *pods
