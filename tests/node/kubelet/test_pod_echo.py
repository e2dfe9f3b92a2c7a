"""A pod that the watch brings during our own write is held back, as it may be that write's echo. No other is lost."""

import asyncio
from types import SimpleNamespace

import pytest

from hollownode.client import protobuf
from hollownode.node.kubelet.pod_status import TrackedPod
from hollownode.node.kubelet.pods import ECHO_SECONDS, PodDriver
from hollownode.node.shared.turns import Turns

pytestmark = pytest.mark.looptime


class Patching(PodDriver):
    """Has one pod, whose status is being written, and notes which versions it would decode."""

    def __init__(self, tasks):
        context = SimpleNamespace(crashes=None, jobs=None, turns=Turns())
        super().__init__(None, tasks, SimpleNamespace(after_patch=None), None, None, None, None, None, context)
        self._tracked["uid"] = TrackedPod(None, patching=True)
        self.decoded = []

    def watch_brings(self, version, deleted=False):
        pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"uid": "uid", "resourceVersion": version}}
        self.update(protobuf.unwrap(protobuf.encode(pod)), deleted)

    def answer_brings(self, version):
        self._tracked["uid"].patching, self._tracked["uid"].echoes = False, (version,)
        if self.writer.after_patch:
            self.writer.after_patch()

    def _read(self):
        self.decoded += [item.metadata.resourceVersion for item, _ in self._inbox]
        self._inbox.clear()


@pytest.mark.parametrize(("ours", "decoded"), [("7", []), ("8", ["7"])])
async def test_the_answer_tells_an_echo_from_anothers_change(tasks, ours, decoded):
    driver = Patching(tasks)
    driver.watch_brings("7")
    driver.answer_brings(ours)
    assert driver.decoded == decoded
    await asyncio.sleep(2 * ECHO_SECONDS)
    assert driver.decoded == decoded


async def test_a_slow_answer_holds_nothing_for_long(tasks):
    driver = Patching(tasks)
    driver.watch_brings("7")
    await asyncio.sleep(2 * ECHO_SECONDS)
    assert driver.decoded == ["7"]


async def test_a_deletion_is_not_held_and_does_not_overtake(tasks):
    driver = Patching(tasks)
    driver.watch_brings("7")
    driver.watch_brings("8", deleted=True)
    assert driver.decoded == ["7", "8"]
