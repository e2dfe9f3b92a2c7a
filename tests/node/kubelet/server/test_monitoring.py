"""`--kubelet-address` with a range, and a Prometheus that scrapes it as kube-prometheus does."""

import os
import socket
from ipaddress import ip_address, ip_network

import pytest

from tests.node.kubelet.server.pods import create, pod
from tests.node.kubelet.server.prometheus import prometheus
from tests.support import FleetProcess, eventually, hollownode

NS = "monitoring"
# The port is fixed, so each process that runs these tests has addresses of its own.
RANGE, OTHER = ip_network((0x7F400000 + (os.getpid() % 2**14 << 8), 24)).subnets()
PATHS = "/metrics", "/metrics/cadvisor", "/metrics/probes", "/metrics/resource", "/metrics/slis"

# What kube-prometheus' dashboards and rules read, with the labels that they select on or group by.
WEB = f'namespace="{NS}",pod="web"'
READ = {
    "/metrics": [
        'kubelet_node_name{node!=""}',
        "kubelet_running_pods",
        'kubelet_running_containers{container_state="running"}',
        *(f'volume_manager_total_volumes{{state="{state}_state_of_world"}}' for state in ("actual", "desired")),
        'kubelet_runtime_operations_total{operation_type!=""}',
        'kubelet_runtime_operations_errors_total{operation_type!=""}',
        *(
            f'kubelet_{what}_duration_seconds_bucket{{operation_type!=""}}'
            for what in ("runtime_operations", "pod_worker", "cgroup_manager")
        ),
        *(f"kubelet_{what}_seconds_bucket" for what in ("pod_start_duration", "pleg_relist_duration")),
        "kubelet_pleg_relist_interval_seconds_bucket",
        'storage_operation_duration_seconds_bucket{operation_name!="",volume_plugin!=""}',
        *(
            f'kubelet_volume_stats_{what}{{namespace="{NS}",persistentvolumeclaim="data"}}'
            for what in ("available_bytes", "capacity_bytes", "used_bytes", "inodes", "inodes_free", "inodes_used")
        ),
        'rest_client_requests_total{code=~"2.."}',
        'rest_client_request_duration_seconds_bucket{verb="PATCH"}',
        *(f"kubelet_certificate_manager_{side}_ttl_seconds" for side in ("client", "server")),
        *(f"kubelet_{side}_expiration_renew_errors" for side in ("certificate_manager_client", "server")),
        'kubernetes_build_info{git_version=~"v1.+"}',
        "process_cpu_seconds_total",
        "process_resident_memory_bytes",
        "go_goroutines",
    ],
    "/metrics/cadvisor": [
        *(
            f'container_{what}{{{WEB},container="app",image!=""}}'
            for what in ("cpu_usage_seconds_total", "cpu_cfs_periods_total", "cpu_cfs_throttled_periods_total")
        ),
        *(f'container_memory_{what}{{{WEB},image!=""}}' for what in ("working_set_bytes", "rss", "cache", "swap")),
        *(
            f'container_fs_{way}{unit}_total{{{WEB},container="app",device=~"/dev/sd.+"}}'
            for way in ("reads", "writes")
            for unit in ("", "_bytes")
        ),
        *(
            f"container_network_{way}_{what}_total{{{WEB}}}"
            for way in ("receive", "transmit")
            for what in ("bytes", "packets", "packets_dropped")
        ),
        "machine_cpu_cores",
    ],
    "/metrics/probes": [f'prober_probe_total{{{WEB},container="app",probe_type="Liveness",result="successful"}}'],
    "/metrics/slis": ['kubernetes_healthcheck{name="syncloop"}'],
}


def addresses(fleet):
    return {node["metadata"]["name"]: node["status"]["addresses"] for node in fleet.nodes()}


def volume_and_claim():
    spec = {"accessModes": ["ReadWriteOnce"], "storageClassName": NS}
    volume = spec | {"capacity": {"storage": "5Gi"}, "hostPath": {"path": "/data"}}
    claim = spec | {"resources": {"requests": {"storage": "5Gi"}}, "volumeName": NS}
    return [
        {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": NS}, "spec": volume},
        {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "data"}, "spec": claim},
    ]


