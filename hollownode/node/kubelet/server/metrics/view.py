"""What the metrics routes report on."""

from collections.abc import Mapping
from typing import NamedTuple

from hollownode.client.meter import ClientMeter
from hollownode.kube.objects import Json
from hollownode.simulation.usage.activity import Activity
from hollownode.simulation.usage.node import NodeUsage


class KubeletView(NamedTuple):
    """One kubelet and its node, at the time `now`."""

    now: float
    usage: NodeUsage
    activity: Activity
    node_info: Json
    requests: ClientMeter | None
    claim_sizes: Mapping[tuple[str, str], int]
    """The bytes of each mounted claim, by its namespace and name."""
