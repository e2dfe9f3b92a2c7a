"""Runs the load tests, and prints a Markdown table for each."""

import argparse
import resource
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks import scale
from benchmarks.agents import cilium
from benchmarks.kwok import beside_kwok
from benchmarks.lifecycle import lifecycle
from benchmarks.replicas import restart, shards
from benchmarks.rig import Kwok, add_kwok_option, say
from benchmarks.scrape import scrape
from benchmarks.volumes import volumes
from hollownode.sandbox import SandboxOptions


def main() -> None:
    benchmarks: dict[str, Callable[[scale.Setup], Iterator[scale.TableRow]]] = {
        "idle": scale.idle,
        "realistic": scale.realistic,
        "timers": scale.timers,
        "restart": restart,
        "shards": shards,
        "burst": scale.burst,
        "churn": scale.churn,
        "cilium": cilium,
        "scrape": scrape,
        "volumes": volumes,
        "lifecycle": lifecycle,
        "peers": lambda setup: beside_kwok(setup, Kwok(*arguments.kwok) if arguments.kwok else None),
    }
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(benchmarks)}; default: all")
    parser.add_argument("--binaries", type=Path, help="a folder with etcd and kube-*")
    parser.add_argument("--size", type=float, default=1, help="multiplies the numbers of nodes and pods")
    parser.add_argument("--length", type=float, default=1, help="multiplies the durations")
    parser.add_argument("--baseline", type=Path, help="a checkout of another commit, for idle and realistic to run too")
    add_kwok_option(parser)
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(benchmarks):
        parser.error(f"there is no benchmark {unknown.pop()}")

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    setup = scale.Setup(
        SandboxOptions(binaries=arguments.binaries), arguments.size, arguments.length, arguments.baseline
    )
    for name in arguments.names or benchmarks:
        say(f"benchmark {name}")
        rows = [(name, ""), ("---", "---"), *benchmarks[name](setup)]
        print(*(f"| {what} | {value} |" for what, value in rows), "", sep="\n", flush=True)


main()
