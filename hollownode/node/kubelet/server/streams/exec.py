"""`/exec` and `/run`, which answer from the simulation."""

import time
from collections.abc import Sequence
from functools import partial

from aiohttp import web

from hollownode.node.kubelet.server.streams.call import StreamCall, until_exit
from hollownode.node.kubelet.server.streams.limits import MAX_TEXT
from hollownode.node.kubelet.server.streams.remote_command import Stdio, StreamOptions, as_bytes, remote_command
from hollownode.node.kubelet.server.streams.session import CommandSession, play
from hollownode.simulation.pod.exec import Exec
from hollownode.simulation.pod.state import ContainerRun, PodContainer
from hollownode.tasks import first_of

KILLED = 137  # the processes of a container are killed when its first one ends


def _find(call: StreamCall, uid: str, name: str) -> tuple[PodContainer, ContainerRun]:
    if not (found := call.running(uid, name)):
        raise web.HTTPInternalServerError(text=f'container not found ("{name}")')
    return found


async def exec_in(call: StreamCall, uid: str, name: str, options: StreamOptions) -> web.StreamResponse:
    argv = call.request.query.getall("command", [])
    return await remote_command(call, options, partial(_execute, call, *_find(call, uid, name), argv))


async def _execute(
    call: StreamCall, container: PodContainer, run: ContainerRun, argv: Sequence[str], stdio: Stdio
) -> int:
    session = CommandSession(Exec(call.host, call.pod, container, argv), stdio, call.pacer, not container.spec.user[0])
    await first_of(session.run(), until_exit(run))
    return KILLED if session.exit_code is None else session.exit_code


async def run_in(call: StreamCall, uid: str, name: str) -> web.Response:
    """The answer is all of stdout and then all of stderr."""
    (container, run), line = _find(call, uid, name), call.request.query.get("cmd", "")
    command, output, exit_code = Exec(call.host, call.pod, container, line.split(" ")), ["", ""], KILLED

    async def collect() -> None:
        nonlocal exit_code
        async for text, stderr in play(command.run("", time.time()), call.pacer):
            output[stderr] += text
            if len(output[stderr]) > MAX_TEXT:
                raise web.HTTPInternalServerError(text=f"command '{line}' printed over {MAX_TEXT:,} characters")
        exit_code = command.exit_code

    await first_of(collect(), until_exit(run), call.until_kubelet_stops())
    if exit_code:
        return web.Response(status=500, body=as_bytes(f"command '{line}' exited with {exit_code}: {output[True]}"))
    return web.Response(body=as_bytes("".join(output)), content_type="application/json")
