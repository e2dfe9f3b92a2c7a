"""The only way out of the sandbox's apiserver to nodes, pods and Services.

Hollow nodes advertise made-up addresses, which may be someone's real host, so the apiserver is told to dial none
of them: it sends `CONNECT ip:port` to this relay. A fleet claims an address by putting a unix socket at kubelets/IP,
or one port of it at kubelets/IP:PORT.

This file runs as a script in the sandbox's directory. Its paths are relative, since a socket's may not pass 108 bytes.
"""

import asyncio
import contextlib
import ipaddress
import os
import re
import resource
import sys

SOCKET = "egress.sock"
KUBELETS = "kubelets"

_CONNECT = re.compile(rb"CONNECT \[?([\w.:-]{1,253}?)\]?:(\d{1,5}) HTTP/1\.[01]\r\n")
_Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]


async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with (
        contextlib.closing(writer),
        contextlib.suppress(OSError, asyncio.IncompleteReadError, asyncio.LimitOverrunError),
    ):
        request = await reader.readuntil(b"\r\n\r\n")
        try:
            far_reader, far_writer = await _dial(request, writer)
        except (OSError, ValueError, OverflowError):
            writer.write(b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n")
            return
        with contextlib.closing(far_writer):
            await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))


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


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    try:
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
        writer.write_eof()
    except OSError:
        writer.close()


async def _serve() -> None:
    await asyncio.start_unix_server(relay, SOCKET, backlog=4096)
    await asyncio.to_thread(sys.stdin.read)  # until the sandbox's owner is gone


if __name__ == "__main__":
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)  # scraping every node takes two descriptors for each
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    asyncio.run(_serve())
