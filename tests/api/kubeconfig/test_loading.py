"""Credentials are found as kubectl finds them. The apiserver says who we turned out to be."""

import asyncio
import base64
import json
import os
import re
import subprocess
from datetime import UTC, datetime, timedelta

import pytest
import yaml
from kubernetes.config import incluster_config
from yarl import URL

from hollownode.api.client import Client
from hollownode.api.errors import CredentialError
from hollownode.api.kubeconfig import load_config
from hollownode.api.proxy import proxy_for
from hollownode.errors import HollownodeError, InputError
from hollownode.pki import Authority
from tests.api.kubeconfig.identity import ACCOUNT, becomes, stays, user_of, whoami
from tests.relay import Relay, kubeconfig
from tests.support import hollownode


async def test_the_flag_beats_the_variable_which_beats_the_home_folder(sandbox, tokens, tmp_path, monkeypatch):
    kubeconfig(sandbox, tmp_path / ".kube/config", user={"token": tokens["ann"]})
    assert await whoami() == "ann"
    monkeypatch.setenv("KUBECONFIG", str(kubeconfig(sandbox, tmp_path / "bob", user={"token": tokens["bob"]})))
    assert await whoami() == "bob"
    assert await whoami(sandbox.kubeconfig) == "admin"


async def test_in_a_list_the_first_file_to_say_a_thing_wins(sandbox, tokens, tmp_path, monkeypatch):
    ann = kubeconfig(sandbox, tmp_path / "ann", name="ann", user={"token": tokens["ann"]})
    shadowed = kubeconfig(sandbox, tmp_path / "shadowed", name="ann", user={"token": tokens["bob"]})
    bob = kubeconfig(sandbox, tmp_path / "elsewhere/bob", name="bob", user={"tokenFile": "token"})
    (tmp_path / "elsewhere/token").write_text(tokens["bob"] + "\n")
    (tmp_path / "blank").write_text("# nothing yet\n")
    files = [tmp_path / "missing", "", tmp_path / "blank", ann, shadowed, bob]
    monkeypatch.setenv("KUBECONFIG", os.pathsep.join(map(str, files)))
    for context, expected in ((None, "ann"), ("bob", "bob")):
        command = [sandbox.kubectl, "auth", "whoami", f"--context={context or ''}"]
        assert ACCOUNT + expected in subprocess.check_output(command, text=True)
        assert await whoami(context=context) == expected


SAVED_AS = {
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Notepad": lambda text: f"# Zoë's\n{text}".encode("utf-8-sig"),
    "JSON": lambda text: json.dumps(yaml.safe_load(text), indent="\t").encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
async def test_files_as_people_save_them(sandbox, tmp_path, form):
    (tmp_path / "config").write_bytes(SAVED_AS[form](sandbox.kubeconfig.read_text()))
    assert await whoami(tmp_path / "config") == "admin"


async def test_a_kubeconfig_from_a_pipe(sandbox):
    with subprocess.Popen(["cat", sandbox.kubeconfig], stdout=subprocess.PIPE) as source:
        assert await whoami(f"/dev/fd/{source.stdout.fileno()}") == "admin"


async def test_in_cluster(sandbox, tokens, tmp_path, monkeypatch):
    monkeypatch.setattr(incluster_config, "SERVICE_CERT_FILENAME", str(sandbox.directory / "ca.crt"))
    monkeypatch.setattr(incluster_config, "SERVICE_TOKEN_FILENAME", str(tmp_path / "token"))
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "127.0.0.1")
    monkeypatch.setenv("KUBERNETES_SERVICE_PORT", str(URL(sandbox.server).port))
    (tmp_path / "token").write_text(tokens["ann"])
    assert await whoami() == "ann"
    with pytest.raises(InputError, match="no kubeconfig"):  # never another cluster than the one asked for
        load_config(context="staging")


async def test_impersonation(sandbox, tmp_path):
    pair = {
        f"client-{part}": str(sandbox.directory / f"admin.{end}")
        for part, end in (("certificate", "crt"), ("key", "key"))
    }
    assert (
        await whoami(kubeconfig(sandbox, tmp_path / "config", user={**pair, "as": "eve", "as-groups": ["a"]})) == "eve"
    )


async def test_a_rotating_token_file(sandbox, tokens, tmp_path, eager):
    token, path = tmp_path / "token", kubeconfig(sandbox, tmp_path / "config", user={"tokenFile": "token"})
    token.write_text(tokens["ann"])
    async with Client(load_config(str(path))) as client:
        assert await user_of(client) == "ann"
        token.write_text("")  # caught half-way
        await stays(client, "ann")
        token.write_text(tokens["bob"] + "\r\n", "utf-8-sig")
        await becomes(client, "bob")


async def test_a_rotating_certificate(sandbox, tmp_path, eager):
    path = kubeconfig(sandbox, tmp_path / "config", user={"client-certificate": "crt", "client-key": "key"})
    old, new = sandbox.authority.issue("old"), sandbox.authority.issue("new")
    (tmp_path / "crt").write_bytes(old.certificate)
    (tmp_path / "key").write_bytes(old.key)
    async with Client(load_config(str(path))) as client:
        assert await user_of(client) == "old"
        (tmp_path / "crt").write_bytes(new.certificate)
        await stays(client, "old")
        (tmp_path / "key").write_bytes(new.key)
        await becomes(client, "new")


