"""Errors that the Python API raises, and that the command line prints as one sentence with no traceback."""


class HollownodeError(Exception):
    """The job could not be done. The message names the cause and the remedy."""

    exit_code = 1


class InputError(HollownodeError):
    """The user's arguments or files are wrong."""

    exit_code = 2
