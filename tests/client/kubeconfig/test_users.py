"""Each way in which a kubeconfig's user proves itself, or stands in for another."""

import re

import pytest

from hollownode.client.client import Client
from hollownode.client.kubeconfig import load_config
from tests.client.kubeconfig.identity import (
    admin_files,
    becomes,
    kubectl_info,
    kubectl_user,
    run_kubectl,
    stays,
    user_info,
    user_of,
    whoami,
)
from tests.relay import Relay, kubeconfig


@pytest.mark.parametrize("http2", [True, False])
async def test_impersonation(sandbox, tmp_path, http2):
    extra = {"scopes": ["view", "edit"], "example.com/50%_Zoë": ["Zoë"]}
    user = admin_files(sandbox) | {"as": "eve", "as-uid": "7", "as-groups": ["a", "b"], "as-user-extra": extra}
    config = load_config(str(path := kubeconfig(sandbox, tmp_path / "config", user=user)))
    config.http2 = http2
    async with Client(config) as client:
        assert (
            await user_info(client)
            == kubectl_info(sandbox, path)
            == {
                "username": "eve",
                "uid": "7",
                "groups": ["a", "b", "system:authenticated"],
                "extra": {"scopes": ["view", "edit"], "example.com/50%_zoë": ["Zoë"]},
            }
        )


@pytest.mark.parametrize(
    ("login", "changes", "header", "expected"),
    [
        ("", {"user": {"username": "zoë", "password": "p:ss"}}, "authorization", ["Basic em/DqzpwOnNz"]),
        ("zo%C3%AB:p%3Ass@", {"user": {"token": "unused"}}, "authorization", ["Basic em/DqzpwOnNz"]),
        ("", {}, "accept-encoding", ["gzip"]),
        ("", {"disable_compression": True}, "accept-encoding", []),
    ],
)
async def test_headers_that_only_a_gateway_sees(sandbox, tmp_path, login, changes, header, expected):
    """The apiserver ignores a password, but a gateway in front of it may ask for one."""
    with Relay(sandbox, "http1", record=True) as gateway:
        path = kubeconfig(sandbox, tmp_path / "config", server=f"https://{login}{gateway.address}", **changes)
        assert run_kubectl(sandbox, path, "get", "--raw=/version").returncode == 0
        async with Client(load_config(str(path))) as client:
            assert (await client.get("/version"))["major"] == "1"
    assert re.findall(f"(?im)^{header}: (.*)\r", gateway.sent.decode()) == expected * 2


async def test_a_certificate_beside_a_password(sandbox, tmp_path):
    path = kubeconfig(sandbox, tmp_path / "config", user=admin_files(sandbox) | {"username": "a", "password": "b"})
    assert await whoami(path) == kubectl_user(sandbox, path) == "admin"


async def test_a_token_stands_in_until_its_file_exists(sandbox, tokens, tmp_path, eager):
    path = kubeconfig(sandbox, tmp_path / "config", user={"token": tokens["ann"], "tokenFile": "token"})
    async with Client(load_config(str(path))) as client:
        assert await user_of(client) == kubectl_user(sandbox, path) == "ann"
        (tmp_path / "token").write_text(tokens["bob"])
        await becomes(client, "bob")
        assert kubectl_user(sandbox, path) == "bob"
        (tmp_path / "token").unlink()
        await stays(client, "bob")


@pytest.mark.parametrize(
    ("surplus", "named"),
    [
        ({"username": "a", "password": "hunter2"}, "username and password"),
        ({"auth-provider": {"name": "gcp"}}, "'gcp'"),
    ],
)
async def test_a_credential_that_goes_unused_is_named(sandbox, tokens, tmp_path, caplog, surplus, named):
    assert await whoami(kubeconfig(sandbox, tmp_path / "config", user={"token": tokens["ann"]} | surplus)) == "ann"
    assert named in caplog.text
    assert "hunter2" not in caplog.text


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


async def test_no_credential_is_sent_in_the_clear(sandbox, tmp_path):
    path = kubeconfig(sandbox, tmp_path / "config", server="http://127.0.0.1:8001", user={"token": "secret"})
    assert (await load_config(str(path)).credentials.get()).authorization == ""