def test_prometheus_finds_all_that_kube_prometheus_reads_on_port_10250(sandbox, kubectl, tmp_path):
    with FleetProcess(sandbox, "monitored", "--kubelet-address", RANGE) as fleet:
        volumes = [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]
        web = pod("web", fleet, fleet.names[0], {"limits": {"cpu": "1"}}, spec={"volumes": volumes}, cpu_usage="2")
        web["spec"]["containers"][0] |= {
            "volumeMounts": [{"name": "data", "mountPath": "/data"}],
            "livenessProbe": {"tcpSocket": {"port": 80}, "periodSeconds": 1},
        }
        create(kubectl, NS, *volume_and_claim(), web, pod("unpulled", fleet, image="registry.invalid/app:1"))
        kubectl("create", "clusterrole", NS, "--verb=get", "--resource=nodes/metrics")
        kubectl("create", "clusterrolebinding", NS, f"--clusterrole={NS}", f"--serviceaccount={NS}:default")
        (tmp_path / "token").write_text(kubectl("create", "token", "default", "-n", NS))
        job = {
            "scheme": "https",
            "tls_config": {"ca_file": str(sandbox.directory / "ca.crt")},
            "authorization": {"credentials_file": str(tmp_path / "token")},
            "static_configs": [{"targets": [f"{one['address']}:10250" for (one,) in addresses(fleet).values()]}],
        }
        with prometheus(tmp_path, [job | {"job_name": path, "metrics_path": path} for path in PATHS], "1s") as query:
            eventually(lambda: query("sum(up)") == [2 * len(PATHS)], 120)

            def all_are_there():
                wanted = ((path, series) for path, listed in READ.items() for series in listed)
                assert [one for path, one in wanted if not query(f'{one} and on (job) up{{job="{path}"}}')] == []
                return True

            eventually(all_are_there)
            throttled = "container_cpu_cfs_throttled_periods_total / container_cpu_cfs_periods_total"
            assert eventually(lambda: query(f"{throttled} > 0")) == pytest.approx([1], 0.1)
            assert query("kubelet_volume_stats_capacity_bytes") == [5 * 2**30]
            assert query("sum(kubelet_pod_start_duration_seconds_count)") == [1]
            assert query('sum(rest_client_requests_total{method="POST",code="201"}) by (instance) > bool 3') == [1, 1]
            # The margins of its alerts.
            assert query("kubelet_volume_stats_available_bytes / kubelet_volume_stats_capacity_bytes > bool 0.15") == [
                1
            ]
            assert query('min({__name__=~"kubelet_certificate_manager_.*_ttl_seconds"}) > bool 7 * 86400') == [1]
            assert query("histogram_quantile(0.99, kubelet_pleg_relist_duration_seconds_bucket) < bool 10") == [1, 1]
        assert "starting app" in kubectl("logs", "-n", NS, "web")


def test_a_node_keeps_its_address_whichever_process_runs_it(sandbox, kubectl):
    def answering(fleet):
        found = addresses(fleet)
        assert len(found) == 3 and all(len(listed) == 1 for listed in found.values())
        for (one,) in found.values():
            assert one["type"] == "InternalIP" and ip_address(one["address"]) in RANGE
            with socket.socket() as caller:
                assert caller.connect_ex((one["address"], 10250)) == 0
        return found

    node = {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "foundling", "labels": {"ranged": "yes"}}}
    kubectl("create", "-f", "-", stdin=node)
    flags = "--kubelet-address", RANGE, "--adopt", "ranged=yes"
    with FleetProcess(sandbox, "ranged", *flags, "--workers", 2, "--keep") as first:
        before = eventually(lambda: all("addresses" in one["status"] for one in first.nodes()) and answering(first))
    assert len({one["address"] for (one,) in before.values()}) == 3
    with FleetProcess(sandbox, "ranged", *flags) as second:
        assert eventually(lambda: answering(second)) == before
    kubectl("delete", "node", "foundling")


def test_a_range_that_cannot_be_served_is_refused_before_any_node_registers(sandbox, kubectl):
    def refusal(network):
        flags = "--fleet", "never", "--profile", "minimal", "--nodes", 1, "--duration", "30s"
        done = hollownode("--kubeconfig", sandbox.kubeconfig, *flags, "--kubelet-address", network)
        assert done.returncode == 1 and not kubectl("get", "nodes", "-l", "hollownode.io/fleet=never", "-o", "name")
        return done.stderr

    assert "this machine must hold the whole range" in refusal("192.0.2.0/24")
    with socket.create_server((str(OTHER[2]), 10250)):
        assert f"on {OTHER[2]} (Address already in use); stop the kubelet or fleet" in refusal(f"{OTHER[0]}/30")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("127.1.0.0/29 --nodes 6", "has addresses for 5 of 6 nodes"),
        ("127.1.0.0/29 --nodes 3 --first-index 3", "has addresses for 5 of 6 nodes"),
        ("127.1.0.0/24 --node-network 10.0.0.0/16", "leave out --node-network"),
        ("::1/128", "or an IPv4 range"),
        ("0.0.0.0/0", "or an IPv4 range"),
    ],
)
def test_a_mistaken_range_is_refused_before_a_cluster_is_asked(tmp_path, flags, message):
    done = hollownode("--kubeconfig", tmp_path / "none", "--profile", "minimal", "--kubelet-address", *flags.split())
    assert done.returncode == 2 and message in done.stderr
