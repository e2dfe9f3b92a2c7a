"""A loopback proxy in front of a sandbox's apiserver, which a test can break; and kubeconfigs that lead through it."""

import asyncio
import contextlib
import ssl
import threading

import yaml
from yarl import URL


class Relay:
    """`kind` is "tcp", "http" (CONNECT), "socks5", or "http1": one that ends TLS itself and offers no HTTP/2.

    "https" is CONNECT over TLS, and "plain" takes HTTP in the clear.
    `front` replaces the TLS context that clients meet. With `record`, `sent` keeps what clients send.

    Whatever a client asks for, it only ever connects to the sandbox.
    """

    def __init__(self, sandbox, kind="tcp", *, front=None, record=False):
        self._front, self.sent = front, bytearray() if record else None
        self._sandbox, self._kind = sandbox, kind
        self._links = {}  # by the client's writer: whether its bytes still get through
        self._state = "up"
        self.connections, self.greetings = 0, []

    def __enter__(self):
        started = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(started)), daemon=True)
        self._thread.start()
        assert started.wait(30)
        return self

    def __exit__(self, *_):
        self.drop()
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()

    def drop(self):
        """Reset every connection, and new ones too until `restore`."""
        self._state = "dropping"
        self._loop.call_soon_threadsafe(lambda: [writer.transport.abort() for writer in self._links])

    def black_hole(self):
        """Swallow all bytes. As with a NAT that lost its table, these connections stay dead after `restore`."""
        self._state = "swallowing"
        self._loop.call_soon_threadsafe(lambda: self._links.update(dict.fromkeys(self._links, False)))

    def restore(self):
        self._state = "up"

    async def _serve(self, started):
        self._loop, self._stopped = asyncio.get_running_loop(), asyncio.Event()
        front = self._back = None
        if self._kind == "http1":
            directory, front = self._sandbox.directory, ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            front.load_cert_chain(directory / "serving.crt", directory / "serving.key")
            front.set_alpn_protocols(["http/1.1"])
            self._back = ssl.create_default_context(cafile=directory / "ca.crt")
        elif self._kind == "plain":
            self._back = ssl.create_default_context(cafile=self._sandbox.directory / "ca.crt")
        elif self._kind == "https":
            front = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            front.load_cert_chain(self._sandbox.directory / "serving.crt", self._sandbox.directory / "serving.key")
        server = await asyncio.start_server(self._link, "127.0.0.1", 0, ssl=self._front or front)
        self.address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        started.set()
        await self._stopped.wait()
        server.close()

    async def _link(self, reader, writer):
        self.connections += 1
        self._links[writer] = self._state == "up"
        with contextlib.suppress(OSError, EOFError, asyncio.CancelledError), contextlib.ExitStack() as stack:
            stack.callback(self._links.pop, writer)
            stack.callback(writer.close)
            if self._state == "dropping":
                return
            await self._greet(reader, writer)
            port = URL(self._sandbox.server).port
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port, ssl=self._back)
            stack.callback(far_writer.close)
            answers = asyncio.create_task(self._copy(far_reader, writer, writer))
            stack.callback(answers.cancel)
            await self._copy(reader, far_writer, writer)

    async def _copy(self, reader, writer, link):
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                if self.sent is not None and writer is not link:
                    self.sent += data
                if self._links.get(link):
                    writer.write(data)
        if self._links.get(link):
            writer.close()

    async def _greet(self, reader, writer):
        if self._kind in ("http", "https"):
            self.greetings.append(await reader.readuntil(b"\r\n\r\n"))
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        elif self._kind == "socks5":
            await reader.read(257)
            writer.write(b"\x05\x00")  # no authentication
            self.greetings.append(await reader.read(262))
            writer.write(b"\x05\x00\x00\x01" + bytes(6))


def kubeconfig(sandbox, path, *, user=None, name="test", **cluster):
    """The sandbox's kubeconfig with other cluster fields (`_` for `-`; None removes one), or with another user."""
    original = yaml.safe_load(sandbox.kubeconfig.read_text())
    cluster = original["clusters"][0]["cluster"] | {key.replace("_", "-"): value for key, value in cluster.items()}
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": name,
        "contexts": [{"name": name, "context": {"cluster": name, "user": name}}],
        "clusters": [{"name": name, "cluster": {key: value for key, value in cluster.items() if value is not None}}],
        "users": [{"name": name, "user": original["users"][0]["user"] if user is None else user}],
    }
    path.parent.mkdir(exist_ok=True)
    path.write_text(yaml.safe_dump(config))
    return path
