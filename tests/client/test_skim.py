import json
from random import Random

import pytest

from hollownode.client import protobuf
from hollownode.client.errors import TransportError
from hollownode.client.skim import INITIAL_EVENTS_END, Skimmed, WatchSkimmer, skim_list
from hollownode.kube.errors import StatusError
from tests.virtual import empty_list, encoded, watch_event


def json_event(change, version, annotations=()):
    """With other resourceVersions before and after the real one."""
    decoy = {"resourceVersion": "decoy"}
    metadata = {"annotations": {**decoy, **dict(annotations)}, "resourceVersion": str(version)}
    body = {"data": {"metadata": decoy, "text": "a\nb"}, "metadata": metadata, "spec": {"ref": decoy}}
    return json.dumps({"type": change, "object": body}).encode() + b"\n"


def protobuf_event(change, version, annotations=()):
    return watch_event(change, encoded("Node", version=version, annotations=annotations))


@pytest.fixture(params=[json_event, protobuf_event])
def event(request):
    return request.param


@pytest.mark.parametrize("seed", range(10))
def test_however_a_stream_is_cut_the_version_is_that_of_its_last_whole_event(event, seed):
    random, skimmer, events = Random(seed), WatchSkimmer(), [event("MODIFIED", number) for number in range(1, 30)]
    stream, ends = b"".join(events), [len(b"".join(events[:count])) for count in range(1, 30)]
    fed = version = 0
    while fed < len(stream):
        size = random.choice([0, 1, 3, 50, 700])
        if skimmed := skimmer.feed(stream[fed : fed + size], False):
            version = int(skimmed.version)
        fed += size
        assert version == sum(end <= fed for end in ends)


def test_the_end_of_a_streaming_list_is_found_among_other_events(event):
    end = {INITIAL_EVENTS_END: "true"}
    skimmer = WatchSkimmer()
    assert skimmer.feed(event("ADDED", 5, end) + event("BOOKMARK", 6), True) == Skimmed("6", False)
    assert skimmer.feed(event("BOOKMARK", 7, end) + event("ADDED", 8), True) == Skimmed("8", True)


def test_an_error_event_is_raised():
    status = {"apiVersion": "v1", "kind": "Status", "code": 410, "message": "too old"}
    as_json = json.dumps({"type": "ERROR", "object": status | {"metadata": {}}}).encode() + b"\n"
    for stream in (as_json, watch_event("ERROR", protobuf.encode(status))):
        with pytest.raises(StatusError, match="too old") as caught:
            WatchSkimmer().feed(stream, False)
        assert caught.value.code == 410


def test_a_list_gives_its_position_and_no_items():
    page = {"items": [{"metadata": {"resourceVersion": "1"}}], "metadata": {"resourceVersion": "9", "continue": "more"}}
    assert skim_list(json.dumps(page).encode()) == ([], "9", "more")
    assert skim_list(empty_list(9)) == ([], "9", "")


@pytest.mark.parametrize("stream", [b"{nonsense}\n", b'{"type": 1}\n', b"<html>", b"{" + bytes(17 << 20)], ids=len)
def test_what_is_no_watch_is_an_error_of_the_transport(stream):
    with pytest.raises(TransportError):
        WatchSkimmer().feed(stream, False)
