"""Installs Kubernetes and etcd from conda-forge into the user's cache, once for each version."""

import asyncio
import fcntl
import os
import platform
import shutil
import sys
import threading
from concurrent.futures import Future
from pathlib import Path

from hollownode.errors import HollownodeError, InputError

_ROOM = 10**9  # Kubernetes, etcd and the channel's index take 700 MB


def install(version: str) -> Path:
    specs = [f"kubernetes-server {version}.*", f"kubernetes-client {version}.*", "etcd"]
    return install_packages(f"kubernetes-{version}", f"Kubernetes {version}", specs, where_to_get(version))


def where_to_get(version: str = "") -> str:
    release = f"v{version}{'.0' if version.count('.') == 1 else ''}" if version else "VERSION"
    architecture = "arm64" if platform.machine() in ("aarch64", "arm64") else "amd64"
    return (
        f"unpack the release tarball, https://dl.k8s.io/{release}/kubernetes-server-linux-{architecture}.tar.gz, add "
        "etcd from https://github.com/etcd-io/etcd/releases to its kubernetes/server/bin, and name that folder with "
        "--binaries (setup-envtest has etcd too, but lacks the controller manager and the scheduler)"
    )


def install_packages(folder: str, what: str, specs: list[str], remedy: str = "install it yourself") -> Path:
    """Install the packages unless they are cached, and return the folder that holds their programs."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "hollownode"
    prefix = cache / folder
    complete = prefix / "complete"  # written last, so that an interrupted install is done again
    if complete.exists():
        return prefix / "bin"
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with (cache / "install.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not complete.exists():
                print(f"Installing {what} from conda-forge into {prefix}", file=sys.stderr)
                _run(what, specs, prefix, remedy)
                complete.touch()
    except OSError as error:
        raise HollownodeError(f"cannot install into {cache}: {error.strerror}; set XDG_CACHE_HOME") from None
    return prefix / "bin"


async def _install(what: str, specs: list[str], prefix: Path, remedy: str) -> None:
    try:
        import rattler
        from rattler import exceptions
    except ImportError:
        raise HollownodeError(
            f"found no {what} programs: run `pip install 'hollownode[sandbox]'` so that they can be "
            f"installed, or {remedy}"
        ) from None
    try:
        records = await rattler.solve(
            ["conda-forge"],
            specs,
            gateway=rattler.Gateway(cache_dir=prefix.parent / "repodata"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, prefix, cache_dir=prefix.parent / "packages", show_progress=True)
    except exceptions.SolverError:
        raise InputError(
            f"conda-forge has no {what} for {rattler.Platform.current()}: "
            f"choose another --kubernetes-version, or {remedy}"
        ) from None
    except (exceptions.GatewayError, exceptions.InstallerError, exceptions.IoError) as error:
        if (free := shutil.disk_usage(prefix.parent).free) < _ROOM:  # rattler reports a full disk as a failed download
            raise HollownodeError(
                f"cannot install {what} into {prefix.parent}, whose disk has only {free // 10**6} MB free: "
                f"free some space, set XDG_CACHE_HOME, or {remedy}"
            ) from None
        cause = str(error).splitlines()[0]
        raise HollownodeError(f"cannot install from conda-forge ({cause}): check the network, or {remedy}") from None


def _run(what: str, specs: list[str], prefix: Path, remedy: str) -> None:
    """Install on a thread, as the caller may be in an event loop. It is a daemon, so Ctrl-C need not wait for it."""
    outcome: Future[None] = Future()

    def work() -> None:
        try:
            outcome.set_result(asyncio.run(_install(what, specs, prefix, remedy)))
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    outcome.result()
