"""`hollownode sandbox`"""

import contextlib
import shlex
import signal
import sys
import time

import typer

from hollownode.cli.sandbox_options import AuditLog, Binaries, FastTimers, Flags, KubernetesVersion, SandboxDir


def register(app: typer.Typer) -> None:
    app.command()(sandbox)


def sandbox(
    kubernetes_version: KubernetesVersion = None,
    binaries: Binaries = None,
    audit_log: AuditLog = None,
    sandbox_dir: SandboxDir = None,
    flags: Flags = None,
    fast_timers: FastTimers = False,
) -> None:
    """Run a real control plane on loopback until Ctrl-C, and print the path of its kubeconfig."""
    from hollownode.sandbox import LocalControlPlane, SandboxOptions

    options = SandboxOptions(
        directory=sandbox_dir,
        binaries=binaries,
        kubernetes_version=kubernetes_version,
        audit_log=audit_log,
        flags=tuple(flags or ()),
        fast_timers=fast_timers,
    )
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), LocalControlPlane(options) as running:
        print(running.kubeconfig, flush=True)
        print(
            f"The sandbox is ready at {running.server}; Ctrl-C stops it. In another terminal:\n"
            f"  export KUBECONFIG={shlex.quote(str(running.kubeconfig))}\n"
            "  hollownode --nodes 10 &\n"
            f"  {shlex.quote(str(running.kubectl))} get nodes",
            file=sys.stderr,
        )
        while True:
            running.check()
            time.sleep(0.5)
