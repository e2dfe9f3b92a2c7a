import pytest

from hollownode.sandbox import LocalControlPlane, SandboxOptions
from tests.support import Kubectl, forget_audit_entries


@pytest.fixture(scope="session")
def shared_sandbox(tmp_path_factory):
    with LocalControlPlane(SandboxOptions(audit_log=tmp_path_factory.mktemp("audit") / "audit.log")) as running:
        yield running


@pytest.fixture(scope="module")
def sandbox(shared_sandbox):
    """One control plane for the whole run. Tests that stop or reconfigure it start their own."""
    forget_audit_entries(shared_sandbox)  # which modules ran before this one differs from run to run
    return shared_sandbox


@pytest.fixture(scope="module")
def kubectl(sandbox):
    """Also for a module's own `sandbox`."""
    return Kubectl(sandbox)


def pytest_collection_modifyitems(items):
    """The slowest go first, or the last of them would run with nothing beside it."""
    slow = ["outages", "fleet", "server", "profile"]
    items.sort(key=lambda item: slow.index(folder) if (folder := item.path.parent.name) in slow else len(slow))
