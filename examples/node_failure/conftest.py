import pytest

import hollownode


@pytest.fixture(scope="session")
def hollownode_cluster():
    # With its usual timers, Kubernetes waits for almost six minutes before it replaces a lost node's pods.
    with hollownode.Sandbox(fast_timers=True) as sandbox:
        yield sandbox
