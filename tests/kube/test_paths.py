import pytest

from hollownode.kube.paths import InvalidNameError, field_is
from hollownode.kube.resources import NODE_LEASES, NODES, PODS


@pytest.mark.parametrize(
    ("name", "segment"),
    [
        ("web-0.a", "web-0.a"),
        ("system:node:a", "system:node:a"),
        ("a?watch=true", "a%3Fwatch=true"),
        ("a#b c\r\n", "a%23b%20c%0D%0A"),
        ("{}é", "%7B%7D%C3%A9"),
    ],
)
def test_a_name_stays_one_segment(name, segment):
    assert NODES.named(name, "status", b="x&y", a=0, c="") == f"/api/v1/nodes/{segment}/status?a=0&b=x%26y"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("", "resource name may not be empty"),
        ("..", "invalid resource name \"..\": [may not be '..']"),
        ("../%2e", "invalid resource name \"../%2e\": [may not contain '/' may not contain '%']"),
    ],
)
def test_a_name_that_would_lead_elsewhere_is_refused_in_client_gos_words(name, message):
    for use in (PODS.named, PODS.within):
        with pytest.raises(InvalidNameError) as refusal:
            use(name)
        assert str(refusal.value) == message


def test_the_core_group_has_its_own_root_and_no_suffix():
    assert (PODS.collection(), PODS.qualified_name) == ("/api/v1/pods", "pods")
    assert NODE_LEASES.collection() == "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"
    assert NODE_LEASES.qualified_name == "leases.coordination.k8s.io"


def test_a_value_adds_no_term_to_a_field_selector():
    assert field_is("metadata.name", r"a\,type=b") == r"metadata.name=a\\\,type\=b"
