"""Credential plugins are run as kubectl runs them."""

import asyncio
import base64
import json
import os
import pty
from datetime import UTC, datetime, timedelta

import pytest

from hollownode.client.client import Client
from hollownode.client.errors import CredentialError
from hollownode.client.kubeconfig import load_config
from tests.client.kubeconfig.identity import becomes, kubectl_user, stays, user_of, whoami
from tests.relay import Relay, kubeconfig


class Plugin:
    """A credential plugin beside its kubeconfig. It prints what the test last gave it, and counts its runs."""

    def __init__(self, sandbox, folder, version="v1"):
        self._folder, self._version = folder, f"client.authentication.k8s.io/{version}"
        (folder / "plugin").write_text(
            '#!/bin/sh\necho >> "$RUNS"\necho "$KUBERNETES_EXEC_INFO" > "$RUNS.info"\ncat "$1"\n'
        )
        (folder / "plugin").chmod(0o700)
        self.spec = {"apiVersion": self._version, "command": "./plugin", "args": [str(folder / "answer")]}
        self.spec["env"] = [{"name": "RUNS", "value": str(folder / "runs")}]
        self.kubeconfig = str(kubeconfig(sandbox, folder / "config", user={"exec": self.spec}))

    def gives(self, seconds=None, **status):
        if seconds:
            status["expirationTimestamp"] = f"{datetime.now(UTC) + timedelta(seconds=seconds):%FT%TZ}"
        answer = {"apiVersion": self._version, "kind": "ExecCredential", "status": status}
        (self._folder / "answer").write_text(json.dumps(answer))

    @property
    def told(self):
        return json.loads((self._folder / "runs.info").read_text())

    @property
    def runs(self):
        return len((self._folder / "runs").read_text())


async def test_a_plugin_runs_once_for_all_clients_and_again_before_expiry(sandbox, tokens, tmp_path):
    plugin = Plugin(sandbox, tmp_path)
    plugin.gives(2, token=tokens["ann"])
    config = load_config(plugin.kubeconfig)
    async with Client(config) as one, Client(config) as other:
        assert await asyncio.gather(user_of(one), user_of(other)) == ["ann", "ann"]
        pair = sandbox.authority.issue("carl")
        plugin.gives(200, clientCertificateData=pair.certificate.decode(), clientKeyData=pair.key.decode())
        await becomes(one, "carl")
        await stays(other, "carl")
    assert plugin.runs == 2


async def test_a_rejected_credential_is_fetched_again(sandbox, tokens, tmp_path, eager):
    plugin = Plugin(sandbox, tmp_path)
    plugin.gives(token="revoked")
    config = load_config(plugin.kubeconfig)
    await config.credentials.get()
    plugin.gives(token=tokens["bob"])
    async with Client(config) as client:
        assert await user_of(client) == "bob"


async def test_a_failing_plugin_is_an_error_and_not_an_anonymous_user(sandbox, tmp_path):
    plugin = Plugin(sandbox, tmp_path)
    with pytest.raises(CredentialError, match=r"plugin \./plugin failed .*No such file"):
        await whoami(plugin.kubeconfig)
    plugin.gives()
    with pytest.raises(CredentialError, match="no token and no certificate"):
        await whoami(plugin.kubeconfig)
    absent = {**plugin.spec, "command": "./absent", "installHint": "Ask\nyour admin"}
    with pytest.raises(CredentialError, match="absent was not found; Ask your admin"):
        await whoami(kubeconfig(sandbox, tmp_path / "config", user={"exec": absent}))


@pytest.mark.parametrize("version", ["v1", "v1beta1"])
async def test_a_plugin_is_told_what_kubectl_tells_it(sandbox, tokens, tmp_path, version):
    plugin = Plugin(sandbox, tmp_path, version)
    plugin.gives(token=tokens["ann"])
    extension = {"name": "client.authentication.k8s.io/exec", "extension": {"audience": "a", "tries": 3}}
    with Relay(sandbox, "http") as proxy:
        cluster = {"tls_server_name": "kubernetes", "proxy_url": f"http://{proxy.address}", "disable_compression": True}
        path = kubeconfig(
            sandbox,
            tmp_path / "config",
            user={"exec": plugin.spec | {"provideClusterInfo": True, "interactiveMode": "Never"}},
            certificate_authority=str(sandbox.directory / "ca.crt"),
            certificate_authority_data=None,
            **({"extensions": [extension], **cluster} if version == "v1" else {}),
        )
        assert kubectl_user(sandbox, path) == "ann"
        told_by_kubectl = plugin.told
        assert await whoami(path) == "ann"
    assert (plugin.runs, plugin.told) == (2, told_by_kubectl)
    assert (
        base64.b64decode(plugin.told["spec"]["cluster"]["certificate-authority-data"])
        == sandbox.authority.pair.certificate
    )


@pytest.fixture
def terminal():
    """Standard input is a terminal, on which someone has typed a line for kubectl and one for us."""
    (keyboard, screen), original = pty.openpty(), os.dup(0)
    os.write(keyboard, b"typed\ntyped\n")
    os.dup2(screen, 0)
    yield screen
    os.dup2(original, 0)
    for descriptor in (keyboard, screen, original):
        os.close(descriptor)


@pytest.mark.parametrize(("mode", "interactive"), [("Never", False), ("IfAvailable", True), ("Always", True)])
async def test_only_an_interactive_plugin_gets_the_terminal(sandbox, tokens, tmp_path, terminal, mode, interactive):
    plugin = Plugin(sandbox, tmp_path)
    plugin.gives(token=tokens["ann"])
    script = 'read line; echo "$line" >> "$RUNS.heard"; exec "$0" "$@"'
    spec = {"command": "sh", "args": ["-c", script, str(tmp_path / "plugin"), *plugin.spec["args"]]}
    path = kubeconfig(sandbox, tmp_path / "config", user={"exec": plugin.spec | spec | {"interactiveMode": mode}})
    assert kubectl_user(sandbox, path, stdin=terminal) == await whoami(path) == "ann"
    assert plugin.told["spec"] == {"interactive": interactive}
    assert (tmp_path / "runs.heard").read_text() == ("typed\n" if interactive else "\n") * 2


async def test_a_plugin_that_asks_for_a_terminal_may_do_without(sandbox, tokens, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "isatty", lambda _: False)
    plugin = Plugin(sandbox, tmp_path)
    path = kubeconfig(sandbox, tmp_path / "config", user={"exec": plugin.spec | {"interactiveMode": "Always"}})
    with pytest.raises(CredentialError, match="interactiveMode is Always, so run in a terminal"):
        await whoami(path)
    plugin.gives(token=tokens["ann"])
    assert (await whoami(path), plugin.told["spec"]) == ("ann", {"interactive": False})


@pytest.mark.parametrize(
    ("answer", "sentence"),
    [
        ("hunter2", "printed no ExecCredential"),
        ("[" * 5000, "printed no ExecCredential"),
        ('{"apiVersion": "v0", "status": {"token": "hunter2"}}', "not of the kubeconfig's apiVersion"),
    ],
    ids=["a bare token", "deep", "another version"],
)
async def test_a_wrong_answer_is_not_quoted(sandbox, tmp_path, answer, sentence):
    plugin = Plugin(sandbox, tmp_path)
    (tmp_path / "answer").write_text(answer)
    with pytest.raises(CredentialError, match=sentence) as failure:
        await whoami(plugin.kubeconfig)
    assert "hunter2" not in str(failure.value)
