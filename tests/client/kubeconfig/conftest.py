import os

import pytest

from hollownode.client import credentials
from hollownode.client.kubeconfig import user
from hollownode.sandbox.processes import reserve_port


@pytest.fixture(autouse=True)
def _no_ambient_cluster(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name.startswith(("KUBECONFIG", "KUBERNETES_SERVICE", "HOLLOWNODE_")):
            monkeypatch.delenv(name)


@pytest.fixture
def eager(monkeypatch):
    """Files are read again at once, rather than after a minute."""
    monkeypatch.setattr(user, "REREAD_SECONDS", 0)
    monkeypatch.setattr(credentials, "RETRY_SECONDS", 0)


@pytest.fixture(scope="module")
def tokens(kubectl):
    accounts = [{"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": name}} for name in ("ann", "bob")]
    kubectl("apply", "--validate=false", "-f", "-", stdin={"apiVersion": "v1", "kind": "List", "items": accounts})
    return {name: kubectl("create", "token", name).strip() for name in ("ann", "bob")}


@pytest.fixture(scope="module")
def nobody():
    """An address of ours where nothing listens."""
    with reserve_port() as holder:
        yield f"127.0.0.1:{holder.getsockname()[1]}"
