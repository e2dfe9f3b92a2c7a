import pytest

from hollownode.kube.paths import InvalidNameError, api_path, field_is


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
    assert api_path("/things/{}/status", name, b="x&y", a=0, c="") == f"/things/{segment}/status?a=0&b=x%26y"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("", "resource name may not be empty"),
        ("..", "invalid resource name \"..\": [may not be '..']"),
        ("../%2e", "invalid resource name \"../%2e\": [may not contain '/' may not contain '%']"),
    ],
)
def test_a_name_that_would_lead_elsewhere_is_refused_in_client_gos_words(name, message):
    with pytest.raises(InvalidNameError) as refusal:
        api_path("/things/{}", name)
    assert str(refusal.value) == message


def test_a_value_adds_no_term_to_a_field_selector():
    assert field_is("metadata.name", r"a\,type=b") == r"metadata.name=a\\\,type\=b"
