"""The page, the screen and the `report` command."""

import io
import json
import random
import re
from pathlib import Path

import pytest
from pydantic import ValidationError
from rich.console import Console

from hollownode.cli.render.verdict import print_verdict
from hollownode.measure.measurement import ClientLoad
from hollownode.scenario.report import load, trust
from hollownode.scenario.report.page import render
from hollownode.scenario.result import PlayResult
from tests.scenario.results import measurement, played, result
from tests.support import hollownode

VERSION_1 = Path(__file__).parents[1] / "measure" / "version-1.json"


def screen(shown, encoding="utf-8"):
    file = io.TextIOWrapper(io.BytesIO(), encoding)
    print_verdict(shown, Console(file=file, width=80, height=24))
    file.seek(0)
    return file.read()


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
@pytest.mark.parametrize("bottlenecks", [[], ["This machine's cores were all busy for 80% of the run. " * 3]])
def test_the_screen_fits(encoding, bottlenecks):
    text = screen(result(played(1), played(3).model_copy(update={"bottlenecks": bottlenecks})), encoding)
    lines = text.splitlines()
    assert len(lines) <= 30
    assert max(map(len, lines)) <= 80
    assert re.match(r"All 7 objectives held .*MISSED 1\d\.\d s, step 4.*cilium-agent.*Not simulated", text, re.DOTALL)
    assert "?" not in text


def test_the_page_has_its_parts_in_order_and_shows_the_size_that_broke():
    page = render(result(played(1), played(3), played(4)))
    parts = ["<h1>All 7", "Objectives", "Steps", "Faults", "Pod start-up", "Who caused", "trust", "not simulated"]
    assert re.search(".*".join(parts), page.partition("</style>")[2], re.DOTALL)
    assert re.findall(r'id="(\w+)" checked', page) == ["size1"]
    assert not re.search(r"<script|<link|<img|https?:|url\(", page)


def test_sizes_share_their_scales():
    small, large = (re.findall(r'top:\d+%">([^<]+)', each) for each in render(result()).split("<section>")[1:])
    assert small == large != []


def test_a_missing_value_is_a_gap_in_the_line():
    startup, latency = render(result(played(1))).split("<figure>")[1:3]
    lines = [re.search(r'class="line a" d="([^"]+)', each)[1] for each in (startup, latency)]
    assert [line.count("M") for line in lines] == [2, 1]


def test_so_is_a_component_that_was_down():
    size = played(1)
    del size.measurement.components["kube-apiserver"].samples[10:12]
    memory = render(result(size)).partition("<b>Memory</b>")[2]
    assert [re.search(f'class="line {each}" d="([^"]+)', memory)[1].count("M") for each in "ab"] == [2, 1]


def test_a_long_run_makes_a_small_page_and_keeps_its_peak():
    long = played(1, 4 * 3600)
    long.measurement.timeline[1000].running_pods = 2000
    page = render(result(long))
    assert len(page) < 70_000
    assert re.search(r'class="line a" d="[^"]* 348 0 ', page.rpartition("<figure>")[2])


def test_every_text_stays_text():
    odd = "<script>[red]\x1b[2J$body\"'"

    def spoil(value, key=""):
        if isinstance(value, dict):
            return {name: spoil(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [spoil(each) for each in value]
        return value + odd if isinstance(value, str) and key not in ("outcome", "started") else value

    sizes = [played(times).model_copy(update={"bottlenecks": ["a"], "notes": ["b"]}) for times in (1, 3)]
    spoiled = PlayResult.model_validate(spoil(result(*sizes).model_dump(mode="json")))
    assert not re.search("<script|body\"'", render(spoiled))
    assert "[red]\\x1b[2J" in screen(spoiled)
    assert "\x1b" not in screen(spoiled)


def test_a_file_edited_by_hand_is_refused_or_shown():
    chance, shown = random.Random(1), 0
    original = result(played(1, 20), played(3, 20)).model_dump_json()

    def edit(value):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            old = value[key]
            if chance.random() < 0.08:
                numbers = [0, 10**18, 1] + [5e-324, 1e-9] * isinstance(old, float)
                value[key] = chance.choice(numbers) if isinstance(old, int | float) else old
                if key in ("steps", "objectives", "samples", "timeline", "calls", "clients", "name", "title", "client"):
                    value[key] = type(old)()
            elif isinstance(old, dict | list):
                edit(old)

    for _ in range(100):
        edit(document := json.loads(original))
        try:
            edited = PlayResult.model_validate(document)
        except ValidationError:
            continue
        shown += 1
        assert not re.search(r"\b(nan|inf)\b", render(edited) + screen(edited))
    assert shown > 30


@pytest.mark.parametrize(
    ("clients", "expected"),
    [
        (None, {"Client": ["kubelet", "cilium-agent", "kube-controller-manager", "kube-scheduler"]}),
        ([ClientLoad(client="nodes", count=1, seconds=0)], {"Flow schema": ["nodes"], "Resource": ["pods"]}),
        ([], {"Resource": ["pods"]}),
    ],
)
def test_the_load_is_told_apart_as_far_as_it_is_known(clients, expected):
    run = measurement(1, 10)
    run.clients = run.clients if clients is None else clients
    assert {each.by: [row.name for row in each.rows] for each in load.breakdowns(run)} == expected


def test_what_is_not_simulated_depends_on_where_it_ran():
    named = played(1)
    named.measurement.sandbox = None
    in_sandbox, in_cluster, measured = (
        {each.subject for each in trust.omissions(shown)} for shown in (result(), result(named), result(played=False))
    )
    assert "network delay" in in_sandbox - in_cluster
    assert "containers" in in_sandbox & in_cluster
    assert not measured


def test_report_opens_a_result_and_a_measurement_of_version_1(tmp_path):
    (saved := tmp_path / "result.json").write_text(result().model_dump_json())
    for path, said in ((saved, "All 7 objectives held"), (VERSION_1, "At 12 nodes, 1 of 3 objectives held, and")):
        done = hollownode("report", path, "--html", tmp_path / "page.html")
        assert (done.returncode, done.stdout[: len(said)]) == (0, said)
        assert f"<h1>{said}" in (tmp_path / "page.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("report result.json --html result.json", "result.json is one of the inputs"),
        ("report result.json --html missing/page.html", "cannot write"),
        ("report damaged.json", "is damaged at 'sizes'"),
        ("report missing.json", "cannot read"),
        ("compare result.json result.json", "is the result of a play"),
        ("compare run.json result.json", "is the result of a play"),
        ("compare run.json", "use `hollownode report"),
        ("measure -o new.json --html new.json", "name a file for each"),
    ],
)
def test_mistakes_are_named(tmp_path, arguments, message):
    (tmp_path / "result.json").write_text(result(played(1, 10)).model_dump_json())
    (tmp_path / "run.json").write_text(measurement(1, 10).model_dump_json())
    (tmp_path / "damaged.json").write_text('{"format": "hollownode.io/result", "name": "a", "sizes": []}')
    done = hollownode(*(tmp_path / word if "." in word else word for word in arguments.split()))
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
