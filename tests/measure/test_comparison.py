import json
import random
import statistics
from pathlib import Path

import pytest

from hollownode.cli.run_comparison import compare_runs, saved_kind
from hollownode.errors import InputError
from hollownode.measure.comparison import Verdict, compare
from hollownode.measure.differences import leading, sentence
from hollownode.measure.estimates import timing
from hollownode.measure.measurement import Call, Measurement, SandboxSettings, Sizes, Timing, load

LEASES = "PUT leases.coordination.k8s.io"


def run(nodes=100, seconds=60, period=10, latency=0.002, error=0, more=(), **fields):
    count = round(nodes * seconds / period)
    latency = Timing(count=count, mean=latency, mean_error=error)
    leases = Call(verb="PUT", resource="leases.coordination.k8s.io", count=count, latency=latency)
    fields.setdefault("watches", {"nodes": nodes + 2, "namespaces": 2})
    return Measurement(started="2026-01-01T00:00:00Z", seconds=seconds, nodes=nodes, calls=[leases, *more], **fields)


def gets(count, size=100, latency=0.001):
    timed = Timing(count=count, mean=latency)
    return [Call(verb="GET", resource="pods", count=count, latency=timed, response_bytes=count * size)]


def node(**sections):
    total = sum(sections.values())
    return {"Node": Sizes(sampled=1, mean=total, median=total, max=total, sections=sections)}


def mismatches(left, right):
    sides = (dict(enumerate(side if isinstance(side, list) else [side])) for side in (left, right))
    return [f"{row.kind} {row.name}" for row in compare(*sides).rows if row.verdict is Verdict.MISMATCH]


CASES = {
    "the same": (run(), run(), []),
    "longer": (run(), run(seconds=600), []),
    "larger, with the same control plane traffic": (run(more=gets(50)), run(nodes=1000, more=gets(50)), []),
    "larger, with a workload to scale": (run(more=gets(50)), run(nodes=1000, more=gets(500)), []),
    "larger and lazier": (run(), run(nodes=400, period=40), [f"count {LEASES}"]),
    "half the calls": (run(), run(period=20), [f"count {LEASES}"]),
    "latency inside the band": (run(), run(latency=0.003), []),
    "no free pass under 50 ms": (run(), run(latency=0.006), [f"latency {LEASES} mean"]),
    "latency within its noise": (run(), run(latency=0.006, error=0.002), []),
    "runs that disagree among themselves": ([run(latency=0.002), run(latency=0.02)], run(latency=0.002), []),
    "runs that agree": ([run(latency=0.006)] * 3, [run()] * 3, [f"latency {LEASES} mean"]),
    "one run a side may drift": (run(latency=0.0034), run(), []),
    "three that agree show that they do not": ([run(latency=0.0034)] * 3, [run()] * 3, [f"latency {LEASES} mean"]),
    "often and never": (run(more=gets(10)), run(), ["count GET pods"]),
    "seldom and never": (run(more=gets(9)), run(), []),
    "never, in a run too short to tell": (run(seconds=600, more=gets(12)), run(seconds=30), []),
    "slow but seldom": (run(more=gets(9)), run(more=gets(12, latency=1)), []),
    "larger replies": (run(more=gets(99)), run(more=gets(99, size=200)), ["bytes GET pods response"]),
    "no watches": (run(), run(watches={"nodes": 2, "namespaces": 2}), ["watches nodes"]),
    "watches not measured": (run(), run(watches=None), []),
    "counters with a hole": (run(), run(period=30, complete=False), []),
    "a missing section": (run(sizes=node(other=5000, images=600)), run(sizes=node(other=5000)), ["size Node images"]),
    "a small section": (
        run(sizes=node(other=5000, spec=250)),
        run(sizes=node(other=5000, spec=110)),
        ["size Node spec"],
    ),
    "one workload, done more slowly": (
        run(more=gets(900), around_command=True),
        run(seconds=120, more=gets(900), around_command=True),
        [],
    ),
}


