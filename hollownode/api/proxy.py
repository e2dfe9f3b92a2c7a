"""Which proxy leads to the apiserver: the kubeconfig's, or else the environment's, by Go's rules."""

import contextlib
from ipaddress import ip_address, ip_network
from urllib.request import getproxies_environment, proxy_bypass_environment  # type: ignore[attr-defined]

from yarl import URL

from hollownode.errors import InputError

DEFAULT_PORTS = {"http": 80, "socks5": 1080}


def proxy_for(server: URL, configured: str | None) -> str | None:
    chosen = configured or _from_environment(server)
    if not chosen:
        return None
    url = URL(chosen if "://" in chosen else f"http://{chosen}")
    if url.scheme not in DEFAULT_PORTS or not url.host:
        source = "the kubeconfig's proxy-url" if configured else f"{server.scheme.upper()}_PROXY"
        raise InputError(f"{source} must begin with http:// or socks5://")
    # Spelled out, as yarl drops a default port and python-socks needs one.
    return f"{url.scheme}://{url.raw_authority.removesuffix(f':{url.port}')}:{url.port or DEFAULT_PORTS[url.scheme]}"


def _from_environment(server: URL) -> str | None:
    proxies = getproxies_environment()
    if server.host == "localhost" or proxy_bypass_environment(f"{server.host}:{server.port}", proxies):
        return None
    try:
        address = ip_address(server.host or "")
    except ValueError:
        return proxies.get(server.scheme)
    for exempt in ("127.0.0.0/8", "::1", *proxies.get("no", "").split(",")):
        with contextlib.suppress(ValueError):
            if address in ip_network(exempt.strip(), strict=False):
                return None
    return proxies.get(server.scheme)
