"""Runs a kubectl step."""

import asyncio
import contextlib
import os
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path

from hollownode.errors import HollownodeError
from hollownode.scenario.format import KubectlStep

MAX_LINE = 2**26


async def run_kubectl(command: Sequence[str], step: KubectlStep, folder: Path, say: Callable[[str], None]) -> None:
    """`command` is the program, with the flags that name the cluster."""
    pipe, complaints = asyncio.subprocess.PIPE, deque[str](maxlen=3)
    try:
        child = await asyncio.create_subprocess_exec(
            command[0],
            step.command[0],
            *command[1:],
            *step.command[1:],
            cwd=folder,
            env=os.environ | {"KUBERC": "off"},  # its aliases and defaults are not the scenario's
            stdin=asyncio.subprocess.DEVNULL,
            stdout=pipe,
            stderr=pipe,
            start_new_session=True,
            limit=MAX_LINE,
        )
    except OSError as error:
        raise HollownodeError(f"cannot run {command[0]}: {error.strerror}") from None

    async def relay(stream: asyncio.StreamReader | None, kept: deque[str]) -> None:
        assert stream
        async for line in stream:
            kept.append(line.decode(errors="replace").rstrip())
            say(kept[-1])

    try:
        async with asyncio.timeout(step.timeout):
            await asyncio.gather(relay(child.stdout, deque(maxlen=1)), relay(child.stderr, complaints), child.wait())
    except TimeoutError:
        raise HollownodeError(f"kubectl had not ended after {step.timeout:g} s") from None
    finally:
        with contextlib.suppress(ProcessLookupError):
            child.kill()
        await child.wait()
    if child.returncode:
        raise HollownodeError(f"kubectl exited with code {child.returncode}: {' '.join(complaints)[:500]}")
