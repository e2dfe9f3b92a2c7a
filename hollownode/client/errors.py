"""Why a request failed."""

import os
import socket
import ssl

from yarl import URL

from hollownode.errors import HollownodeError


class ApiError(HollownodeError):
    """Any failed request."""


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


class StatusError(ApiError):
    """The server answered with a failure Status."""

    def __init__(self, code: int, message: str) -> None:
        super().__init__(message)
        self.code = code


class NotFoundError(StatusError):
    pass


class ConflictError(StatusError):
    pass


class ForbiddenError(StatusError):
    pass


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


def status_error(code: int, message: str) -> StatusError:
    return {403: ForbiddenError, 404: NotFoundError, 409: ConflictError}.get(code, StatusError)(code, message)
