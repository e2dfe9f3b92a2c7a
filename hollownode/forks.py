"""Our child processes end when a pipe from their owner closes. A fork of the owner must not hold that pipe open."""

import os
from typing import IO
from weakref import WeakSet

_pipes: WeakSet[IO[bytes]] = WeakSet()


def keep_from_forks(pipe: IO[bytes] | None) -> None:
    if pipe:
        _pipes.add(pipe)


def _let_go() -> None:
    with open(os.devnull, "wb") as nowhere:
        for pipe in _pipes:
            if not pipe.closed:
                os.dup2(nowhere.fileno(), pipe.fileno(), inheritable=False)


os.register_at_fork(after_in_child=_let_go)
