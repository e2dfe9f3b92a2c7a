"""Where a size is played: a sandbox of its own, or the cluster that the user has named."""

import asyncio
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hollownode.client.kubeconfig import load_config
from hollownode.errors import HollownodeError, InputError
from hollownode.fleet.options import RunOptions
from hollownode.sandbox import LocalControlPlane, SandboxOptions
from hollownode.scenario.format import RestartStep
from hollownode.scenario.plan import NamedCluster


class TargetCluster:
    def __init__(self, folder: Path, cluster: NamedCluster, plane: LocalControlPlane | None) -> None:
        self.folder, self.plane, self._cluster = folder, plane, cluster
        self.config = load_config(cluster.kubeconfig, cluster.context)
        self._restarting = False

    def place(self, options: RunOptions) -> RunOptions:
        cluster = self._same_cluster()
        return replace(
            options,
            kubeconfig=cluster.kubeconfig,
            context=cluster.context,
            allow_cloud=cluster.allow_cloud,
            controllers=cluster.controllers,
            keep=self.plane is not None,
        )

    def kubectl(self) -> list[str]:
        cluster = self._same_cluster()
        if not (program := shutil.which(self.plane.kubectl if self.plane else "kubectl")):
            raise InputError("the scenario has kubectl steps, and there is no kubectl on PATH")
        kubeconfig = cluster.kubeconfig and Path(cluster.kubeconfig).expanduser().absolute()
        flags = {"kubeconfig": kubeconfig, "context": cluster.context, "cache-dir": self.folder / "kubectl"}
        return [str(Path(program).absolute()), *(f"--{name}={value}" for name, value in flags.items() if value)]

    def check(self) -> None:
        if self.plane and not self._restarting:
            self.plane.check()

    def stop(self, step: RestartStep) -> None:
        assert self.plane
        self._restarting = True
        (self.plane.stop_etcd if step.component == "etcd" else self.plane.stop_apiserver)()

    async def start(self, step: RestartStep) -> None:
        assert self.plane
        await asyncio.to_thread(self.plane.start_etcd if step.component == "etcd" else self.plane.start_apiserver)
        self._restarting = False

    def _same_cluster(self) -> NamedCluster:
        """Each process reads the kubeconfig anew, and the user may have switched its context meanwhile."""
        if load_config(self._cluster.kubeconfig, self._cluster.context).server != self.config.server:
            raise HollownodeError("the kubeconfig leads to another cluster than it did when the play began")
        return self._cluster


@contextmanager
def open_target(place: NamedCluster | SandboxOptions) -> Iterator[TargetCluster]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="hollownode-play-")))
        if isinstance(place, NamedCluster):
            yield TargetCluster(folder, place, None)
            return
        if not place.audit_log and not any(":audit-" in flag.replace(":--", ":") for flag in place.flags):
            place = replace(place, audit_log=folder / "audit.log", audit_is_tallied=True)
        plane = stack.enter_context(LocalControlPlane(place))
        yield TargetCluster(folder, NamedCluster(str(plane.kubeconfig), None), plane)
