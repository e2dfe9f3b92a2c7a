"""Putting a certificate into a TLS context, and presenting thousands of them from one."""

import ssl
import tempfile
from dataclasses import dataclass
from typing import Any

from hollownode.api.errors import CredentialError
from hollownode.pki import KeyPair


def load_pair(context: ssl.SSLContext, pair: KeyPair) -> None:
    with tempfile.NamedTemporaryFile(buffering=0) as file:  # ssl reads keys from files only
        file.write(pair.certificate + b"\n" + pair.key)
        try:
            context.load_cert_chain(file.name, password="")
        except ssl.SSLError:
            raise CredentialError("the client certificate and key are not a PEM pair; renew the kubeconfig") from None


@dataclass(frozen=True, slots=True)
class BorrowedContext:
    """Stands in for an SSLContext of a node's own, which would take a seventh of the node's memory.

    An event loop only calls `wrap_bio`, and OpenSSL copies the certificate into the connection there and then. All
    who borrow one context must have the same type of key, since it keeps a certificate for each type.
    """

    lent: ssl.SSLContext
    pair: KeyPair

    def wrap_bio(self, *arguments: Any, **options: Any) -> ssl.SSLObject:
        load_pair(self.lent, self.pair)
        return self.lent.wrap_bio(*arguments, **options)
