"""TLS contexts that trust what Go trusts, and a way to present thousands of client certificates from one context."""

import asyncio.sslproto
import contextlib
import re
import ssl
import sys
import tempfile
from dataclasses import dataclass
from typing import Any, Self

from hollownode.client.errors import CredentialError
from hollownode.errors import InputError
from hollownode.key_pair import KeyPair

_CERTIFICATE = re.compile(r"-----BEGIN (?:X509 )?CERTIFICATE-----[^-]*-----END (?:X509 )?CERTIFICATE-----")


def client_context(ca: str | None, field: str, *, verify: bool = True) -> ssl.SSLContext:
    """Trusts the system's authorities if there is no `ca`. `field` is the kubeconfig's name for it."""
    # Not create_default_context: its strict mode refuses many cluster CAs that Go accepts.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN  # in Go any given certificate ends a chain, not only a root
    if not verify:
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    elif ca is None:
        context.load_default_certs()
    else:
        for certificate in _CERTIFICATE.findall(ca):
            with contextlib.suppress(ssl.SSLError):  # Go skips a damaged one
                context.load_verify_locations(cadata=certificate)
        if not context.cert_store_stats()["x509"]:
            raise InputError(f"the kubeconfig's {field} is not a PEM certificate; renew it")
    return context


def load_pair(context: ssl.SSLContext, pair: KeyPair) -> None:
    with tempfile.NamedTemporaryFile(buffering=0) as file:  # ssl reads keys from files only
        file.write(pair.certificate + b"\n" + pair.key)
        try:
            context.load_cert_chain(file.name, password="")
        except ssl.SSLError:
            raise CredentialError("the client certificate and key are not a PEM pair; renew the kubeconfig") from None


@dataclass(frozen=True, slots=True)
class BorrowedContext:
    """Lets nodes share one SSLContext. A context of its own would take a seventh of each node's memory.

    An event loop only calls `wrap_bio`, during which OpenSSL copies the certificate into the connection. All users of
    one context must have the same type of key, since the context keeps a certificate for each type.
    """

    lent: ssl.SSLContext
    pair: KeyPair

    def wrap_bio(self, *arguments: Any, **options: Any) -> ssl.SSLObject:
        load_pair(self.lent, self.pair)
        return self.lent.wrap_bio(*arguments, **options)


class ProxiedContext(ssl.SSLContext):
    """Gives every handshake of a proxied connection the cluster's TLS settings, as client-go does.

    So an https proxy is checked against the cluster's authority and tls-server-name, and may ask for the client's
    certificate. It is a real SSLContext because `start_tls` takes nothing else.
    """

    _inner: ssl.SSLContext | BorrowedContext
    _server_name: str | None

    @classmethod
    def around(cls, inner: ssl.SSLContext | BorrowedContext, server_name: str | None) -> Self:
        _mend_nested_tls()
        context = cls(ssl.PROTOCOL_TLS_CLIENT)
        context._inner, context._server_name = inner, server_name
        return context

    def wrap_bio(self, *arguments: Any, **options: Any) -> ssl.SSLObject:
        if self._server_name:
            options["server_hostname"] = self._server_name
        return self._inner.wrap_bio(*arguments, **options)


def _mend_nested_tls() -> None:
    """Work around an asyncio bug in these Pythons: when TLS inside TLS fails, it logs its own error, not the cause."""
    if sys.version_info < (3, 11, 8) or (3, 12) <= sys.version_info < (3, 12, 2):
        transport: Any = asyncio.sslproto._SSLProtocolTransport
        transport._force_close = lambda self, _: self.abort()
