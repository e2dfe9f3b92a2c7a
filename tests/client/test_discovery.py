import json

import pytest

from hollownode.client.client import Client
from hollownode.client.discovery import Discovery
from hollownode.client.kubeconfig import load_config


@pytest.mark.parametrize(
    ("name", "version", "found"),
    [
        ("events", None, ("v1", "events", "Event", True, True)),
        ("events.events.k8s.io", None, ("events.k8s.io/v1", "events", "Event", True, True)),
        ("no", None, ("v1", "nodes", "Node", False, True)),
        ("hpa", None, ("autoscaling/v2", "horizontalpodautoscalers", "HorizontalPodAutoscaler", True, True)),
        ("hpa", "v1", ("autoscaling/v1", "horizontalpodautoscalers", "HorizontalPodAutoscaler", True, True)),
        ("tokenreview", None, ("authentication.k8s.io/v1", "tokenreviews", "TokenReview", False, False)),
        ("pods", "v2", None),
    ],
)
async def test_a_name_means_what_it_does_to_kubectl(sandbox, name, version, found):
    async with Client(load_config(str(sandbox.kubeconfig))) as client:
        served = await Discovery(client).find(name, version)
    assert (served and (served.resource.api_version, served.resource.plural, *served[1:4])) == found


async def test_a_resource_with_only_subresources_is_read_as_a_custom_metrics_api_lists_it(wire, wired_client):
    pods = {"resource": "pods", "scope": "Namespaced", "verbs": None, "subresources": [{"subresource": "requests"}]}
    group = {"metadata": {"name": "custom.metrics.k8s.io"}, "versions": [{"version": "v1beta1", "resources": [pods]}]}
    wire.usual = json.dumps({"items": [group]}).encode()
    served = await Discovery(wired_client).find("pods.custom.metrics.k8s.io")
    assert (served.stored, served.subresources) == (False, {"requests"})
