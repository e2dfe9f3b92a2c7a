"""What listens on a pod's port: a loopback port that the profile names, or else a small HTTP answer."""

import asyncio
import contextlib
import os
import socket
import time
from collections.abc import AsyncIterator

from aiohttp import hdrs, web

from hollownode.node.kubelet.server.streams.call import StreamCall, until
from hollownode.node.kubelet.server.streams.http_server import http_server
from hollownode.node.kubelet.server.streams.limits import CHUNK
from hollownode.node.kubelet.server.streams.multiplexer import ByteStream
from hollownode.profile.behaviour import PodSettings
from hollownode.simulation.pod.spec import PodSpec
from hollownode.tasks import first_of

LOOPBACK = "127.0.0.1"
HALF_CLOSED_SECONDS = 1  # as in containerd, the time that one direction has left once the other has ended


def loopback_port(settings: PodSettings, pod: PodSpec, port: int) -> int | None:
    """Only the profile is asked: whoever may create a pod must not be able to reach the ports of this machine."""
    for rule in settings.rules:
        if port in rule.port_forward and any(
            rule.match.matches(pod.namespace, pod.labels, pod.service_account, one.name, one.image)
            for one in pod.containers
        ):
            return rule.port_forward[port]
    return None


async def forward(call: StreamCall, port: int, stream: ByteStream) -> str | None:
    """Carry one connection to its end. Returns why it could not be made, if so."""

    def nothing_runs() -> bool:
        now = time.time()
        return not any(container.running(now) for container in call.pod.containers.values())

    if not call.pod.sandbox_ready(time.time()):
        return "the pod's network namespace is closed"
    if nothing_runs():
        return f"failed to connect to localhost:{port} inside the pod: connection refused"
    target = loopback_port(call.host.machine.profile.pods, call.pod.spec, port)
    try:
        async with _dial(target) if target else _greeter(call, port) as peer:
            await first_of(_upload(stream, peer), _download(peer, stream), until(nothing_runs))
    except OSError as error:
        where = f"{LOOPBACK}:{target}, which the profile names" if target else f"localhost:{port} inside the pod"
        return f"failed to connect to {where}: {os.strerror(error.errno or 0).lower()}"
    return None


async def _upload(stream: ByteStream, peer: socket.socket) -> None:
    with contextlib.suppress(OSError):
        while data := await stream.read():
            await asyncio.get_running_loop().sock_sendall(peer, data)
        await asyncio.sleep(HALF_CLOSED_SECONDS)
        return
    # The server has closed early, perhaps to refuse the rest. Its answer must still get through.
    stream.stop_reading()
    await asyncio.Event().wait()


async def _download(peer: socket.socket, stream: ByteStream) -> None:
    with contextlib.suppress(OSError):
        while data := await asyncio.get_running_loop().sock_recv(peer, CHUNK):
            await stream.write(data)


@contextlib.asynccontextmanager
async def _dial(port: int) -> AsyncIterator[socket.socket]:
    with socket.socket() as peer:
        peer.setblocking(False)
        peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        await asyncio.get_running_loop().sock_connect(peer, (LOOPBACK, port))
        yield peer


@contextlib.asynccontextmanager
async def _greeter(call: StreamCall, port: int) -> AsyncIterator[socket.socket]:
    """An HTTP server at the other end of a socket pair, so that no port is opened for it."""
    pod = call.pod.spec
    text = f"Hello from port {port} of pod {pod.namespace}/{pod.name} on the hollow node {call.host.machine.name}.\n"

    async def answer(request: web.BaseRequest) -> web.Response:
        if request.headers.get(hdrs.EXPECT, "").lower() == "100-continue" and request.transport:
            request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        await request.release()
        return web.Response(text=text)

    peer, served = socket.socketpair()
    with peer:
        peer.setblocking(False)
        transport, _ = await asyncio.get_running_loop().connect_accepted_socket(http_server(answer), served)
        try:
            yield peer
        finally:
            transport.abort()
