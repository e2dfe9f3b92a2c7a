import asyncio
import random
import time
from types import SimpleNamespace

import pytest

from hollownode.client.client import Client
from hollownode.client.kubeconfig import load_config
from hollownode.sandbox import LocalControlPlane, SandboxOptions
from hollownode.tasks import Tasks
from tests.support import Kubectl, clear
from tests.virtual import Wire

# These start first, or the last of them would run with nothing beside it.
SLOW_FOLDERS = ["outages", "scenario", "sandbox", "cloud", "node", "fleet", "docs", "profile", "measure"]


def pytest_configure(config):
    config.addinivalue_line("markers", "control_plane: needs a real control plane, so `make quick` leaves it out")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    def rank(item):
        folder = item.path.relative_to(item.config.rootpath / "tests").parts[0]
        return SLOW_FOLDERS.index(folder) if folder in SLOW_FOLDERS else len(SLOW_FOLDERS)

    items.sort(key=rank)
    for item in items:
        if "sandbox" in item.fixturenames:  # a test that starts its own control plane must be marked by hand
            item.add_marker("control_plane")


@pytest.fixture(scope="session")
def shared_sandbox(tmp_path_factory):
    with LocalControlPlane(SandboxOptions(audit_log=tmp_path_factory.mktemp("audit") / "audit.log")) as running:
        yield running


@pytest.fixture(scope="module")
def sandbox(shared_sandbox):
    """Shared by a whole process, and cleared for each module. Tests that stop or reconfigure it start their own."""
    clear(shared_sandbox)
    return shared_sandbox


@pytest.fixture(scope="module")
def kubectl(sandbox):
    """Also for a module's own `sandbox`."""
    return Kubectl(sandbox)


@pytest.fixture
async def virtual_clocks(monkeypatch):
    """The looptime plugin moves only the event loop's clock. Our loops read the other two, and draw jitter."""
    loop, state = asyncio.get_running_loop(), random.getstate()
    # While fixtures are set up and torn down, the loop itself goes by the real clock.
    monkeypatch.setattr(asyncio.base_events, "time", SimpleNamespace(monotonic=time.monotonic))
    monkeypatch.setattr(time, "monotonic", lambda: 1000 + loop.time())
    monkeypatch.setattr(time, "time", lambda: 1_800_000_000 + loop.time())
    random.seed(1)
    yield
    random.setstate(state)


@pytest.fixture
def wire():
    return Wire()


@pytest.fixture
def wired_client(wire, tmp_path):
    """A client whose requests go to `wire`."""
    (tmp_path / "config").write_text(
        "{current-context: a, contexts: [{name: a, context: {cluster: a}}],"
        " clusters: [{name: a, cluster: {server: 'http://127.0.0.1:1'}}]}"
    )
    client = Client(load_config(str(tmp_path / "config")), use_protobuf=True)
    client._pool = wire
    return client


@pytest.fixture
async def tasks():
    crashes = []
    async with Tasks("the test", crashes.append) as running:
        yield running
    assert crashes == []
