"""An operator that keeps the addresses of the Ready nodes in a ConfigMap, for a load balancer to read."""

import asyncio

import kopf
from kubernetes import client

one_write_at_a_time = asyncio.Lock()


def is_ready(status, **_):
    return any(one["type"] == "Ready" and one["status"] == "True" for one in status.get("conditions", []))


@kopf.index("nodes", when=is_ready)
async def addresses(name, status, **_):
    return {name: next(one["address"] for one in status["addresses"] if one["type"] == "InternalIP")}


@kopf.on.event("nodes")
async def publish(addresses, **_):
    # kopf handles different nodes side by side, and an older list must not overwrite a newer one.
    async with one_write_at_a_time:
        data = {name: address for name, found in addresses.items() for address in found}
        config_map = {"metadata": {"name": "ready-nodes"}, "data": data}
        await asyncio.to_thread(client.CoreV1Api().replace_namespaced_config_map, "ready-nodes", "default", config_map)
