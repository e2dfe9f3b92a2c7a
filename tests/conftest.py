import pytest

from hollownode.sandbox import Sandbox, SandboxOptions
from tests.support import Kubectl


@pytest.fixture(scope="session")
def sandbox(tmp_path_factory):
    """One control plane for the whole run. Tests that stop or reconfigure it start their own."""
    with Sandbox(SandboxOptions(audit_log=tmp_path_factory.mktemp("audit") / "audit.log")) as running:
        yield running


@pytest.fixture(scope="session")
def kubectl(sandbox):
    return Kubectl(sandbox)
