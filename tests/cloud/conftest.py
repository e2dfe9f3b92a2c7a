import pytest

from hollownode.sandbox import LocalControlPlane, SandboxOptions


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory):
    """Claims and volumes outlast their tests, and would wake the sidecars of every later fleet on a shared one."""
    with LocalControlPlane(SandboxOptions(audit_log=tmp_path_factory.mktemp("audit") / "audit.log")) as running:
        yield running
