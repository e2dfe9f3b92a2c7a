"""Plays a simulated command to a client in real time, and gives it what the client sends."""

import asyncio
import codecs
import time
from collections.abc import AsyncIterator, Iterator

from hollownode.client.limits import Pacer
from hollownode.node.kubelet.server.streams.limits import CHUNK, MAX_TEXT
from hollownode.node.kubelet.server.streams.remote_command import Stdio
from hollownode.node.kubelet.server.streams.terminal import ControlKey, Echoed, LineDiscipline
from hollownode.simulation.pod.exec import Exec, Input, Print, Wait
from hollownode.simulation.shell.syntax import MAX_SCRIPT, is_whole
from hollownode.tasks import first_of, wait

STEPS_PER_TURN, TYPED_AHEAD = 64, 256
INTERRUPTED = 130


async def play(steps: Iterator[Print | Wait], pacer: Pacer) -> AsyncIterator[Print]:
    """Yield the output when it is due. Lines that are printed together are joined, so that they share a frame."""
    text, stderr = "", False
    for count, step in enumerate(steps, 1):
        pause = isinstance(step, Wait) or count % STEPS_PER_TURN == 0 or len(text) >= CHUNK
        if text and (pause or (isinstance(step, Print) and step.stderr != stderr)):
            yield Print(text, stderr)
            text = ""
        if pause:
            await pacer.turn_to_serve()
        if isinstance(step, Print):
            text, stderr = text + step.text, step.stderr
        elif step.seconds > 0:
            await wait(asyncio.Event(), step.seconds)
    if text:
        yield Print(text, stderr)
    await pacer.turn_to_serve()


class CommandSession:
    def __init__(self, command: Exec, stdio: Stdio, pacer: Pacer, is_root: bool) -> None:
        self._command, self._stdio, self._pacer = command, stdio, pacer
        self._prompt = "/ # " if is_root else "/ $ "
        self._input: asyncio.Queue[str] = asyncio.Queue(TYPED_AHEAD if stdio.tty else 1)  # "" is the end of file
        self._foreground: asyncio.Task[int] | None = None
        self.exit_code: int | None = None
        self.hung_up = False
        """Whether the client has closed its stdin."""

    async def run(self) -> None:
        await first_of(self._supervise(), self._listen())

    async def _supervise(self) -> None:
        while self.exit_code is None:
            task = self._foreground = asyncio.create_task(self._converse(), name="an exec's command")
            try:
                await asyncio.wait([task])
            finally:
                task.cancel()
            if not task.cancelled():
                self.exit_code = task.result()
            elif not self._command.is_shell:  # a shell outlives Ctrl-C
                self.exit_code = INTERRUPTED

    async def _converse(self) -> int:
        command = self._command
        if command.input is Input.LINES:
            while not command.ended and (text := await self._statement()):
                await self._answer(text)
            return command.exit_code
        text = ""
        while command.input is Input.WHOLE and (more := await self._input.get()):
            if len(text := text + more) > MAX_TEXT:
                await self._stdio.write(
                    f"hollownode: a simulated command reads at most {MAX_TEXT:,} characters\n", True
                )
                return 1
        await self._answer(text)
        return command.exit_code

    async def _statement(self) -> str:
        """On a terminal, the lines of a statement are gathered here, where Ctrl-C can drop them."""
        if not (self._command.is_shell and self._stdio.tty):
            return await self._input.get()
        text = ""
        while not text or (len(text) <= MAX_SCRIPT and not is_whole(text)):
            await self._stdio.write("> " if text else self._prompt)
            if not (line := await self._input.get()):
                await self._stdio.write("\n")
                return ""
            text += line
        return text

    async def _answer(self, stdin: str) -> None:
        async for printed in play(self._command.run(stdin, time.time()), self._pacer):
            await self._stdio.write(*printed)

    async def _listen(self) -> None:
        if self._stdio.stdin:
            await (self._read_keys() if self._stdio.tty else self._read_pipe())
            self.hung_up = True
        while True:
            await self._input.put("")

    async def _read_pipe(self) -> None:
        assert self._stdio.stdin
        decoder, begun = codecs.getincrementaldecoder("utf-8")("surrogateescape"), ""
        while data := await self._stdio.stdin.read():
            if self._command.input is Input.NONE:
                continue
            text = begun + decoder.decode(data)
            if self._command.is_shell and len(text) <= MAX_TEXT:
                *lines, begun = text.split("\n")
                for line in lines:
                    await self._input.put(line + "\n")
            elif text:
                begun = ""
                await self._input.put(text)
        if rest := begun + decoder.decode(b"", final=True):
            await self._input.put(rest)

    async def _read_keys(self) -> None:
        assert self._stdio.stdin
        discipline = LineDiscipline()
        while data := await self._stdio.stdin.read():
            for event in discipline.feed(data):
                if isinstance(event, Echoed):
                    await self._stdio.write(event.text)
                elif event is ControlKey.INTERRUPT:
                    self._interrupt()
                elif self._command.input is not Input.NONE:
                    await self._input.put(event if isinstance(event, str) else "")
            await self._pacer.turn_to_serve()

    def _interrupt(self) -> None:
        while not self._input.empty():
            self._input.get_nowait()
        if self._foreground:
            self._foreground.cancel()
