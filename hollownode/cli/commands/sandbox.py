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
    from hollownode.api import Sandbox
    from hollownode.client.kubeconfig import load_config

    chosen = Sandbox(
        directory=sandbox_dir,
        binaries=binaries,
        kubernetes_version=kubernetes_version,
        audit_log=audit_log,
        flags=flags or (),
        fast_timers=fast_timers,
    )
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), chosen as running:
        print(running.kubeconfig, flush=True)
        print(
            f"The sandbox is ready at {load_config(running.kubeconfig).server}; Ctrl-C stops it. In another terminal:\n"
            f"  export KUBECONFIG={shlex.quote(running.kubeconfig)}\n"
            "  hollownode --nodes 10 &\n"
            f"  {shlex.quote(running.kubectl)} get nodes",
            file=sys.stderr,
        )
        while True:
            running.check()
            time.sleep(0.5)
