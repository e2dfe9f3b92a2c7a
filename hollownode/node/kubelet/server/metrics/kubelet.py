"""`/metrics`: the kubelet's pods and volumes, its operations, its requests and its process."""

from collections import Counter, defaultdict

from hollownode.client.meter import ClientMeter
from hollownode.node.kubelet.server.metrics.exposition import Exposition, escaped
from hollownode.node.kubelet.server.metrics.view import KubeletView
from hollownode.simulation.usage import model
from hollownode.simulation.usage.activity import Activity
from hollownode.simulation.usage.operations import plugin_of

# For each kind of operation, its histogram and the labels that its names go in.
_HISTOGRAMS = {
    "cgroup": ("kubelet_cgroup_manager_duration_seconds", 'operation_type="{}"'),
    "pod start": ("kubelet_pod_start_duration_seconds", ""),
    "relist": ("kubelet_pleg_relist_duration_seconds", ""),
    "relist interval": ("kubelet_pleg_relist_interval_seconds", ""),
    "runtime": ("kubelet_runtime_operations_duration_seconds", 'operation_type="{}"'),
    "storage": (
        "storage_operation_duration_seconds",
        'migrated="false",operation_name="{}",status="success",volume_plugin="kubernetes.io/{}"',
    ),
    "worker": ("kubelet_pod_worker_duration_seconds", 'operation_type="{}"'),
}
_VOLUME_STATS = {
    "kubelet_volume_stats_available_bytes": "availableBytes",
    "kubelet_volume_stats_capacity_bytes": "capacityBytes",
    "kubelet_volume_stats_inodes": "inodes",
    "kubelet_volume_stats_inodes_free": "inodesFree",
    "kubelet_volume_stats_inodes_used": "inodesUsed",
    "kubelet_volume_stats_used_bytes": "usedBytes",
}


def kubelet(view: KubeletView) -> str:
    page = Exposition("kubelet")
    _add_pods(page, view)
    _add_volumes(page, view)
    _add_operations(page, view.activity)
    _add_process(page, view)
    if view.requests:
        _add_requests(page, view.requests)
    return page.text()


def _add_pods(page: Exposition, view: KubeletView) -> None:
    manager, now = view.usage.manager, view.now
    pods = [worker.pod for worker in manager.workers.values()]
    runs = [run for pod in pods for container in pod.containers.values() for run in container.runs]
    running = sum(run.finished_at > now for run in runs)
    page.add("kubelet_node_name", 1, f'node="{manager.host.machine.name}"')
    page.add("kubelet_running_pods", sum(pod.sandbox_ready(now) for pod in pods))
    page.add("kubelet_running_containers", len(runs) - running, 'container_state="exited"')
    page.add("kubelet_running_containers", running, 'container_state="running"')
    page.add("kubelet_pleg_last_seen_seconds", int(manager.host.last_relist()))
    for signal, count in view.activity.evictions.items():
        page.add("kubelet_evictions", count, f'eviction_signal="{signal}"')


def _add_volumes(page: Exposition, view: KubeletView) -> None:
    volumes = Counter(
        (plugin_of(volume), state)
        for pod, mounted in view.activity.pods()
        for volume in pod.spec.volumes
        for state in (("actual", "desired") if mounted else ("desired",))
    )
    for (plugin, state), count in volumes.items():
        labels = f'plugin_name="kubernetes.io/{plugin}",state="{state}_state_of_world"'
        page.add("volume_manager_total_volumes", count, labels)
    for (namespace, claim), size in view.claim_sizes.items():
        stats = model.claim_stats(namespace, claim, size)
        for name, field in _VOLUME_STATS.items():
            page.add(name, stats[field], f'namespace="{namespace}",persistentvolumeclaim="{claim}"')


def _add_operations(page: Exposition, activity: Activity) -> None:
    series: defaultdict[tuple[str, tuple[str, ...]], dict[float, int]] = defaultdict(dict)
    series["pod start", ()] = {}  # there from the start, so that a rate shows the first pod
    for (kind, names, seconds), count in activity.operations().items():
        series[kind, names][seconds] = count
    for (kind, names), counts in series.items():
        name, template = _HISTOGRAMS[kind]
        page.histogram(name, counts, labels := template.format(*names))
        if kind == "runtime":
            page.add("kubelet_runtime_operations_total", sum(counts.values()), labels)
    if activity.failed_pulls:
        page.add("kubelet_runtime_operations_errors_total", activity.failed_pulls, 'operation_type="pull_image"')


def _add_requests(page: Exposition, requests: ClientMeter) -> None:
    host = f'host="{escaped(requests.host)}"'
    for (method, code), count in requests.answers.items():
        page.add("rest_client_requests_total", count, f'code="{code or "<error>"}",{host},method="{method}"')
    for method, total in requests.seconds.items():
        counts = {bound: count for (verb, bound), count in requests.durations.items() if verb == method}
        page.histogram("rest_client_request_duration_seconds", counts, f'{host},verb="{method}"', total)


def _add_process(page: Exposition, view: KubeletView) -> None:
    usage, activity, info = view.usage, view.activity, view.node_info
    age, memory = activity.uptime, usage.system_use("memory") * model.KUBELET_MEMORY_SHARE
    page.add("process_start_time_seconds", round(activity.started_at, 2))
    page.add("process_cpu_seconds_total", round(age * usage.system_use("cpu") * model.KUBELET_CPU_SHARE, 2))
    page.add("process_resident_memory_bytes", int(memory))
    page.add("go_memstats_alloc_bytes", int(memory * model.HEAP_SHARE))
    page.add("go_goroutines", model.GOROUTINES + model.GOROUTINES_PER_POD * len(usage.manager.workers))
    page.add("go_threads", model.THREADS)
    left = int(model.CERTIFICATE_SECONDS - age % model.ROTATION_SECONDS)
    page.add("kubelet_certificate_manager_client_ttl_seconds", left)
    page.add("kubelet_certificate_manager_server_ttl_seconds", left)
    page.add("kubelet_certificate_manager_client_expiration_renew_errors", 0)
    page.add("kubelet_server_expiration_renew_errors", 0)
    major, minor = usage.manager.host.machine.kubelet_minor
    version, platform = escaped(info["kubeletVersion"]), escaped(f"{info['operatingSystem']}/{info['architecture']}")
    build = f'compiler="gc",git_version="{version}",major="{major}",minor="{minor}",platform="{platform}"'
    page.add("kubernetes_build_info", 1, build)
