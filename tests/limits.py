"""A disk that is as good as full, for any user."""

import resource
from contextlib import contextmanager


@contextmanager
def files_of_at_most(size):
    """For this process, and for those that it starts meanwhile."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
