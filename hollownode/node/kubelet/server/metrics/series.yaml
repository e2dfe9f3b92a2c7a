# The metric families of each route, in the order in which they are served. Names, labels and buckets are those of
# kubelet 1.34. A family with `buckets` is a histogram. Any other is a counter if its name ends in _total or it says
# `counter`, and otherwise a gauge.

resource:
  container_cpu_usage_seconds_total: "[STABLE] Cumulative cpu time consumed by the container in core-seconds"
  container_memory_working_set_bytes: "[STABLE] Current working set of the container in bytes"
  container_start_time_seconds: "[STABLE] Start time of the container since unix epoch in seconds"
  node_cpu_usage_seconds_total: "[STABLE] Cumulative cpu time consumed by the node in core-seconds"
  node_memory_working_set_bytes: "[STABLE] Current working set of the node in bytes"
  pod_cpu_usage_seconds_total: "[STABLE] Cumulative cpu time consumed by the pod in core-seconds"
  pod_memory_working_set_bytes: "[STABLE] Current working set of the pod in bytes"
  resource_scrape_error: "[STABLE] 1 if there was an error while getting container metrics, 0 otherwise"

cadvisor:
  container_cpu_cfs_periods_total: Periods in which the CPU limit applied.
  container_cpu_cfs_throttled_periods_total: Periods in which the container wanted more than its CPU limit.
  container_cpu_cfs_throttled_seconds_total: CPU seconds that the limit withheld.
  container_cpu_usage_seconds_total: Cumulative cpu time consumed in seconds.
  container_fs_reads_bytes_total: Bytes read from the disk.
  container_fs_reads_total: Reads from the disk.
  container_fs_writes_bytes_total: Bytes written to the disk.
  container_fs_writes_total: Writes to the disk.
  container_last_seen: Last time a container was seen by the exporter
  container_memory_cache: Number of bytes of page cache memory.
  container_memory_rss: Size of RSS in bytes.
  container_memory_swap: Bytes that are swapped out.
  container_memory_usage_bytes: Current memory usage in bytes, including all memory regardless of when it was accessed
  container_memory_working_set_bytes: Current working set in bytes.
  container_network_receive_bytes_total: Bytes that came in.
  container_network_receive_errors_total: Errors on the way in.
  container_network_receive_packets_dropped_total: Packets lost on the way in.
  container_network_receive_packets_total: Packets that came in.
  container_network_transmit_bytes_total: Bytes that went out.
  container_network_transmit_errors_total: Errors on the way out.
  container_network_transmit_packets_dropped_total: Packets lost on the way out.
  container_network_transmit_packets_total: Packets that went out.
  container_spec_cpu_period: CPU period of the container.
  container_spec_cpu_quota: CPU quota of the container.
  container_spec_cpu_shares: CPU share of the container.
  container_spec_memory_limit_bytes: Memory limit for the container.
  container_start_time_seconds: Start time of the container since unix epoch in seconds.
  machine_cpu_cores: Number of logical CPU cores.
  machine_memory_bytes: Amount of memory installed on the machine.
  machine_scrape_error: 1 if the machine's figures could not be read.

kubelet:
  go_goroutines: Goroutines of the kubelet.
  go_memstats_alloc_bytes: Bytes of heap in use.
  go_threads: Threads of the kubelet.
  kubelet_certificate_manager_client_expiration_renew_errors:
    {help: Failed renewals of the client certificate., counter: true}
  kubelet_certificate_manager_client_ttl_seconds: Seconds until the client certificate expires.
  kubelet_certificate_manager_server_ttl_seconds: Seconds until the serving certificate expires.
  kubelet_cgroup_manager_duration_seconds:
    help: Seconds that operations on cgroups took.
    buckets: &usual [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10]
  kubelet_evictions: {help: Pods evicted under node pressure., counter: true}
  kubelet_node_name: "[ALPHA] The node's name. The count is always 1."
  kubelet_pleg_last_seen_seconds: The Unix time of the last relist.
  kubelet_pleg_relist_duration_seconds: {help: Seconds that relists took., buckets: *usual}
  kubelet_pleg_relist_interval_seconds: {help: Seconds from one relist to the next., buckets: *usual}
  kubelet_pod_start_duration_seconds:
    help: Seconds from a pod's admission until it was seen to run.
    buckets: [0.5, 1, 2, 3, 4, 5, 6, 8, 10, 20, 30, 45, 60, 120, 180, 240, 300, 360, 480, 600, 900, 1200, 1800, 2700,
              3600]
  kubelet_pod_worker_duration_seconds: {help: Seconds that syncs of pods took., buckets: *usual}
  kubelet_running_containers: "[ALPHA] Number of containers currently running"
  kubelet_running_pods: "[ALPHA] Number of pods that have a running pod sandbox"
  kubelet_runtime_operations_duration_seconds:
    help: Seconds that calls to the container runtime took.
    buckets: [0.005, 0.0125, 0.03125, 0.078125, 0.1953125, 0.48828125, 1.220703125, 3.0517578125, 7.62939453125,
              19.073486328125, 47.6837158203125, 119.20928955078125, 298.0232238769531, 745.0580596923828]
  kubelet_runtime_operations_errors_total: Calls to the container runtime that failed.
  kubelet_runtime_operations_total: Calls to the container runtime.
  kubelet_server_expiration_renew_errors: {help: Failed renewals of the serving certificate., counter: true}
  kubelet_volume_stats_available_bytes: Bytes free on the claim's volume.
  kubelet_volume_stats_capacity_bytes: The size of the claim's volume.
  kubelet_volume_stats_inodes: Inodes of the claim's volume.
  kubelet_volume_stats_inodes_free: Inodes free on the claim's volume.
  kubelet_volume_stats_inodes_used: Inodes taken on the claim's volume.
  kubelet_volume_stats_used_bytes: Bytes taken on the claim's volume.
  kubernetes_build_info: The kubelet's version, in the labels.
  process_cpu_seconds_total: CPU seconds that the kubelet has used.
  process_resident_memory_bytes: Bytes of the kubelet that are in memory.
  process_start_time_seconds: &started The Unix time at which the kubelet started.
  rest_client_request_duration_seconds:
    help: Seconds that the apiserver took to answer.
    buckets: [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60]
  rest_client_requests_total: Requests to the apiserver.
  storage_operation_duration_seconds:
    help: Seconds that operations on volumes took.
    buckets: [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 15, 25, 50, 120, 300, 600]
  volume_manager_total_volumes: Volumes that pods want, and volumes that are mounted.

probes:
  prober_probe_duration_seconds: {help: Seconds that successful probes took., buckets: *usual}
  prober_probe_total: Probes of a container.
  process_start_time_seconds: *started

slis:
  kubernetes_healthcheck: 1 if the check passed last time.
  kubernetes_healthchecks_total: Runs of the check.
  process_start_time_seconds: *started
