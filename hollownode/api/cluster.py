"""`hollownode.Cluster` and `hollownode.Sandbox`"""

import asyncio
import os
import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path
from types import TracebackType
from typing import Literal, Self

from hollownode.api.arguments import Count, PathName, Positive, Seconds, as_overrides, checked
from hollownode.api.calls import call
from hollownode.api.fleet import Fleet
from hollownode.api.process import FleetProcess
from hollownode.client.client import Client
from hollownode.client.kubeconfig import load_config
from hollownode.defaults import DEFAULT_FLEET, DEFAULT_NODES, DEFAULT_PROFILE, WAIT_SECONDS
from hollownode.errors import HollownodeError, InputError
from hollownode.fleet.leftovers import remove_leftovers
from hollownode.fleet.options import RunOptions, Traffic
from hollownode.fleet.resizing import until_ready
from hollownode.profile.loading import load_profile
from hollownode.sandbox import LocalControlPlane, SandboxOptions


class Cluster:
    """A cluster that exists. As a context manager, it closes those of its fleets that still run."""

    @checked
    def __init__(self, kubeconfig: PathName, *, context: str | None = None) -> None:
        if not kubeconfig:  # a test must not come upon whichever cluster is kubectl's current one
            raise InputError("give the path of the cluster's kubeconfig")
        self._kubeconfig = str(Path(kubeconfig).expanduser().absolute())
        self._context, self._open = context, ExitStack()

    @property
    def kubeconfig(self) -> str:
        """The path of the file with which any client reaches the cluster. It is text, as some take nothing else."""
        if not self._kubeconfig:
            raise _not_running()
        return self._kubeconfig

    @checked
    def fleet(
        self,
        profile: PathName = DEFAULT_PROFILE,
        nodes: Count | None = None,
        *,
        name: str | None = None,
        instance_type: str | None = None,
        overrides: Mapping[str, object] | None = None,
        seed: int = 0,
        traffic: Literal["kubelet", "light"] = "kubelet",
        workers: Positive = 1,
        adopt: str | None = None,
        taint: bool | None = None,
        allow_cloud: bool = False,
        timeout: Seconds = WAIT_SECONDS,
    ) -> Fleet:
        """Start hollow nodes, and return once they are Ready. The arguments are the options of `hollownode run`.

        There are 10 nodes by default, or none with `adopt`. `overrides` holds what `--set` takes, as in
        `{"machine.maxPods": 30}`. The default name is one that no other fleet has.
        """
        nodes = nodes if nodes is not None else 0 if adopt else DEFAULT_NODES
        options = RunOptions(
            profile=load_profile(os.fspath(profile), as_overrides(overrides or {}), instance_type),
            fleet=self._new_name() if name is None else name,
            indexes=range(nodes),
            seed=seed,
            kubeconfig=self.kubeconfig,
            context=self._context,
            traffic=Traffic(traffic),
            workers=workers,
            adopt=adopt,
            taint=taint,
            allow_cloud=allow_cloud,
            resumes_size=False,
        )
        options.check()
        return self._open.enter_context(self._start(options, timeout))

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self._open.__exit__(kind, error, traceback)

    def _new_name(self) -> str:
        return f"{DEFAULT_FLEET}-{secrets.token_hex(3)}"

    def _start(self, options: RunOptions, seconds: float) -> Fleet:
        cluster, deadline = load_config(options.kubeconfig, options.context).pinned, time.monotonic() + seconds
        process = FleetProcess(options, cluster_dies_with_caller=isinstance(self, Sandbox))
        with ExitStack() as on_failure:
            fleet = on_failure.enter_context(Fleet(options.fleet, cluster, process))
            process.await_boot(seconds)
            call(cluster, partial(_await_ready, options.fleet, deadline - time.monotonic()))
            on_failure.pop_all()
        return fleet


class Sandbox(Cluster):
    """A real control plane on loopback, which runs for as long as its `with` block.

    The arguments are the options of `hollownode sandbox`. A flag is written as "kube-apiserver:v=4".
    """

    @checked
    def __init__(
        self,
        *,
        fast_timers: bool = False,
        flags: Sequence[str] = (),
        kubernetes_version: str | None = None,
        binaries: PathName | None = None,
        audit_log: PathName | None = None,
        directory: PathName | None = None,
    ) -> None:
        self._kubeconfig, self._context, self._open = "", None, ExitStack()
        self._numbers = count(1)
        self._plane = LocalControlPlane(
            SandboxOptions(
                directory=Path(directory) if directory else None,
                binaries=Path(binaries) if binaries else None,
                kubernetes_version=kubernetes_version,
                audit_log=Path(audit_log) if audit_log else None,
                flags=tuple(flags),
                fast_timers=fast_timers,
            )
        )

    @property
    def kubectl(self) -> str:
        """The path of a kubectl to go with the control plane. Give it `--kubeconfig`."""
        if not self._kubeconfig:
            raise _not_running()
        return str(self._plane.kubectl)

    def check(self) -> None:
        """Raise, with the end of its log, if a component of the control plane has died."""
        if not self._kubeconfig:
            raise _not_running()
        self._plane.check()

    def __enter__(self) -> Self:
        if self._kubeconfig:
            raise HollownodeError("this sandbox is running already")
        self._kubeconfig = str(self._open.enter_context(self._plane).kubeconfig)
        self._open.callback(setattr, self, "_kubeconfig", "")
        return self

    def _new_name(self) -> str:
        """Nobody else is here, so a test can get the same nodes in each run."""
        name = f"{DEFAULT_FLEET}-{next(self._numbers)}"
        if self._plane.options.directory:  # a program that was killed has left its nodes in the stopped cluster
            call(load_config(self.kubeconfig).pinned, lambda client: remove_leftovers(client, name))
        return name

    def _start(self, options: RunOptions, seconds: float) -> Fleet:
        self.check()
        return super()._start(options, seconds)


def _not_running() -> HollownodeError:
    return HollownodeError("the sandbox is not running; use it as `with hollownode.Sandbox() as cluster:`")


async def _await_ready(fleet: str, seconds: float, client: Client) -> None:
    try:
        await asyncio.wait_for(until_ready(client, fleet, set()), max(seconds, 1))
    except TimeoutError:
        raise HollownodeError(f"the nodes of fleet {fleet} have booted, but not all turned Ready in time") from None
