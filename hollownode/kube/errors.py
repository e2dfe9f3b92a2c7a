"""Errors that the API server reports. `client/errors.py` has those for requests that got no answer."""

from hollownode.errors import HollownodeError


class ApiError(HollownodeError):
    """Any failed request."""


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