@pytest.mark.parametrize(("left", "right", "expected"), CASES.values(), ids=CASES)
def test_verdicts_are_the_same_either_way_round(left, right, expected):
    assert mismatches(left, right) == mismatches(right, left) == expected


def test_the_worst_comes_first():
    found = mismatches(run(more=gets(99)), run(period=20, more=gets(99, size=900)))
    assert found == ["bytes GET pods response", f"count {LEASES}"]


def test_of_what_one_side_lacks_the_largest_comes_first():
    found = mismatches(run(sizes=node(other=9000, addresses=200, images=900)), run(sizes=node(other=9000)))
    assert found == ["size Node images", "size Node addresses"]


@pytest.mark.parametrize(("slowdown", "share"), [(1, 0), (5, 1)])
def test_heavy_tails_neither_raise_nor_hide_a_mismatch(slowdown, share):
    chance = random.Random(1)

    def noisy(factor):
        samples = [factor * chance.lognormvariate(-6, 0.5) + 0.2 * (chance.random() < 0.01) for _ in range(120)]
        return run(probe={"GET nodes": timing(samples)})

    assert statistics.mean(bool(mismatches(noisy(1), noisy(slowdown))) for _ in range(100)) == share


def test_runs_with_nothing_in_common_do_not_match():
    empty = Measurement(started="2026-01-01T00:00:00Z", seconds=1, nodes=100)
    assert not compare({"a": run()}, {"b": empty}).matches


def calls(verb, count, latency=0.001, size=100, resources=("pods",)):
    timed = Timing(count=count, mean=latency)
    return [Call(verb=verb, resource=r, count=count, latency=timed, response_bytes=count * size) for r in resources]


THREE = ("pods", "secrets", "services")
LEADS = {
    "none": (run(), run(), "Match in all 4 figures."),
    "the figures of one call are one difference": (
        run(more=gets(600)),
        run(more=gets(1200, size=900, latency=0.005)),
        "B differs from A in GET pods (response size from 100 B to 900 B).",
    ),
    "much load before a large ratio": (
        run(more=gets(12)),
        run(period=20, more=gets(12, size=9000)),
        f"B differs from A in {LEASES} (rate from 10/s to 5/s) and GET pods (response size from 100 B to 9 kB).",
    ),
    "many slow calls are one difference": (
        run(more=calls("GET", 100, resources=THREE)),
        run(latency=0.2, more=calls("GET", 100, latency=0.1, resources=THREE)),
        f"B differs from A in API latency (mean of {LEASES} from 2 ms to 200 ms).",
    ),
    "on one side only": (run(more=gets(50)), run(), "B differs from A in GET pods (only in A)."),
}


@pytest.mark.parametrize(("left", "right", "expected"), LEADS.values(), ids=LEADS)
def test_it_leads_with_the_differences_that_matter(left, right, expected):
    comparison = compare({"a": left}, {"b": right})
    assert sentence(comparison, leading(comparison)) == expected


def test_the_rest_is_folded_away_but_a_missed_slo_is_not(tmp_path, capsys):
    slow = {"created to running": Timing(count=50, mean=2, p99=25)}
    many = calls("GET", 100, resources=[f"kind{number}" for number in range(30)])
    sides = [save(tmp_path / "a.json", run())], [save(tmp_path / "b.json", run(more=many, pod_startup=slow))]
    compare_runs(*sides, "table", tmp_path / "page.html")
    brief, page = capsys.readouterr().out, (tmp_path / "page.html").read_text()
    assert len(brief.splitlines()) < 30
    assert "B misses Kubernetes' SLO for pod start-up p99 (25 s, limit 5 s)." in brief
    assert "--all shows the rest: 25 mismatched" in brief
    assert "<summary>Other mismatches (25)" in page
    compare_runs(*sides, "table", None, every_row=True)
    assert capsys.readouterr().out.count("never on one side") == 30


