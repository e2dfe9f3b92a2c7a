"""Listening sockets that need no asyncio task, and the fleet's end of the sandbox's egress relay."""

import asyncio
import contextlib
import errno
import os
import re
import secrets
import socket
from collections.abc import Callable, Iterator
from pathlib import Path

from hollownode.errors import HollownodeError

_CONNECT = re.compile(rb"CONNECT \[?([\da-fA-F.:]+?)\]?:(\d+) HTTP/1\.[01]\r\n")
ACCEPTED = b"HTTP/1.1 200 OK\r\n\r\n"
REFUSED = b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n"


class PortTakenError(HollownodeError):
    pass


def listen(address: str, port: int = 0) -> socket.socket:
    """Listen on a free port, unless one is given."""
    try:
        return socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except OSError as error:
        problem = f"cannot serve the kubelet API on {address} ({os.strerror(error.errno or 0)})"
        if port and error.errno == errno.EADDRINUSE:
            raise PortTakenError(
                f"{problem}; stop the kubelet or fleet that has port {port} there, or give another --kubelet-address"
            ) from None
        if port and error.errno == errno.EADDRNOTAVAIL:
            raise HollownodeError(
                f"{problem}; this machine must hold the whole range, as after `ip route add local RANGE dev lo`"
            ) from None
        raise HollownodeError(
            f"{problem}; it must be an address of this machine, with a free port and a descriptor for each node"
        ) from None


def accept(listener: socket.socket, on_connection: Callable[[socket.socket], object]) -> Callable[[], None]:
    """Accept connections until the result is called, which closes the listener."""
    loop = asyncio.get_running_loop()

    def watch() -> None:
        if listener.fileno() >= 0:
            loop.add_reader(listener.fileno(), take)

    def take() -> None:
        try:
            connection, _ = listener.accept()
        except (BlockingIOError, ConnectionError):
            return
        except OSError:  # out of file descriptors: pause, or the event loop would spin
            loop.remove_reader(listener.fileno())
            loop.call_later(1, watch)
            return
        connection.setblocking(False)
        on_connection(connection)

    def stop() -> None:
        loop.remove_reader(listener.fileno())
        listener.close()

    listener.setblocking(False)
    watch()
    return stop


class EgressListener:
    """One unix socket in the sandbox's `kubelets` folder, and a link to it for each address that we answer."""

    def __init__(self, sandbox: Path) -> None:
        self._folder, self._name = sandbox / "kubelets", f"fleet-{secrets.token_hex(6)}.sock"

    @contextlib.contextmanager
    def listening(self, on_connection: Callable[[socket.socket], object]) -> Iterator[None]:
        folder = os.open(self._folder, os.O_PATH)
        try:  # bind through the folder's descriptor, because a socket's path is limited to 108 bytes
            path = f"/proc/self/fd/{folder}/{self._name}"
            listener = socket.create_server(path, family=socket.AF_UNIX, backlog=4096)
        finally:
            os.close(folder)
        stop = accept(listener, on_connection)
        try:
            yield
        finally:
            stop()
            (self._folder / self._name).unlink(missing_ok=True)

    def claim(self, name: str) -> None:
        link = self._folder / name
        link.unlink(missing_ok=True)  # a killed process may have left a link
        link.symlink_to(self._name)

    def release(self, name: str) -> None:
        with contextlib.suppress(OSError):
            if os.readlink(link := self._folder / name) == self._name:  # another process may have taken it over
                link.unlink()


async def read_target(connection: socket.socket) -> tuple[str, int] | None:
    """The address and port in the apiserver's CONNECT request. It sends nothing more until it is answered."""
    request = b""
    while b"\r\n\r\n" not in request and len(request) < 65536:
        if not (data := await asyncio.get_running_loop().sock_recv(connection, 4096)):
            break
        request += data
    match = _CONNECT.match(request)
    return (match[1].decode(), int(match[2])) if match else None
