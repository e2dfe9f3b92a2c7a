"""An expired OIDC token is renewed, kubectl goes on working, and the kubeconfig loses nothing."""

import asyncio
import json
import os
import pickle
from pathlib import Path

import pytest
import yaml

from hollownode.client.client import Client
from hollownode.client.errors import CredentialError
from hollownode.client.kubeconfig import load_config, oidc, token_store
from hollownode.client.kubeconfig.editing import with_tokens
from hollownode.client.kubeconfig.parsing import parse
from tests.client.kubeconfig.identity import kubectl_refusal, kubectl_user, run_kubectl, user_of, user_with, whoami
from tests.client.kubeconfig.issuer import Issuer, expired
from tests.relay import kubeconfig


@pytest.fixture
def issuer(tokens):
    with Issuer(tokens["ann"]) as running:
        yield running


@pytest.fixture
def path(sandbox, issuer, tmp_path):
    return kubeconfig(sandbox, tmp_path / "config", user=issuer.user(expired(issuer.id_token)))


def saved(path):
    return yaml.safe_load(path.read_text())["users"][0]["user"]["auth-provider"]["config"]


@pytest.mark.parametrize("wants_form", [False, True])
async def test_we_and_kubectl_renew_in_turn(sandbox, issuer, path, wants_form):
    issuer.wants_form = wants_form
    assert await whoami(path) == kubectl_user(sandbox, path) == "ann"
    assert issuer.trades == 1
    path.write_text(path.read_text().replace(issuer.id_token, expired(issuer.id_token)))
    config = load_config(str(path))  # with the refresh token that kubectl is about to spend
    assert kubectl_user(sandbox, path) == await user_with(config) == "ann"
    assert issuer.trades == 2


async def test_processes_share_one_renewal(issuer, path):
    pinned = pickle.dumps(load_config(str(path)).pinned)
    assert await asyncio.gather(*(user_with(pickle.loads(pinned).load()) for _ in range(4))) == ["ann"] * 4
    assert issuer.trades == 1


async def test_a_token_is_renewed_before_it_expires_and_a_failure_can_wait(
    sandbox, issuer, tmp_path, monkeypatch, eager
):
    monkeypatch.setattr(oidc, "MARGIN", 10**6)
    path = kubeconfig(sandbox, tmp_path / "config", user=issuer.user(issuer.id_token))
    endpoint, issuer.endpoint = issuer.endpoint, None
    async with Client(load_config(str(path))) as client, asyncio.timeout(30):
        assert await user_of(client) == "ann"
        issuer.endpoint = endpoint
        while issuer.trades < 2:
            assert await user_of(client) == "ann"


@pytest.mark.parametrize("link", [os.symlink, os.link])
async def test_only_the_tokens_change(issuer, path, tmp_path, link):
    text = f"# Zoë's\n{path.read_text()}unknown: {{when: 2026-01-01}}\n---\nsecond: document\n"
    path.write_text(text)
    path.chmod(0o640)
    link(path, tmp_path / "link")
    assert await whoami(tmp_path / "link") == "ann"
    text = text.replace(expired(issuer.id_token), f'"{issuer.id_token}"').replace("hunter2/0", '"hunter2/1"')
    assert path.read_text() == (tmp_path / "link").read_text() == text
    assert (path.stat().st_mode & 0o777, sorted(os.listdir(tmp_path))) == (0o640, ["config", "link"])


async def test_a_change_made_during_the_renewal_is_kept(sandbox, issuer, path):
    issuer.during_trade = lambda: run_kubectl(sandbox, path, "config", "set-context", "added", "--cluster=test")
    assert await whoami(path) == "ann"
    assert "name: added" in path.read_text()
    assert saved(path)["refresh-token"] == "hunter2/1"


async def test_another_context_does_not_matter(sandbox, issuer, path, tokens):
    config = load_config(str(path))
    for command in (
        ["set-credentials", "zed", f"--token={tokens['bob']}"],
        ["set-context", "other", "--cluster=test", "--user=zed"],
        ["use-context", "other"],
    ):
        run_kubectl(sandbox, path, "config", *command)
    assert (await user_with(config), kubectl_user(sandbox, path)) == ("ann", "bob")


async def test_another_persons_login_is_neither_used_nor_overwritten(sandbox, issuer, path, tokens):
    config = load_config(str(path))
    before = kubeconfig(sandbox, path, user=issuer.user(tokens["bob"], refresh_token="bob's")).read_text()
    with pytest.raises(CredentialError, match="not a file that holds this login"):
        await user_with(config)
    assert (issuer.trades, path.read_text()) == (0, before)