class Plugin:
    """A credential plugin beside its kubeconfig. It prints what the test last gave it, and counts its runs."""

    def __init__(self, sandbox, folder):
        self._folder, self._version = folder, "client.authentication.k8s.io/v1"
        (folder / "plugin").write_text('#!/bin/sh\necho >> "$RUNS"\ncat "$1"\n')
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


async def test_tls_server_name(sandbox, tmp_path):
    assert await whoami(kubeconfig(sandbox, tmp_path / "config", tls_server_name="kubernetes.default")) == "admin"


async def test_insecure_skip_tls_verify(sandbox, tmp_path):
    path = kubeconfig(sandbox, tmp_path / "config", certificate_authority_data=None, insecure_skip_tls_verify=True)
    assert await whoami(path) == "admin"


async def test_no_credential_is_sent_in_the_clear(sandbox, tmp_path):
    path = kubeconfig(sandbox, tmp_path / "config", server="http://127.0.0.1:8001", user={"token": "secret"})
    assert (await load_config(str(path)).credentials.get()).authorization == ""


@pytest.mark.parametrize("http2", [True, False])
@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_proxy_url(sandbox, tmp_path, scheme, http2):
    """The proxy, not we, resolves the server's name."""
    with Relay(sandbox, scheme) as proxy:
        server, url = sandbox.server.replace("127.0.0.1", "localhost"), f"{scheme}://me:p%40ss@{proxy.address}"
        path = kubeconfig(sandbox, tmp_path / "config", server=server, proxy_url=url, tls_server_name="kubernetes")
        config = load_config(str(path))
        config.http2 = http2
        async with Client(config) as client:
            assert await user_of(client) == "admin"
    [greeting] = proxy.greetings
    assert b"localhost" in greeting
    assert scheme == "socks5" or base64.b64encode(b"me:p@ss") in greeting


@pytest.mark.parametrize(
    ("server", "no_proxy", "proxied"),
    [
        ("api.example", "", True),
        ("api.example", "other, .example", False),
        ("192.0.2.7", "example,192.0.2.0/24", False),
        ("192.0.2.7", "192.0.3.0/24", True),
        ("127.0.0.1", "", False),
        ("localhost", "", False),
    ],
)
def test_the_environments_proxy(monkeypatch, server, no_proxy, proxied):
    monkeypatch.setenv("HTTPS_PROXY", "proxy.example")
    monkeypatch.setenv("NO_PROXY", no_proxy)
    assert proxy_for(URL(f"https://{server}:6443"), None) == ("http://proxy.example:80" if proxied else None)


OTHER_CA = base64.b64encode(Authority.create("other").pair.certificate).decode()


def test_the_command_gives_one_sentence_with_the_remedy(sandbox, tmp_path, nobody):
    for changes, code, sentence in [
        (None, 2, "no kubeconfig was found; .*--sandbox"),
        ({"server": f"https://{nobody}"}, 1, r"\(connection refused\); check that the cluster is up"),
        ({"certificate_authority_data": OTHER_CA}, 1, "not trusted .*; check certificate-authority"),
    ]:
        flags = ["--kubeconfig", kubeconfig(sandbox, tmp_path / "config", **changes)] if changes else []
        done = hollownode("run", "--profile", "minimal", "--duration", "1s", *flags)
        assert (done.returncode, done.stdout) == (code, "")
        assert re.fullmatch(f"hollownode: .*{sentence}.*\n", done.stderr)


async def test_other_mistakes_name_their_remedy_and_no_secret(sandbox, tmp_path, nobody):
    def config(name, **changes):
        return kubeconfig(sandbox, tmp_path / name, **changes)

    (tmp_path / "broken").write_text("users:\n- user: {token: hunter2\n")
    for path, context, sentence in [
        (tmp_path / "broken", None, "not a valid kubeconfig .line 3.; .*kubectl config view"),
        (
            config("h", certificate_authority_data="cut-short.a"),
            None,
            "certificate-authority-data .* is not base64; copy",
        ),
        (tmp_path, None, "Is a directory; check the path"),
        (config("a"), "tset", "no context 'tset'; it has: test"),
        (config("b", server=f"http://{nobody}"), None, "refused.; check that the cluster is up"),
        (config("c", proxy_url=f"http://me:hunter2@{nobody}"), None, "through its proxy .*; check proxy-url"),
        (config("d", certificate_authority_data="bm9uZQ=="), None, "not a PEM certificate; renew it"),
        (config("e", tls_server_name="other"), None, "Hostname mismatch.*tls-server-name"),
        (config("f", user={"token": "hunter2"}), None, "rejected the credentials; log in again"),
        (config("g", tls_server_name="other", insecure_skip_tls_verify="false"), None, "not trusted"),
    ]:
        with pytest.raises(HollownodeError, match=sentence) as failure:
            await whoami(path, context)
        assert "hunter2" not in str(failure.value)
