"""kubectl as a process that a test talks to, and a server for port-forward to reach."""

import contextlib
import os
import pty
import re
import select
import socket
import socketserver
import subprocess
import termios
import threading

PATIENCE = 60


class Program:
    """A kubectl that uses WebSocket or SPDY."""

    def __init__(self, kubectl, namespace, websockets=True, binary=None):
        default, *flags = kubectl._command
        self._command = [binary or default, *flags, "--namespace", namespace]
        switches = "KUBECTL_REMOTE_COMMAND_WEBSOCKETS", "KUBECTL_PORT_FORWARD_WEBSOCKETS"
        self._env = os.environ | dict.fromkeys(switches, str(websockets).lower())

    def __call__(self, *args, stdin=b""):
        done = subprocess.run(
            [*self._command, *args], input=stdin, capture_output=True, env=self._env, timeout=PATIENCE
        )
        return done.returncode, done.stdout, done.stderr.decode()

    @contextlib.contextmanager
    def talking(self, *args, terminal=False):
        """Leaving kills it, so that the node sees a client vanish."""
        ours, theirs = pty.openpty() if terminal else (one.detach() for one in socket.socketpair())
        if terminal:
            termios.tcsetwinsize(theirs, (24, 80))
        with subprocess.Popen(
            [*self._command, *args], stdin=theirs, stdout=theirs, stderr=theirs, env=self._env
        ) as one:
            os.close(theirs)
            try:
                yield Talk(one, ours)
            finally:
                one.kill()
                os.close(ours)

    @contextlib.contextmanager
    def forwarding(self, pod, *ports):
        """Yields the talk, and a local port for each of the pod's."""
        with self.talking("port-forward", "--address=127.0.0.1", pod, *(f":{port}" for port in ports)) as talk:
            yield talk, *(int(re.findall(r":(\d+) ->", talk.until(f"-> {port}\n"))[-1]) for port in ports)


class Talk:
    def __init__(self, process, descriptor):
        self.process, self.descriptor, self._unseen = process, descriptor, b""

    def type(self, keys):
        os.write(self.descriptor, keys.encode())

    def until(self, text):
        """What it has printed since the last call, up to and including the text."""
        while text.encode() not in self._unseen:
            assert select.select([self.descriptor], [], [], PATIENCE)[0], self._unseen
            more = os.read(self.descriptor, 65536)
            assert more, self._unseen
            self._unseen += more
        before, found, self._unseen = self._unseen.partition(text.encode())
        return (before + found).decode()

    def exit_code(self):
        return self.process.wait(PATIENCE)


class EchoServer(socketserver.ThreadingTCPServer):
    daemon_threads, request_queue_size = True, 64

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            self.server.connections.add(self)
            with contextlib.suppress(ConnectionError):
                while data := self.request.recv(65536):
                    self.request.sendall(data)
            self.server.connections.remove(self)

    def __init__(self):
        super().__init__(("127.0.0.1", 0), self.Handler)
        self.port, self.connections = self.server_address[1], set()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def connect(port):
    return socket.create_connection(("127.0.0.1", port), PATIENCE)


def echoed(connection, content):
    with connection.makefile("rb") as answer:
        sender = threading.Thread(target=connection.sendall, args=[content])
        sender.start()
        received = answer.read(len(content))
        sender.join()
    return received
