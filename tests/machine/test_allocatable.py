import pytest

from hollownode.errors import InputError
from hollownode.kube.quantity import amount
from hollownode.machine.allocatable import resources
from hollownode.profile.instance_types import find_instance_type, instance_types
from hollownode.profile.loading import load_profile


def machine(profile, instance_type, *overrides):
    return resources(load_profile(profile, overrides, instance_type), instance_type)


@pytest.mark.parametrize(
    ("profile", "instance_type", "overrides", "millicores", "mebibytes"),
    [
        ("gke", "n1-standard-2", [], 70, 1736 + 100),
        ("gke", "c4-standard-96", [], 310, 14132 + 100),
        ("gke", "e2-medium", [], 1060, 1019 + 100),
        ("gke", "n2-custom-6-20480", [], 85, 2868 + 100),
        ("eks", "m5.xlarge", [], 80, 893 + 100),
        ("eks", "m5.xlarge", ["reserved=eks-tiers"], 80, 2662 + 100),
        ("eks", "c5a.4xlarge", ["machine.maxPods=110"], 110, 2829 + 100),
        ("eks", "m5.xlarge", ["machine.capacity.hugepages-2Mi=1Gi"], 80, 893 + 100 + 1024),
        ("eks", "m5.xlarge", ["kubelet.evictionHardMemory=500Mi"], 80, 893 + 500),
        ("aks", "Standard_D8ds_v5", [], 180, 2250 + 100),
        ("aks", "standard_d2s_v3", ["machine.maxPods=30"], 100, 650 + 100),
        ("aks", "Standard_D2s_v3", [], 100, 2048 + 100),
        ("aks", "Standard_DS2_v2", ["reserved=aks-tiers"], 100, 1638 + 750),
        ("openshift", "m6a.xlarge", [], 500, 1024 + 100),
        ("openshift", "m5.24xlarge", [], 500, 1024 + 100),
        ("openshift", "m6a.xlarge", ["reserved=openshift-auto"], 500, 1024 + 100),
        ("openshift", "m5.24xlarge", ["reserved=openshift-auto"], 1200, 13 * 1024 + 100),
        ("openshift", "m5d.2xlarge", ["reserved=openshift-auto-tiers"], 500, 3 * 1024 + 100),
        ("eks", "m5.24xlarge", [], 310, 8362 + 100),
        ("kind", "m5.large", [], 0, 0),
        ("eks", "home.made", ["machine.cpu=8", "machine.memory=32Gi"], 90, 11 * 110 + 255 + 100),
    ],
)
def test_what_is_held_back(profile, instance_type, overrides, millicores, mebibytes):
    ours = machine(profile, instance_type, *overrides)
    held = [amount(key, ours.capacity[key]) - amount(key, ours.allocatable[key]) for key in ("cpu", "memory")]
    assert held == [millicores, mebibytes * 2**20]


@pytest.mark.parametrize(
    ("profile", "disk", "capacity", "allocatable"),
    [
        ("gke", "100Gi", "98831908Ki", "47060071478"),
        ("gke", "200Gi", "202086868Ki", "104638878617"),
        ("eks", "20Gi", "20893676Ki", "18181869946"),
        ("minimal", "4Gi", "4Gi", "3865470560"),
        ("kind", "4Gi", "4Gi", "4Gi"),
    ],
)
def test_storage_is_exact_to_the_byte(profile, disk, capacity, allocatable):
    ours = machine(profile, "m5.large", f"machine.disk={disk}", f"machine.capacity.ephemeral-storage={capacity}")
    assert ours.allocatable["ephemeral-storage"] == allocatable


@pytest.mark.parametrize("profile", ["gke", "eks"])
def test_an_exact_storage_capacity_implies_its_disk(profile):
    ours = machine(profile, "n1-standard-4", "reserved=gke", "machine.capacity.ephemeral-storage=202086868Ki")
    assert ours.allocatable["ephemeral-storage"] == "104638878617"


def test_an_instance_type_brings_its_pods_pages_and_gpus():
    capacity = machine("eks", "g5g.16xlarge").capacity
    assert (capacity["pods"], capacity["nvidia.com/gpu"], capacity["hugepages-64Ki"]) == ("250", "2", "0")


def test_given_figures_win_and_are_spelled_as_the_apiserver_stores_them():
    ours = machine(
        "gke", "n1-standard-2", "machine.capacity.memory=8192Mi", "machine.allocatable.cpu=1.5", "machine.maxPods=1000"
    )
    assert (ours.capacity["memory"], ours.allocatable["cpu"], ours.capacity["pods"]) == ("8Gi", "1500m", "1k")


def test_a_machine_too_small_for_its_reservation_is_refused():
    with pytest.raises(InputError, match="less than the profile reserves"):
        machine("openshift", "t3.nano")


@pytest.mark.parametrize("cloud", ["aws", "gce", "azure"])
def test_every_row_of_the_tables_is_whole(cloud):
    for kind in instance_types(cloud).values():
        assert find_instance_type(kind.name) is kind
        assert kind.cpus > 0
        assert kind.memory_mi >= 512
        assert kind.architecture in ("amd64", "arm64")
        assert (kind.eni_pods is not None) == (cloud == "aws")
        assert ("gpus" in kind.facts) == ("gpuManufacturer" in kind.facts)


@pytest.mark.parametrize(
    ("profile", "instance_type", "overrides", "pods"),
    [
        ("eks", "m5.xlarge", [], 58),
        ("eks", "m5.4xlarge", [], 110),
        ("eks", "inf1.6xlarge", [], 110),
        ("eks", "m5.8xlarge", [], 234),
        ("eks", "hpc7g.16xlarge", [], 198),
        ("eks", "m5.24xlarge", [], 250),
        ("eks", "m5.24xlarge", ["machine.cpu=30"], 110),
        ("eks", "m5.24xlarge", ["machine.cpu=31"], 250),
        ("eks", "m5.4xlarge", ["machine.maxPods=300"], 300),
        ("eks", "m5.4xlarge", ["machine.podCeilings=null"], 234),
        ("eks-karpenter", "m5.4xlarge", [], 234),
        ("eks-karpenter", "m5.24xlarge", [], 737),
        ("minimal", "m5.4xlarge", ["machine.podCeilings=[{upToCpus: 8, pods: 20}]"], 110),
    ],
)
def test_a_managed_node_group_has_a_ceiling_on_pods(profile, instance_type, overrides, pods):
    assert machine(profile, instance_type, *overrides).capacity["pods"] == str(pods)


def reserved_by_openshift(resource, capacity):
    ours = machine("openshift", "m5.large", "reserved=openshift-auto", f"machine.capacity.{resource}={capacity}")
    return next(line.amount for line in ours.deductions if line.resource == resource)


@pytest.mark.parametrize(
    ("capacity", "gibibytes"),
    [(4, 1), (16.99, 1), (17, 2), (32.99, 2), (33, 3), (128, 8), (158, 8), (159, 9), (1009, 26)],
)
def test_openshift_sizes_memory_in_whole_gibibytes(capacity, gibibytes):
    assert reserved_by_openshift("memory", f"{capacity}Gi") == gibibytes * 2**30


@pytest.mark.parametrize(("cpus", "millicores"), [(1, 500), (38, 500), (39, 520), (48, 620), (64, 820), (128, 1580)])
def test_openshift_sizes_cpu_in_hundredths(cpus, millicores):
    assert reserved_by_openshift("cpu", cpus) == millicores
