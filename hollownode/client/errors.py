"""Why a request got no answer from the API."""

import os
import socket
import ssl

from yarl import URL

from hollownode.kube.errors import ApiError


class CredentialError(ApiError):
    """A token file, plugin or signer gave no usable credential."""


class TransportError(ApiError):
    """No complete answer arrived: the connection failed, timed out or broke the protocol."""


class UnreachableError(TransportError):
    """No connection could be made."""


class ClosedError(TransportError):
    """We closed the connection ourselves, as when a certificate is renewed. Nothing is wrong."""


class NotProcessedError(TransportError):
    """The server says that it never acted on the request, so it is safe to send again."""


def unreachable(server: URL, error: Exception, proxy: str | None) -> UnreachableError:
    """Why no connection could be made, and what to do about it."""
    where = server.origin()
    peer = f"{where} or its proxy" if proxy and proxy.startswith("https") else where
    if isinstance(error, ssl.SSLCertVerificationError):
        return UnreachableError(
            f"the certificate of {peer} is not trusted ({error.verify_message.rstrip('.')}); "
            "check certificate-authority and tls-server-name in the kubeconfig"
        )
    if isinstance(error, ssl.SSLError):
        check = "server" if peer == where else "server, and proxy-url or HTTPS_PROXY"
        return UnreachableError(f"TLS with {peer} failed ({error.reason}); check the kubeconfig's {check}")
    if isinstance(error, OSError) and error.errno:
        cause = str(error.strerror if isinstance(error, socket.gaierror) else os.strerror(error.errno)).lower()
    else:
        cause = str(error) or ("timed out" if isinstance(error, TimeoutError) else "the connection was closed")
    if proxy:
        cause = cause if cause.isprintable() else "its answer is not HTTP/1.1"  # python-socks quotes the answer
        return UnreachableError(f"cannot reach {where} through its proxy ({cause}); check proxy-url or HTTPS_PROXY")
    return UnreachableError(f"cannot reach {where} ({cause}); check that the cluster is up, or use --sandbox")
