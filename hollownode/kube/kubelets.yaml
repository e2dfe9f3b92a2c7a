# All that depends on a kubelet's version. The first row is complete, and each later one lists what changed.
# versions.py explains each key. docs/versions.md says which rows are recorded, and how to add one.
"1.30":
  streaming_lists: false
  polls_node: true
  skips_headless_services: false
  wipes_resource_slices: false
  watches_pod_certificates: false
  replaces_stale_csi_node: false
  rereads_node_for_affinity: false
  jitters_status_report: false
  fine_grained_authorization: false
  translates_websockets: false

  kube_proxy_version: true
  runtime_handlers: false
  runtime_features: false
  swap: false
  decimal_storage: false
  node_info: {}
  declared_features: []

  node_event_uid: name
  spam_filter_by_type: false
  created: Created container {name}
  started: Started container {name}
  image_present: Container image "{image}" already present on machine
  resize_events: []
  names_resize_shortage: false
  always_warns_of_pull_secrets: true

  volume_mounts: false
  resize: false
  observed_generation: false
  explains_pull_back_off: false
  qos_of_rejected_pods: false
  keeps_probe_results: false
  keeps_last_state: false
  pod_resources: false
  resizes_pod_memory_request: false
  explains_sandbox: false

  user_namespaces: false
  pod_level_resources: false
  env_files: false
  restart_rules: false
  restart_all: false
  image_volumes: false
  pulls_volumes_on_each_sync: true
  retries_resizes_at_once: false
  syncs_when_back_off_ends: false
  relists_on_demand: false
  reports_sandbox_at_once: false

  proxy_gets_node: true
  proxy_event_uid: name
  proxy_watches:
    services: &proxied {labels: "!service.kubernetes.io/headless,!service.kubernetes.io/service-proxy-name"}
    endpointslices: *proxied

"1.31":
  polls_node: false
  runtime_handlers: true
  volume_mounts: true
  skips_headless_services: true

"1.32":
  jitters_status_report: true
  spam_filter_by_type: true
  created: "Created container: {name}"
  explains_pull_back_off: true
  qos_of_rejected_pods: true
  proxy_watches:
    services: &not-headless {<<: *proxied, fields: spec.clusterIP!=None}
    endpointslices: *proxied

"1.33":
  jitters_status_report: false
  fine_grained_authorization: true
  kube_proxy_version: false
  runtime_features: true
  swap: true
  resize: true
  user_namespaces: true
  proxy_watches:
    services: *not-headless
    endpointslices: *proxied
    servicecidrs: *proxied

"1.34":
  wipes_resource_slices: true
  jitters_status_report: true
  observed_generation: true
  pod_level_resources: true
  resize_events: [ResizeCompleted]
  retries_resizes_at_once: true
  proxy_gets_node: false

"1.35":
  streaming_lists: true
  replaces_stale_csi_node: true
  rereads_node_for_affinity: true
  node_event_uid: none
  created: Container created
  started: Container started
  image_present: Container image "{image}" already present on machine and can be accessed by the pod
  resize_events: [ResizeStarted, ResizeDeferred, ResizeInfeasible, ResizeCompleted]
  keeps_probe_results: true
  env_files: true
  restart_rules: true
  image_volumes: true
  syncs_when_back_off_ends: true
  proxy_event_uid: none

"1.36":
  translates_websockets: true
  declared_features:
    - ExtendWebSocketsToKubelet
    - InPlacePodLevelResourcesVerticalScaling
    - InPlacePodVerticalScalingInitContainers
    - RestartAllContainersOnContainerExits
  names_resize_shortage: true
  keeps_last_state: true
  pod_resources: true
  restart_all: true
  relists_on_demand: true
  reports_sandbox_at_once: true
  proxy_watches:
    services: {labels: "!service.kubernetes.io/service-proxy-name", fields: spec.clusterIP!=None}
    endpointslices: {labels: "!service.kubernetes.io/headless"}
    servicecidrs: {}

"1.37":
  watches_pod_certificates: true
  decimal_storage: true
  node_info: {runningInUserNamespace: false}
  node_event_uid: real
  always_warns_of_pull_secrets: false
  explains_sandbox: true
  pulls_volumes_on_each_sync: false
  resizes_pod_memory_request: true
