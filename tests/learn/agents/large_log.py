"""Writes a large audit log to standard output, to measure `profile learn`: `python -m ... BYTES`."""

import sys
from itertools import count

import orjson

from tests.learn.agents.logs import WIDGETS, Pod

NODES = 5000


def main(size):
    """Three agents on each node, where pods with new names keep coming and going."""
    log = []
    nodes = [
        [Pod(log, index, account, name=f"{account}-x{index}") for account in ("cni", "shipper", "telemetry")]
        for index in range(NODES)
    ]
    for number in count():
        cni, shipper, telemetry = nodes[number % NODES]
        at, name, namespace = number * 30 / NODES, f"web-{number}-bcdfg", f"team-{number % 997}"
        pod, endpoints = f"/api/v1/namespaces/{namespace}/pods/{name}", f"{WIDGETS}/namespaces/{namespace}/endpoints"
        if number < NODES:
            cni.inform(at, "/api/v1/pods", fieldSelector=f"spec.nodeName={cni.node}")
        cni.kubelet(at, "patch", f"{pod}/status")
        cni.call(at + 1, "get", f"{endpoints}/{name}", code=404)
        cni.call(at + 1.1, "create", endpoints, name=name, code=201)
        shipper.call(at + 2, "get", pod)
        telemetry.call(at, "get", f"/api/v1/nodes/{telemetry.node}")
        cni.call(at + 20, "delete", f"{endpoints}/{name}")
        cni.kubelet(at + 21, "delete", pod)
        size -= sys.stdout.buffer.write(b"".join(orjson.dumps(event) + b"\n" for event in log))
        log.clear()
        if size <= 0:
            return


if __name__ == "__main__":
    main(int(sys.argv[1]))
