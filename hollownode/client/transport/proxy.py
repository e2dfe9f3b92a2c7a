"""Which proxy leads to a server. The environment is read by the rules of Go's `httpproxy`."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Self
from urllib.parse import unquote

from yarl import URL

from hollownode.errors import InputError

DEFAULT_PORTS = {"http": 80, "https": 443, "socks5": 1080}
_HOST_AND_PORT = re.compile(r"\[([^][]*)\]:([^][:]*)|([^][:]*):([^][:]*)")


@dataclass(frozen=True, slots=True, repr=False)
class ProxyEnvironment:
    http: str
    https: str
    exempt: str

    @classmethod
    def read(cls) -> Self:
        http, https, exempt = (
            os.environ.get(name) or os.environ.get(name.lower(), "")
            for name in ("HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY")
        )
        # Under CGI a request's Proxy header arrives as HTTP_PROXY.
        return cls(os.environ.get("http_proxy", "") if os.environ.get("REQUEST_METHOD") else http, https, exempt)

    def proxy_for(self, server: URL) -> str | None:
        host = server.raw_host or ""
        address = _address(host)
        if host == "localhost" or (address and address.is_loopback):
            return None
        if any(_exempts(rule.strip().lower(), address or host, str(server.port)) for rule in self.exempt.split(",")):
            return None
        return checked_proxy(self.https if server.scheme == "https" else self.http, f"{server.scheme.upper()}_PROXY")


def checked_proxy(text: str, source: str) -> str | None:
    """The proxy's URL with an explicit scheme and port, as yarl drops a default port and python-socks needs one."""
    if not text:
        return None
    try:
        url = URL(text if "://" in text else f"http://{text}")
    except ValueError:
        raise InputError(f"{source} is not a URL such as http://HOST:PORT") from None
    scheme = "socks5" if url.scheme == "socks5h" else url.scheme  # either way the proxy resolves names
    if scheme not in DEFAULT_PORTS or not url.host:
        raise InputError(f"{source} must begin with http://, https:// or socks5://")
    if scheme == "socks5" and not f"{url.user}{url.password}".isascii():
        raise InputError(f"{source} has a SOCKS user or password outside ASCII, which is not supported")
    login = f"{url.raw_user or ''}:{url.raw_password or ''}@" if url.raw_user or url.raw_password else ""
    return f"{scheme}://{login}{url.host_subcomponent}:{url.port or DEFAULT_PORTS[scheme]}"


def login_of(proxy: URL, encoding: str = "utf-8") -> tuple[str, str]:
    return unquote(proxy.raw_user or "", encoding), unquote(proxy.raw_password or "", encoding)


def _exempts(rule: str, host: str | IPv4Address | IPv6Address, port: str) -> bool:
    if rule == "*":
        return True
    if re.fullmatch(r".+/\d+", rule):
        with suppress(ValueError):
            return not isinstance(host, str) and host in ip_network(rule, strict=False)
    if split := _HOST_AND_PORT.fullmatch(rule):
        rule, rule_port = split[1] or split[3] or "", split[2] or split[4]
        if rule_port and rule_port != port:
            return False
    if not isinstance(host, str):
        return host == _address(rule)
    domain = rule.removeprefix("*") if rule.startswith("*.") else rule
    name = domain.removeprefix(".")
    with suppress(ValueError):
        name = name if name.isascii() else URL.build(host=name).raw_host or ""
    return bool(domain) and (host.endswith(f".{name}") or (host == name and not domain.startswith(".")))


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped if isinstance(address, IPv6Address) else None) or address
