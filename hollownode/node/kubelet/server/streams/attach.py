"""`/attach`: a container's log from now on, or its shell if that is what the container runs."""

import asyncio
import time
from functools import partial

from aiohttp import web

from hollownode.node.kubelet.server.logs import Options, log_batches
from hollownode.node.kubelet.server.streams.call import StreamCall, until_exit
from hollownode.node.kubelet.server.streams.remote_command import Stdio, StreamOptions, remote_command
from hollownode.node.kubelet.server.streams.session import CommandSession
from hollownode.simulation.pod.exec import Exec, Input
from hollownode.simulation.pod.inside import Inside
from hollownode.simulation.pod.logs import ContainerLog
from hollownode.simulation.pod.planning import is_interactive_shell
from hollownode.simulation.pod.state import ContainerRun, PodContainer
from hollownode.tasks import first_of

_LEAVE = b"\x03", b"\x04"


async def attach_to(call: StreamCall, uid: str, name: str, options: StreamOptions) -> web.StreamResponse:
    if not (found := call.running(uid, name)):
        raise web.HTTPInternalServerError(text=f"container {name} not found in pod {call.full_name}")
    return await remote_command(call, options, partial(_attach, call, *found, time.time()))


async def _attach(call: StreamCall, container: PodContainer, run: ContainerRun, since: float, stdio: Stdio) -> int:
    """An attach succeeds whatever the container's exit code is."""
    if stdio.stdin and (command := _command_that_reads(call, container)):
        session = CommandSession(command, stdio, call.pacer, not container.spec.user[0])
        await first_of(session.run(), until_exit(run))
        if session.exit_code is not None and not (stdio.tty and session.hung_up):  # a terminal outlives its client
            call.end_run(run, session.exit_code)
    else:
        log = ContainerLog(call.host, call.pod, container.spec, run)
        await first_of(_follow(call, log, since, stdio), _until_left(stdio))
    return 0


def _command_that_reads(call: StreamCall, container: PodContainer) -> Exec | None:
    spec = container.spec
    if argv := Inside(call.host, call.pod, spec).argv() or (["sh"] if is_interactive_shell(spec) else []):
        command = Exec(call.host, call.pod, container, argv)
        return None if command.input is Input.NONE else command
    return None


async def _follow(call: StreamCall, log: ContainerLog, since: float, stdio: Stdio) -> None:
    options = Options(follow=True, previous=False, timestamps=False, since=since, tail=None, limit_bytes=None)
    async for batch in log_batches(log, options, call.is_up):
        await stdio.write("".join(f"{text}\n" for _, text in batch))


async def _until_left(stdio: Stdio) -> None:
    """Drop the input. kubectl passes every key of a terminal on, so only we can let its user out."""
    while stdio.stdin and (data := await stdio.stdin.read()):
        if stdio.tty and any(key in data for key in _LEAVE):
            return
    await asyncio.Event().wait()
