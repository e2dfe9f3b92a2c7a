"""The apiserver is killed, and comes back a minute later."""

import time

import pytest

from hollownode.sandbox import LocalControlPlane
from tests.outages.scene import STATUS_TICK, WATCH_BACKOFF, Scene


@pytest.mark.timeout(420)
@pytest.mark.control_plane
def test_apiserver_killed_and_back_after_a_minute():
    with LocalControlPlane() as sandbox, Scene(sandbox, "killed", nodes=3) as scene:
        scene.start_jobs()
        sandbox.stop_apiserver()
        time.sleep(60)
        sandbox.start_apiserver()
        scene.change_pods()
        # A watch backs off, learns that the new apiserver's cache starts later, and backs off again before it lists.
        scene.recovers(2 * WATCH_BACKOFF + STATUS_TICK)
        assert "Requests failed" in scene.fleet.log
