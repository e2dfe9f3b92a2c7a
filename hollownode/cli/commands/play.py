"""`hollownode play`"""

from pathlib import Path
from typing import Annotated

import typer

from hollownode.cli import options
from hollownode.cli import sandbox_options as plane
from hollownode.errors import HollownodeError, InputError

MAX_SIZES, MIN_TIMES, MAX_TIMES = 10, 0.001, 1000

Times = Annotated[
    str,
    typer.Option(
        "--times", metavar="N,...", help="The sizes to play, such as 1,3 or 0.1. Each multiplies nodes and workloads."
    ),
]


def register(app: typer.Typer) -> None:
    app.command()(play)


def play(
    scenario: Annotated[Path, typer.Argument(metavar="SCENARIO", help="The scenario's file.")],
    times: Times = "1",
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Save the whole result as JSON.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="Also write the verdict as a page with charts.")
    ] = None,
    overrides: options.Overrides = None,
    kubeconfig: Annotated[
        str | None, typer.Option("--kubeconfig", metavar="FILE", help="Play on the cluster of this kubeconfig.")
    ] = None,
    context: Annotated[
        str | None, typer.Option("--context", metavar="NAME", help="Play on the cluster of this context.")
    ] = None,
    sandbox: plane.InSandbox = False,
    kubernetes_version: plane.KubernetesVersion = None,
    binaries: plane.Binaries = None,
    audit_log: plane.AuditLog = None,
    sandbox_dir: plane.SandboxDir = None,
    flags: plane.Flags = None,
    fast_timers: plane.FastTimers = False,
    allow_kubectl: Annotated[
        bool,
        typer.Option("--allow-kubectl", help="Take kubectl steps outside a sandbox.", rich_help_panel=options.SAFETY),
    ] = False,
    allow_cloud: options.AllowCloud = False,
    controllers: options.Controllers = None,
) -> None:
    """Play a scenario, and say whether its objectives held. It exits 1 unless all did."""
    from rich.console import Console

    from hollownode.cli.render.play_progress import PlayProgress
    from hollownode.cli.render.verdict import print_verdict
    from hollownode.cli.saving import check_outputs, save_json, save_page
    from hollownode.sandbox import SandboxOptions
    from hollownode.scenario.loading import load_scenario
    from hollownode.scenario.plan import NamedCluster
    from hollownode.scenario.player.play import play as play_sizes
    from hollownode.scenario.report import page

    wanted = SandboxOptions(
        directory=sandbox_dir,
        binaries=binaries,
        kubernetes_version=kubernetes_version,
        audit_log=audit_log,
        flags=tuple(flags or ()),
        fast_timers=fast_timers,
    )
    named, sizes, to_stdout = bool(kubeconfig or context), sizes_of(times), output == Path("-")
    plane.check_place(sandbox, names_cluster=named, has_sandbox_options=wanted != SandboxOptions())
    loaded = load_scenario(scenario, overrides or ())
    if not sandbox and not named:
        raise InputError(
            "say where to play: --sandbox, or a cluster named with --context or --kubeconfig. "
            "The current one is never taken for granted, as it may be production"
        )
    if sandbox and controllers:
        raise InputError("a play's sandbox runs all the controllers; leave out --controllers")
    check_outputs(None if to_stdout else output, html, inputs=loaded.files, inputs_are="the scenario's files")
    cluster = NamedCluster(kubeconfig, context, allow_kubectl, allow_cloud, options.chosen_controllers(controllers))
    with PlayProgress() as progress:
        result, left_behind = play_sizes(loaded, sizes, wanted if sandbox else cluster, progress)
    try:
        if output:
            save_json(None if to_stdout else output, result)
    finally:
        print_verdict(result, Console(stderr=to_stdout))
    if html:
        save_page(html, page.render(result))
    if left_behind:
        raise HollownodeError(left_behind)
    raise typer.Exit(0 if result.passed else 1)


def sizes_of(text: str) -> list[float]:
    """The smallest first."""
    try:
        sizes = sorted({float(part.strip().removesuffix("x")) for part in text.split(",")})
    except ValueError:
        sizes = []
    if not 0 < len(sizes) <= MAX_SIZES or not all(MIN_TIMES <= size <= MAX_TIMES for size in sizes):
        raise InputError(
            f"--times {text}: write up to {MAX_SIZES} numbers from {MIN_TIMES} to {MAX_TIMES:,}, such as 1,3"
        )
    return sizes
