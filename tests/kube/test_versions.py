"""Which row of the tables a version gets."""

import pytest

from hollownode.fleet.preflight.skew import version_notes
from hollownode.kube.versions import NEWEST_KUBELET, kubelet_minor, kubelet_traits, runtime_traits


@pytest.mark.parametrize(
    ("kubelet", "minor"),
    [
        ("v1.35.2", 35),
        ("v1.31.4-eks-aeac579", 31),
        ("v1.33.4+k3s1", 33),
        ("1.36", 36),
        ("v1.40.0", 40),
        ("v0.0.0-master+$Format", 34),
        ("kwok-v0.8.0", 34),
        ("", 34),
    ],
)
def test_a_version_that_is_not_one_of_kubernetes_counts_as_the_servers(kubelet, minor):
    assert kubelet_minor(kubelet, "v1.34.3-gke.1") == (1, minor)


def test_versions_beyond_the_table_get_its_nearest_row():
    assert kubelet_traits((1, 9)) == kubelet_traits((1, 30)) != kubelet_traits((1, 31))
    assert kubelet_traits((1, 100)) == kubelet_traits((2, 0)) == kubelet_traits(NEWEST_KUBELET)


@pytest.mark.parametrize(
    ("runtime", "handlers", "user"),
    [
        ("containerd://1.7.30-2", False, False),
        ("containerd://2.0.0", True, True),
        ("containerd://2.3.7+unknown", True, True),
        ("containerd://10.1.0", True, True),
        ("cri-o://1.29.1", False, False),
        ("cri-o://1.30.7-2.rhaos4.17.git2391edc.el9", True, False),
        ("cri-o://1.33.2", True, True),
        ("docker://28.1.1", False, False),
        ("containerd://Unknown", False, False),
        ("", False, False),
    ],
)
def test_what_a_runtime_reports(runtime, handlers, user):
    traits = runtime_traits(runtime)
    assert (traits.reports_handlers, traits.reports_user) == (handlers, user)


@pytest.mark.parametrize(
    ("server", "kubelets", "said"),
    [
        ("v1.37.2", [34, 35, 37], []),
        ("v1.34.3", [34, 35, 37, 37], ["kubelet 1.35 and 1.37, which is newer than the server's v1.34.3"]),
        (
            "v1.99.0",
            [99, 98],
            [f"Nodes of 1.98 and 1.99 report their own version, and behave as 1.{NEWEST_KUBELET[1]}"],
        ),
        ("v1.99.0", [37], []),
        ("v1.31.0", [28], ["behave as 1.30"]),
    ],
)
def test_what_the_user_is_told_of_versions(server, kubelets, said):
    notes = version_notes(server, [(1, minor) for minor in kubelets])
    assert all(part in note for part, note in zip(said, notes, strict=True))
