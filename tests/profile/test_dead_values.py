"""Entries that can have no effect are errors, but keep no saved profile from opening."""

import pytest

from hollownode.errors import InputError
from hollownode.profile.loading import load_profile
from tests.profile.command import hollownode


def rate(kind):
    return f"faults: [{{kind: {kind}, meanTimeBetween: 1h}}]"


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "mine.yaml").write_text(f"version: 1\n{text}")
        return str(tmp_path / "mine.yaml")

    return save


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (rate("not-redy"), r"mine.yaml:2: faults\[0\].kind: unknown kind 'not-redy'. Did you mean not-ready\?"),
        (rate("NotReady"), "Did you mean not-ready"),
        (rate("kernel-deadlock"), "Allowed: .*network-unavailable$"),
        (rate("ready"), "unknown kind"),
        (f"extends: gke\n{rate('KernelDeadlock')}", "Did you mean kernel-deadlock"),
        (f"pools: {{a: {{}}, b: {{{rate('rebot')}}}}}", r"pools.b.faults\[0\].kind: .* Did you mean reboot"),
        ("imageSizes: {'nginx:*': 1Mi}", r"mine.yaml:2: imageSizes.nginx:\*: 'nginx:\*' is not an image"),
    ],
)
def test_a_check_refuses_it_and_a_run_warns(saved, caplog, text, message):
    with pytest.raises(InputError, match=message):
        load_profile(saved(text), strict=True)
    load_profile(saved(text))
    assert caplog.text.count("is ignored: ") == 1


@pytest.mark.parametrize(
    "text",
    [
        "extends: gce-realistic",
        "writers: {npd: {conditions: {KernelDeadlock: {share: 0.01}}}}",
        "pools: {plain: {}, google: {extends: gce-realistic}}",
    ],
)
def test_a_condition_that_any_node_has_is_a_kind_of_fault(saved, text):
    profile = load_profile(saved(f"{text}\n{rate('kernel-deadlock')}"), strict=True)
    assert [fault.kind for fault in profile.faults] == ["kernel-deadlock"]


def test_the_commands(saved):
    file = saved(rate("not-redy"))
    assert "Did you mean not-ready?" in hollownode("profile", "validate", file, code=2).stderr
    assert "is ignored: unknown kind 'not-redy'" in hollownode("generate", "nodes", "--profile", file).stderr
