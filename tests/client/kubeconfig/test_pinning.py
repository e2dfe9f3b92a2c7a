"""The cluster and the user are chosen once. No other process and no later reload chooses again."""

import os
import pickle
import subprocess
import sys

import pytest
from kubernetes.config import incluster_config
from yarl import URL

from hollownode.client.client import Client
from hollownode.client.kubeconfig import PinnedCluster, load_config
from hollownode.kube.errors import StatusError
from tests.client.kubeconfig.identity import becomes, user_of
from tests.relay import kubeconfig

WORKER = """
import asyncio, pickle, sys
from tests.client.kubeconfig.identity import user_with
print(asyncio.run(user_with(pickle.load(sys.stdin.buffer).load())))
"""


def user_in_another_process(config, root, **env):
    command, env = [sys.executable, "-c", WORKER], os.environ | env | {"PYTHONPATH": str(root)}
    return subprocess.check_output(command, input=pickle.dumps(config.pinned), env=env, cwd="/").decode().strip()


def test_another_process_gets_the_same_cluster(sandbox, tokens, tmp_path, monkeypatch, nobody, pytestconfig):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ca").write_bytes(sandbox.authority.pair.certificate)
    trust = {"certificate_authority": "ca", "certificate_authority_data": None}
    path = kubeconfig(sandbox, tmp_path / "config", user={"tokenFile": "token"}, **trust)
    config = load_config("config")
    kubeconfig(sandbox, path, name="other", server=f"https://{nobody}", user={"token": tokens["bob"]})
    (tmp_path / "ca").unlink()
    (tmp_path / "token").write_text(tokens["ann"])
    assert user_in_another_process(config, pytestconfig.rootpath, KUBECONFIG=str(path)) == "ann"


def test_a_copy_is_equal_whatever_the_environment_has_become(sandbox, tmp_path, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "http://me:hunter2@first.example:3128")
    user = {"token": "hunter2", "as": "eve"}
    config = load_config(str(kubeconfig(sandbox, tmp_path / "config", server="https://api.example", user=user)))
    monkeypatch.setenv("HTTPS_PROXY", "http://second.example:3128")
    (tmp_path / "config").unlink()
    copy = pickle.loads(pickle.dumps(config.pinned)).load()
    assert isinstance(config.pinned, PinnedCluster)
    assert copy == config
    assert (URL(copy.proxy).host, copy.sandbox) == ("first.example", sandbox.directory)
    assert "hunter2" not in repr(config.pinned) + repr(config)


async def test_in_cluster(sandbox, tokens, tmp_path, monkeypatch, eager):
    monkeypatch.setattr(incluster_config, "SERVICE_CERT_FILENAME", str(sandbox.directory / "ca.crt"))
    monkeypatch.setattr(incluster_config, "SERVICE_TOKEN_FILENAME", str(tmp_path / "token"))
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "127.0.0.1")
    monkeypatch.setenv("KUBERNETES_SERVICE_PORT", str(URL(sandbox.server).port))
    (tmp_path / "token").write_text(tokens["ann"])
    pinned = pickle.dumps(load_config().pinned)
    monkeypatch.delenv("KUBERNETES_SERVICE_HOST")
    kubeconfig(sandbox, tmp_path / ".kube/config")
    async with Client(pickle.loads(pinned).load()) as client:
        assert await user_of(client) == "ann"
        (tmp_path / "token").write_text(tokens["bob"])
        await becomes(client, "bob")


async def test_a_rejection_does_not_pick_up_another_user(sandbox, tokens, tmp_path, eager):
    config = load_config(str(kubeconfig(sandbox, tmp_path / "config", user={"token": "revoked"})))
    kubeconfig(sandbox, tmp_path / "config", user={"token": tokens["bob"]})
    async with Client(config) as client:
        with pytest.raises(StatusError, match="rejected the credentials"):
            await user_of(client)
