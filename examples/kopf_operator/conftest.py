import logging
from pathlib import Path

import kopf
import pytest
from kopf.testing import KopfRunner
from kubernetes import client, config


@pytest.fixture
def core(hollownode_cluster):
    with config.new_client_from_config(hollownode_cluster.kubeconfig) as api:
        yield client.CoreV1Api(api)


@pytest.fixture
def config_map(core):
    core.create_namespaced_config_map("default", {"metadata": {"name": "ready-nodes"}})
    yield
    core.delete_namespaced_config_map("ready-nodes", "default")


@pytest.fixture
def operator(core, config_map, caplog, monkeypatch):
    """Runs ready_nodes.py in a thread, logged in to the sandbox."""
    # Setting KUBECONFIG would not do: kopf prefers a pod's service account, and the kubernetes client reads the
    # variable when it is imported. A new registry has no login but the one below.
    registry, sandbox = kopf.OperatorRegistry(), core.api_client.configuration

    @kopf.on.login(registry=registry)
    def login(**_):
        client.Configuration.set_default(sandbox)  # for the operator's own requests
        return kopf.ConnectionInfo(
            server=sandbox.host,
            ca_path=sandbox.ssl_ca_cert,
            certificate_path=sandbox.cert_file,
            private_key_path=sandbox.key_file,
        )

    # kopf changes the root logger for good. These two put it back after the test.
    caplog.set_level(logging.INFO)
    monkeypatch.setattr(logging.root, "handlers", logging.root.handlers.copy())
    arguments = ["run", "--standalone", "--all-namespaces", str(Path(__file__).with_name("ready_nodes.py"))]
    with KopfRunner(arguments, registry=registry) as runner:
        yield runner
    client.Configuration.set_default(None)
