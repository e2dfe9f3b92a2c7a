"""Proxies are chosen and spoken to as client-go does it."""

import asyncio
import base64
import gc
import itertools
import ssl

import pytest
import uvloop
from yarl import URL

from hollownode.client.client import Client
from hollownode.client.credentials import Credential, Credentials
from hollownode.client.errors import UnreachableError
from hollownode.client.kubeconfig import load_config
from hollownode.client.transport.proxy import ProxyEnvironment
from hollownode.pki import Authority
from tests.client.kubeconfig.identity import kubectl_refusal, kubectl_user, run_kubectl, serving, user_of, user_with
from tests.relay import Relay, kubeconfig


@pytest.mark.parametrize("http2", [True, False])
@pytest.mark.parametrize("scheme", ["http", "https", "socks5"])
async def test_proxy_url(sandbox, tmp_path, scheme, http2):
    """The proxy, not we, resolves the server's name. That name is not in the certificate, and tls-server-name is."""
    with Relay(sandbox, scheme) as proxy:
        password = "p%40ss" if scheme == "socks5" else "p%40%C3%9F%E1%BA%9E"
        server, url = "https://api.invalid", f"{scheme}://me:{password}@{proxy.address}"
        path = kubeconfig(sandbox, tmp_path / "config", server=server, proxy_url=url, tls_server_name="kubernetes")
        config = load_config(str(path))
        config.http2 = http2
        async with Client(config) as client:
            assert await user_of(client) == kubectl_user(sandbox, path) == "admin"
    assert len(proxy.greetings) == 2
    for greeting in proxy.greetings:
        assert b"api.invalid" in greeting
        assert scheme == "socks5" or base64.b64encode("me:p@ßẞ".encode()) in greeting


@pytest.mark.parametrize("run", [asyncio.run, uvloop.run], ids=["asyncio", "uvloop"])
@pytest.mark.parametrize("http2", [True, False])
def test_an_https_proxy_may_ask_a_node_for_its_certificate(sandbox, tmp_path, http2, run):
    front = serving(sandbox.authority.issue("proxy", hosts=["127.0.0.1"]))
    front.verify_mode = ssl.CERT_REQUIRED
    front.load_verify_locations(sandbox.directory / "ca.crt")

    async def as_node(config):
        async def certify():
            pair = sandbox.authority.issue("system:node:a")
            return Credential(pair=pair, tls=config.borrowed_tls(pair))

        async with Client(config, credentials=Credentials(certify)) as client:
            assert await user_of(client) == "system:node:a"
            gc.collect()
            assert await user_of(client) == "system:node:a"

    with Relay(sandbox, "https", front=front) as proxy:
        config = load_config(str(kubeconfig(sandbox, tmp_path / "config", proxy_url=f"https://{proxy.address}")))
        config.http2 = http2
        run(as_node(config))
    assert (len(proxy.greetings), config.http2) == (1, http2)


@pytest.mark.parametrize("stranger", ["proxy", "proxy's name", "server"])
def test_both_the_https_proxy_and_the_server_are_verified(sandbox, tmp_path, caplog, stranger):
    other = Authority.create("other")
    signer = sandbox.authority if stranger == "proxy's name" else other
    front = serving(signer.issue("proxy", hosts=["other" if stranger == "proxy's name" else "127.0.0.1"]))
    ca = base64.b64encode((other if stranger == "server" else sandbox.authority).pair.certificate).decode()
    with Relay(sandbox, "https", front=front) as proxy:
        url = f"https://me:hunter2@{proxy.address}"
        path = kubeconfig(sandbox, tmp_path / "config", proxy_url=url, certificate_authority_data=ca)
        assert "x509" in kubectl_refusal(sandbox, path)
        for run, http2 in itertools.product([asyncio.run, uvloop.run], [True, False]):
            config = load_config(str(path))
            config.http2 = http2
            with pytest.raises(UnreachableError, match="or its proxy is not trusted"):
                run(user_with(config))
    assert bool(proxy.greetings) == (stranger == "server")  # a stranger never hears the password
    assert not caplog.records


async def test_a_plain_request_is_handed_to_the_proxy_whole(sandbox, tmp_path, monkeypatch):
    with Relay(sandbox, "plain", record=True) as proxy:
        monkeypatch.setenv("HTTP_PROXY", f"me@{proxy.address}")
        path = kubeconfig(sandbox, tmp_path / "config", server="http://api.invalid:8001")
        assert run_kubectl(sandbox, path, "get", "--raw=/version").returncode == 0
        async with Client(load_config(str(path))) as client:
            assert (await client.get("/version"))["major"] == "1"
    assert (
        proxy.sent.count(b"GET http://api.invalid:8001/version") == proxy.sent.count(b"uthorization: Basic bWU6\r") == 2
    )


EXEMPT = {
    "api.corp.example": [
        *("corp.example", ".corp.example", "*.corp.example", "api.corp.example", " API.Corp.Example ,", "foo,*"),
        *("corp.example:6443", "*.example:6443", "corp.example:"),
    ],
    "bücher.example": ["bücher.example", "xn--bcher-kva.example"],
    "192.0.2.7": ["*", "192.0.2.7", "192.0.2.7:6443", "example, 192.0.2.9/24", "::ffff:192.0.2.7"],
    "[2001:db8::7]": ["2001:db8::7", "2001:DB8:0::7", "[2001:db8::7]:6443", "2001:db8::/32"],
    "[::ffff:192.0.2.7]": ["192.0.2.0/24"],
    "localhost": [""],
    "127.1.2.3": [""],
    "[::1]": [""],
}
PROXIED = {
    "api.corp.example": [
        *("", ",", ".", ":6443", "orp.example", ".api.corp.example", "*.api.corp.example", "*corp.example", "api.*"),
        *("corp.example:443", "other corp.example", "https://api.corp.example", "0.0.0.0/0", "*:6443"),
    ],
    "192.0.2.7": ["192.0.2.70", "192.0.2.7:443", "192.0.3.0/24", "2.7", "192.0.2.*", "192.0.2.0/255.255.255.0", "::/0"],
    "[2001:db8::7]": ["[2001:db8::7]:443", "[2001:db8::7]", "2001:db8::7:6443", "0.0.0.0/0"],
    "a.localhost": [""],
}


@pytest.mark.parametrize(("table", "expected"), [(EXEMPT, None), (PROXIED, "http://proxy.example:80")])
def test_no_proxy(table, expected):
    for host, values in table.items():
        for value in values:
            found = ProxyEnvironment("", "proxy.example", value).proxy_for(URL(f"https://{host}:6443"))
            assert found == expected, (host, value)


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"HTTPS_PROXY": "https://upper", "https_proxy": "lower"}, "https://upper:443"),
        ({"HTTPS_PROXY": "", "https_proxy": "socks5h://[2001:db8::1]"}, "socks5://[2001:db8::1]:1080"),
        ({"HTTPS_PROXY": "upper:3128", "NO_PROXY": "other", "no_proxy": "*"}, "http://upper:3128"),
        ({"HTTPS_PROXY": "ftp://unused", "no_proxy": "example:443"}, None),
        ({"HTTP_PROXY": "plain", "ALL_PROXY": "all"}, None),
    ],
)
def test_which_variable_counts(monkeypatch, variables, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert ProxyEnvironment.read().proxy_for(URL("https://api.example")) == expected
