import time
from collections import Counter

import pytest
from kubernetes import client, config

WORKER = {"name": "worker", "image": "nginx", "resources": {"requests": {"cpu": "1"}}}
DEPLOYMENT = {
    "metadata": {"name": "workers"},
    "spec": {
        "replicas": 7,
        "selector": {"matchLabels": {"app": "workers"}},
        "template": {"metadata": {"labels": {"app": "workers"}}, "spec": {"containers": [WORKER]}},
    },
}


@pytest.mark.hollownode("eks", nodes=6, instance_type="m5.xlarge")
def test_one_node_is_filled_before_the_next_is_used(workers):
    wait_for(lambda: [pod.status.phase for pod in workers()], ["Running"] * 7)

    # An m5.xlarge has four CPUs, but EKS reserves a little, so three workers fit.
    # The default scheduler would use all six nodes.
    pods_per_node = Counter(pod.spec.node_name for pod in workers())
    assert sorted(pods_per_node.values()) == [1, 3, 3]


@pytest.fixture
def workers(hollownode_cluster, hollownode_fleet):
    """Creates the Deployment, and gives a function that lists its pods."""
    with config.new_client_from_config(hollownode_cluster.kubeconfig) as api:
        apps, core = client.AppsV1Api(api), client.CoreV1Api(api)

        def pods():
            return core.list_namespaced_pod("default", label_selector="app=workers").items

        apps.create_namespaced_deployment("default", DEPLOYMENT)
        yield pods
        apps.delete_namespaced_deployment("workers", "default")
        wait_for(pods, [])  # while the nodes are still there to stop them


def wait_for(read, expected, seconds=120):
    deadline = time.monotonic() + seconds
    while (found := read()) != expected and time.monotonic() < deadline:
        time.sleep(0.2)
    assert found == expected
