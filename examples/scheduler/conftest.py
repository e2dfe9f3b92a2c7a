from pathlib import Path

import pytest

import hollownode

CONFIG = Path(__file__).with_name("bin-packing.yaml")


@pytest.fixture(scope="session")
def hollownode_cluster():
    with hollownode.Sandbox(flags=[f"kube-scheduler:config={CONFIG}"]) as sandbox:
        yield sandbox
