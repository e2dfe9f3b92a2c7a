"""Why a request failed."""

from hollownode.errors import HollownodeError


class ApiError(HollownodeError):
    """Any failed request."""


class TransportError(ApiError):
    """No complete answer arrived: the connection failed, timed out or broke the protocol."""


class UnreachableError(TransportError):
    """No connection could be made."""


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


def status_error(code: int, message: str) -> StatusError:
    return {403: ForbiddenError, 404: NotFoundError, 409: ConflictError}.get(code, StatusError)(code, message)
