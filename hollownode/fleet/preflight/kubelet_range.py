"""Checks that this machine can serve each node of a `--kubelet-address` range."""

from collections.abc import Iterable

from hollownode.fleet.preflight.cluster_facts import ClusterFacts
from hollownode.machine.machine import Machine
from hollownode.node.kubelet.server.sockets import PortTakenError, listen


def check_kubelet_range(machines: Iterable[Machine], fleet: str, cluster: ClusterFacts) -> None:
    ours = {ip for node in cluster.nodes if node.label == fleet for ip in node.internal_ips}
    for machine in machines:
        address = machine.internal_ips[0]
        try:
            listen(address, machine.kubelet_port).close()
        except PortTakenError:
            if address not in ours:  # otherwise an earlier run may still have it, and the fleet's claim decides
                raise
