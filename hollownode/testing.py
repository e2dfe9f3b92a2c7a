"""The pytest plugin. pytest loads it in every run, so it imports and starts nothing until a test asks for a fixture."""

from __future__ import annotations

from collections.abc import Iterator

import pytest

import hollownode

__all__ = ["hollownode_cluster", "hollownode_fleet"]


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "hollownode(profile, nodes, ...): what `hollownode_fleet` gives to `hollownode.Cluster.fleet`"
    )


@pytest.fixture(scope="session")
def hollownode_cluster() -> Iterator[hollownode.Cluster]:
    """A sandbox for the whole run, or under pytest-xdist for each worker. Override it to choose another cluster."""
    with hollownode.Sandbox() as sandbox:
        yield sandbox


@pytest.fixture
def hollownode_fleet(
    request: pytest.FixtureRequest, hollownode_cluster: hollownode.Cluster
) -> Iterator[hollownode.Fleet]:
    """Ready nodes for one test. `@pytest.mark.hollownode("eks", nodes=50)` says which."""
    marker = request.node.get_closest_marker("hollownode")
    args, kwargs = (marker.args, marker.kwargs) if marker else ((), {})
    with hollownode_cluster.fleet(*args, **kwargs) as fleet:
        yield fleet
