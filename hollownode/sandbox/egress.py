"""The only way out of the sandbox's apiserver and metrics-server to nodes, pods and Services.

Hollow nodes advertise made-up addresses, which may be someone's real host, so the apiserver is told to dial none
of them: it sends `CONNECT ip:port` to this relay. A fleet claims an address by putting a unix socket at kubelets/IP,
or one port of it at kubelets/IP:PORT.

metrics-server can use only a proxy on TCP. Any user can connect to such a port, so there the relay asks for a password.

This file runs as a script in the sandbox's directory. Its paths are relative, since a socket's may not pass 108 bytes.
"""

import asyncio
import base64
import contextlib
import functools
import hmac
import ipaddress
import os
import re
import resource
import sys

SOCKET = "egress.sock"
KUBELETS = "kubelets"
USER, PASSWORD_FILE = "sandbox", "egress.key"

_CONNECT = re.compile(rb"CONNECT \[?([\w.:-]{1,253}?)\]?:(\d{1,5}) HTTP/1\.[01]\r\n")
_AUTHORIZATION = re.compile(rb"\r\nProxy-Authorization: Basic (\S+)\r\n", re.IGNORECASE)
_Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]


async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, secret: bytes = b"") -> None:
    with (
        contextlib.closing(writer),
        contextlib.suppress(OSError, asyncio.IncompleteReadError, asyncio.LimitOverrunError),
    ):
        request = await reader.readuntil(b"\r\n\r\n")
        if secret and not ((given := _AUTHORIZATION.search(request)) and hmac.compare_digest(given[1], secret)):
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
            return
        try:
            far_reader, far_writer = await _dial(request, writer)
        except (OSError, ValueError, OverflowError):
            writer.write(b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n")
            return
        with contextlib.closing(far_writer):
            await asyncio.gather(_copy(reader, far_writer, writer), _copy(far_reader, writer, far_writer))


async def _dial(request: bytes, client: asyncio.StreamWriter) -> _Streams:
    match = _CONNECT.match(request)
    if not match:
        raise ValueError("not a CONNECT request")
    host, port = match[1].decode(), int(match[2])
    address = ipaddress.ip_address("127.0.0.1" if host == "localhost" else host)
    one_port = f"{KUBELETS}/{address}:{port}"
    try:
        reader, writer = await asyncio.open_unix_connection(
            one_port if os.path.exists(one_port) else f"{KUBELETS}/{address}"
        )
        writer.write(request)  # the fleet reads the address from it, and answers
    except OSError:
        if not address.is_loopback:
            raise
        reader, writer = await asyncio.open_connection(str(address), port)
        client.write(b"HTTP/1.1 200 OK\r\n\r\n")
    return reader, writer


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, source: asyncio.StreamWriter) -> None:
    try:
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
        writer.write_eof()
    except OSError:
        writer.close()
        source.transport.abort()  # the other direction may be waiting for room that will never come


async def _serve(ports: list[str]) -> None:
    await asyncio.start_unix_server(relay, SOCKET, backlog=4096)
    for port in ports:
        with open(PASSWORD_FILE) as password:
            secret = base64.b64encode(f"{USER}:{password.read()}".encode())
        await asyncio.start_server(functools.partial(relay, secret=secret), "127.0.0.1", int(port), backlog=4096)
    await asyncio.to_thread(sys.stdin.read)  # until the sandbox's owner is gone


if __name__ == "__main__":
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)  # scraping every node takes two descriptors for each
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    asyncio.run(_serve(sys.argv[1:]))
