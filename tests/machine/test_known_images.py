import pytest

from hollownode.machine.images import ImageStore
from hollownode.profile.document import read_table
from tests.simulation.pod.rig import Rig, container


@pytest.mark.parametrize(
    ("name", "megabytes"),
    [
        ("pytorch/pytorch", 3700),
        ("docker.io/pytorch/pytorch:2.5.1-cuda12.4-cudnn9-devel", 9400),
        ("harbor.example/cache/pytorch/pytorch@sha256:" + "a" * 64, 3700),
        ("nvcr.io/nvidia/pytorch:25.09-py3", 8600),
        ("nvcr.io/nvidia/cuda:12.4.1-base-ubuntu22.04", 95),
        ("nvcr.io/nim/meta/llama-3.1-8b-instruct:1.3", 8000),
        ("python:3.12", 409),
        ("public.ecr.aws/docker/library/python:3.12-slim-bookworm", 46),
        ("mirror.gcr.io/python:3.12-alpine", 22),
        ("quay.io/calico/node:v3.30.0", 140),
        ("registry-1.docker.io/bitnamilegacy/postgresql:17", 110),
        ("bitnami/redis-exporter", 90),
        ("k8s.gcr.io/pause:3.6", 0.32),
    ],
)
def test_a_well_known_image_has_its_size_in_any_spelling(name, megabytes):
    assert ImageStore().resolve(name).size == pytest.approx(megabytes * 1e6, rel=0.03)


def test_someone_elses_image_of_the_same_last_name_is_not_taken_for_it():
    assert ImageStore().resolve("example.com/team/rust").size < 200e6 < ImageStore().resolve("rust").size


def test_the_profile_wins():
    assert ImageStore(sizes={"docker.io/pytorch/pytorch": 5}).resolve("pytorch/pytorch:2-devel").size == 5


def test_every_row_can_be_reached_and_names_its_source():
    for row in read_table("images.tsv"):
        name = f"registry.example/{row['repository'].replace('*', 'other')}:{row['tag'].replace('*', 'x')}"
        assert ImageStore().resolve(name).size == pytest.approx(float(row["MB"]) * 1e6, rel=0.031), name
        assert row["source"] in ("event", "node", "repo-info", "estimate")


@pytest.mark.parametrize(("image", "waits", "runs"), [("nginx", 0, 5), ("mysql:8", 2, 7), ("pytorch/pytorch", 30, 50)])
def test_a_pull_takes_as_long_as_its_size_says(image, waits, runs):
    rig = Rig(profile="kubelet: {imagePullBandwidth: null}")
    rig.create(container(image=image))
    rig.run(waits)
    assert rig.pods["p"]["status"]["phase"] == "Pending"
    rig.run(runs - waits)
    assert rig.pods["p"]["status"]["phase"] == "Running"