def save(path, measurement, encoding="utf-8"):
    path.write_text(measurement.model_dump_json(), encoding)
    return path


def test_names_from_the_cluster_stay_text(tmp_path, capsys):
    name = "<script>[red]\x1b[2J$runs"
    odd = run(more=[Call(verb="GET", resource=name, count=50)], sizes=node(**{name: 900}), notes=[name])
    sides = [save(tmp_path / "a.json", run(sizes=node(other=1)))], [save(tmp_path / "<b>.json", odd)]
    assert not compare_runs(*sides, "table", tmp_path / "page.html")
    assert "<script>[red]\\x1b[2J$runs" in capsys.readouterr().out
    page = (tmp_path / "page.html").read_text()
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert "<b>.json" not in page
    compare_runs(*sides, "json", None)
    report = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)
    assert (report["match"], report["figures"][0]["verdict"]) == (False, "mismatch")


def test_the_page_never_replaces_a_measurement(tmp_path):
    path = save(tmp_path / "a.json", run())
    with pytest.raises(InputError, match="is one of the measurements"):
        compare_runs([path], [path], "table", path)
    assert load(path) == run()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_however_it_was_saved(tmp_path, encoding):
    path = save(tmp_path / "run", run(), encoding)
    assert saved_kind(path) is Measurement
    assert load(path) == run()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text[:200], "cannot read"),
        (lambda text: text + text, "2 documents"),
        (lambda text: text.replace('"version":1', '"version":2'), "upgrade hollownode"),
        (lambda text: text.replace('"version":1', '"version":"2"'), "upgrade hollownode"),
        (lambda text: text.replace('"seconds":60.0', '"seconds":0'), "damaged at 'seconds'"),
        (lambda text: text.replace('"mean":0.002', '"mean":NaN'), "damaged at 'calls.0.latency.mean'"),
        (lambda text: '{"kind": "List"}', "not a measurement"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, change, message):
    (tmp_path / "bad.json").write_text(change(run().model_dump_json()))
    with pytest.raises(InputError, match=message):
        load(tmp_path / "bad.json")


def test_runs_that_differ_in_timers_or_flags_are_pointed_out(tmp_path, capsys):
    fast = run(sandbox=SandboxSettings(fast_timers=True, flags=["etcd:snapshot-count=5", "kube-scheduler:v=<2>"]))
    usual = run(sandbox=SandboxSettings(flags=["etcd:snapshot-count=5"]))
    assert compare({"a": fast}, {"b": fast}).notes == []
    assert compare({"a": run()}, {"b": run(sandbox=SandboxSettings())}).notes == []
    timers, flag = compare({"a": usual}, {"b": fast}).notes
    assert timers.startswith("the timers differ: --fast-timers")
    assert flag == "the flags differ: --flag kube-scheduler:v=<2> was set only in b"
    (tmp_path / "fast.json").write_text(fast.model_dump_json())
    sides = [tmp_path / "fast.json"], [tmp_path / "fast.json"]
    compare_runs(*sides, "json", tmp_path / "page.html")
    assert json.loads(capsys.readouterr().out)["a"][0]["sandbox"]["fastTimers"] is True
    said = "with --fast-timers --flag etcd:snapshot-count=5 --flag kube-scheduler:v="
    assert f"{said}&lt;2&gt;" in (tmp_path / "page.html").read_text()
    compare_runs(*sides, "table", None)
    assert said in capsys.readouterr().out


def test_a_file_of_version_1_opens_and_matches_itself(tmp_path):
    saved = Path(__file__).with_name("version-1.json")
    old = load(saved)
    assert old.sandbox is None
    assert (old.nodes, old.running_pods, old.pod_startup["created to running"].count) == (12, 96, 60)
    assert (old.calls[0].name, old.calls[0].count) == ("POST events (resource)", 374)
    assert compare_runs([saved], [saved], "table", tmp_path / "page.html")
    assert "apiserver CPU" in (tmp_path / "page.html").read_text()
