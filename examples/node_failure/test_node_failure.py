import time

import pytest
from kubernetes import client, config

DEPLOYMENT = {
    "metadata": {"name": "web"},
    "spec": {
        "replicas": 3,
        "selector": {"matchLabels": {"app": "web"}},
        "template": {
            "metadata": {"labels": {"app": "web"}},
            "spec": {"containers": [{"name": "web", "image": "nginx"}]},
        },
    },
}


@pytest.mark.hollownode("eks", nodes=3)
def test_the_pods_of_a_lost_node_are_replaced(hollownode_fleet, web):
    wait_for(lambda: sum(map(is_serving, web())), 3)
    lost = web()[0].spec.node_name

    with hollownode_fleet.fault("unreachable", nodes=[lost]):
        wait_for(lambda: sum(is_serving(pod) for pod in web() if pod.spec.node_name != lost), 3)

        # The old pods stay Terminating, since only their kubelet can confirm that they have stopped.
        stranded = [pod for pod in web() if pod.spec.node_name == lost]
        assert stranded
        assert all(pod.metadata.deletion_timestamp for pod in stranded)

    # The node is back, and confirms it.
    wait_for(lambda: {pod.metadata.name for pod in stranded} & {pod.metadata.name for pod in web()}, set())


@pytest.fixture
def web(hollownode_cluster, hollownode_fleet):
    """Creates the Deployment, and gives a function that lists its pods."""
    with config.new_client_from_config(hollownode_cluster.kubeconfig) as api:
        apps, core = client.AppsV1Api(api), client.CoreV1Api(api)

        def pods():
            return core.list_namespaced_pod("default", label_selector="app=web").items

        apps.create_namespaced_deployment("default", DEPLOYMENT)
        yield pods
        apps.delete_namespaced_deployment("web", "default")
        wait_for(pods, [])  # while the nodes are still there to stop them


def is_serving(pod):
    ready = any(one.type == "Ready" and one.status == "True" for one in pod.status.conditions or [])
    return ready and not pod.metadata.deletion_timestamp


def wait_for(read, expected, seconds=120):
    deadline = time.monotonic() + seconds
    while (found := read()) != expected and time.monotonic() < deadline:
        time.sleep(0.2)
    assert found == expected
