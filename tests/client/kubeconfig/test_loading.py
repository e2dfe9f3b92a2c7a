"""Kubeconfigs are found and read as kubectl does it. The apiserver says who we turned out to be."""

import base64
import json
import os
import re
import subprocess

import pytest
import yaml
from kubernetes.config import incluster_config
from yarl import URL

from hollownode.client.client import Client
from hollownode.client.kubeconfig import load_config
from hollownode.errors import HollownodeError, InputError
from hollownode.pki import Authority
from tests.client.kubeconfig.identity import ACCOUNT, kubectl_refusal, kubectl_user, run_kubectl, whoami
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
    "a last line of dashes": lambda text: f"---\n{text}---\n".encode(),
    "a second document": lambda text: f"{text}---\ncurrent-context: [other\n".encode(),
    "tabs after values": lambda text: text.replace("\n", "\t\n").encode(),
    "empty and unknown fields": lambda text: text.replace(
        "    server:", "    proxy-url:\n    tls-server-name: ''\n    updated: 2026-13-45\n    server:"
    ).encode(),
    "JSON": lambda text: json.dumps(yaml.safe_load(text), indent="\t").encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
async def test_files_as_people_save_them(sandbox, tmp_path, form):
    (tmp_path / "config").write_bytes(SAVED_AS[form](sandbox.kubeconfig.read_text()))
    assert await whoami(tmp_path / "config") == kubectl_user(sandbox, tmp_path / "config") == "admin"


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


def bomb(levels, width, form="[{}]"):
    return "a0: &a0 {x: y}\n" + "".join(
        f"a{n + 1}: &a{n + 1} {form.format(', '.join([f'*a{n}'] * width))}\n" for n in range(levels)
    )


EXCESSES = {
    "deep JSON": ('{"a":' * 5000 + "1" + "}" * 5000, "nests deeper than 100 levels"),
    "deep YAML": ("users:\n" + "- " * 5000 + "x", "nests deeper than 100 levels"),
    "deep by aliases": (bomb(5000, 1), "nests deeper than 100 levels"),
    "an alias bomb": (bomb(30, 9), "counting what aliases repeat"),
    "a bomb of merges": (bomb(30, 9, "{{<<: [{}]}}"), "counting what aliases repeat"),
    "a long text repeated": (f"a: &a {'x' * 10**6}\nb: [{'*a,' * 1000}]", "counting what aliases repeat"),
    "a cycle": ("users: &users [*users]", "counting what aliases repeat"),
    "a long number": ("users: " + "9" * 10**5, "not a valid kubeconfig"),
    "a wrong tag": ("users: !!timestamp soon", "not a valid kubeconfig"),
    "a list": ("- a", "not a valid kubeconfig"),
    "contexts as a map": ("current-context: a\ncontexts: {a: b}", "contexts is not a list of maps"),
}


@pytest.mark.parametrize("excess", EXCESSES)
def test_an_absurd_file_gets_a_sentence(tmp_path, excess):
    text, sentence = EXCESSES[excess]
    (tmp_path / "config").write_text(text)
    with pytest.raises(InputError, match=sentence):
        load_config(str(tmp_path / "config"))


def test_a_huge_file_is_not_read_to_its_end(tmp_path):
    with (tmp_path / "config").open("wb") as file:
        file.truncate(2**40)
    with pytest.raises(InputError, match="over 32 MiB"):
        load_config(str(tmp_path / "config"))


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"server": None}, "server of the cluster 'test' .* is missing"),
        ({"server": "https://127.0.0.1:port"}, "server must look like"),
        ({"certificate_authority_data": None, "certificate_authority": "absent"}, "cannot read .*absent"),
        ({"proxy_url": "socks4://me:hunter2@127.0.0.1:1"}, "proxy-url must begin with"),
        ({"proxy_url": "http://me:hunter2@127.0.0.1:port"}, "proxy-url is not a URL"),
        ({"user": {"token": ["hunter2"]}}, "token of the user 'test' .* must be text"),
        ({"user": {"token": "hunter2", "as-groups": ["a"]}}, "has as-groups but no `as`"),
        ({"user": {"token": "hunter2", "as-uid": "a"}}, "has as-uid but no `as`"),
        ({"user": {"token": "hunter2", "as-user-extra": {"a": ["b"]}}}, "has as-user-extra but no `as`"),
        ({"user": {"token": "hunter2", "as": "a", "as-groups": "b"}}, "as-groups of .* must be a list"),
        ({"user": {"token": "hunter2", "as": "a\nb"}}, "as of .* has a line break"),
        ({"user": {"password": "hunter2"}}, "has a password but no username"),
        (
            {"user": {"auth-provider": {"name": "gcp", "config": {"access-token": "hunter2"}}}},
            "'gcp' .*gke-gcloud-auth",
        ),
        ({"user": {"auth-provider": {"name": "azure"}}}, "'azure' is not supported; .*kubelogin"),
        ({"user": {"auth-provider": {"name": "openstack"}}}, "'openstack' is not supported"),
        ({"user": {"exec": {"command": "true"}}}, "exec.apiVersion of .* is missing"),
        ({"user": {"exec": {"apiVersion": "v1"}}}, "exec.command of .* is missing"),
        ({"user": {"exec": {"command": "true", "apiVersion": "v1", "env": [{"value": "hunter2"}]}}}, "env.0.name"),
        ({"user": {"exec": {"command": "true", "apiVersion": "v1", "interactiveMode": "No"}}}, "interactiveMode of"),
    ],
)
def test_what_kubectl_refuses_is_refused_by_name(sandbox, tmp_path, changes, sentence):
    path = kubeconfig(sandbox, tmp_path / "config", **changes)
    with pytest.raises(InputError, match=sentence) as failure:
        load_config(str(path))
    assert "hunter2" not in str(failure.value)
    assert kubectl_refusal(sandbox, path)


@pytest.mark.parametrize("server", ["http://{}", "{}"])
async def test_a_plain_server_needs_no_user(sandbox, tmp_path, server):
    with Relay(sandbox, "plain") as plain:
        path = kubeconfig(
            sandbox, tmp_path / "config", server=server.format(plain.address), certificate_authority_data=None
        )
        path.write_text(yaml.safe_dump(yaml.safe_load(path.read_text()) | {"users": None}))
        async with Client(load_config(str(path))) as client:
            assert await client.get("/version") == json.loads(
                run_kubectl(sandbox, path, "get", "--raw=/version").stdout
            )