async def test_another_persons_token_from_the_issuer_is_saved_but_not_used(sandbox, issuer, path, tokens):
    issuer.id_token = tokens["bob"]
    with pytest.raises(CredentialError, match="another person's"):
        await whoami(path)
    assert (kubectl_user(sandbox, path), issuer.trades) == ("bob", 1)


async def test_a_refresh_token_that_could_not_be_replaced_is_not_spent(issuer, path, monkeypatch):
    monkeypatch.setattr(token_store, "LOCK_SECONDS", 0)
    (lock := Path(f"{path}.lock")).touch()
    with pytest.raises(CredentialError, match=r"could not be saved .*config\.lock exists"):
        await whoami(path)
    assert (issuer.trades, lock.exists()) == (0, True)


async def test_an_answer_without_an_id_token_still_rotates(issuer, path):
    issuer.id_token = None
    with pytest.raises(CredentialError, match="has no id_token"):
        await whoami(path)
    assert saved(path)["refresh-token"] == "hunter2/1"


async def test_a_ca_file_and_no_id_token_yet(sandbox, issuer, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ca").write_bytes(issuer.ca)
    user = issuer.user(None, idp_certificate_authority="ca", idp_certificate_authority_data=None)
    config = load_config(str(path := kubeconfig(sandbox, tmp_path / "elsewhere/config", user=user)))
    assert await user_with(config) == kubectl_user(sandbox, path) == "ann"
    monkeypatch.chdir("/")
    assert await user_with(pickle.loads(pickle.dumps(config.pinned)).load()) == "ann"
    assert issuer.trades == 1


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"refresh_token": None}, "has no refresh-token; log in again"),
        ({"refresh_token": "hunter2"}, r"refused the refresh-token \(invalid_grant\); log in again"),
        ({"client_id": None}, "has no client-id"),
        ({"idp_certificate_authority_data": None}, "is not trusted .*; check idp-issuer-url and idp-certificate-auth"),
    ],
)
async def test_what_stops_kubectl_gets_a_sentence(sandbox, issuer, tmp_path, changes, sentence):
    path = kubeconfig(sandbox, tmp_path / "config", user=issuer.user(expired(issuer.id_token), **changes))
    assert kubectl_refusal(sandbox, path)
    with pytest.raises(CredentialError, match=sentence) as failure:
        await whoami(path)
    assert "hunter2" not in str(failure.value)
    assert (issuer.trades, os.listdir(tmp_path).count("config.lock")) == (0, 0)


async def test_a_refresh_token_is_not_sent_on_in_the_clear(issuer, path):
    issuer.endpoint = issuer.endpoint.replace("https", "http")
    with pytest.raises(CredentialError, match="from https:// to http://"):
        await whoami(path)


async def test_a_valid_token_needs_nothing_else(sandbox, tokens, tmp_path):
    user = {"auth-provider": {"name": "oidc", "config": {"id-token": tokens["ann"]}}}
    assert await whoami(kubeconfig(sandbox, tmp_path / "config", user=user)) == "ann"


USER = "users:\n- name: a\n  user:\n    auth-provider:\n      config:"
INDENT = "\n" + " " * 8


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (" {refresh-token: 'old'} # 🔑", ' {"id-token": "I", refresh-token: "R"} # 🔑'),
        ("|# 🔑|id-token:|refresh-token: old # kept", '|# 🔑|id-token: "I"|refresh-token: "R" # kept'),
        ("|refresh-token: >-|  old|client-id: b", '|"id-token": "I"|refresh-token: "R"|client-id: b'),
        ("|id-token: &token old|refresh-token: old", '|id-token: &token "I"|refresh-token: "R"'),
    ],
)
def test_tokens_are_replaced_in_any_style(before, after, encoding):
    before, after = (
        (USER + text.replace("|", INDENT)).replace("\n", "\r\n").encode(encoding) for text in (before, after)
    )
    assert with_tokens(parse(before, Path()), "a", "I", "R") == after


def test_json_stays_json():
    users = [{"name": "a", "user": {"auth-provider": {"config": {"refresh-token": "old"}}}}]
    edited = with_tokens(parse(json.dumps({"users": users}, indent="\t").encode(), Path()), "a", "I", "R")
    assert json.loads(edited)["users"][0]["user"]["auth-provider"]["config"] == {"id-token": "I", "refresh-token": "R"}


def test_an_edit_that_would_change_another_field_is_refused():
    text = USER + " {refresh-token: &token old, client-secret: *token}"
    with pytest.raises(ValueError, match="YAML aliases"):
        with_tokens(parse(text.encode(), Path()), "a", "I", "R")
