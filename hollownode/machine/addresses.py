"""Made-up addresses for nodes."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Network

from hollownode.errors import InputError
from hollownode.machine.spread import permute, stable_hash

EXTERNAL = IPv4Network("198.18.0.0/15")  # set aside for benchmarks, and never routed
_PRIVATE = [IPv4Network(text) for text in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")]
_USUALLY_TAKEN = [IPv4Network(text) for text in ("10.96.0.0/12", "10.244.0.0/16", "172.16.0.0/14")]
_HOSTS = 253  # .2 to .254


def ipv4_count(network: IPv4Network) -> int:
    return network.num_addresses // 256 * _HOSTS or max(network.num_addresses - 3, 0)


def ipv4_address(network: IPv4Network, key: str, index: int) -> str:
    """Each fleet fills consecutive /24s from its own starting point, so fleets seldom overlap in a large range."""
    if index >= ipv4_count(network):
        raise InputError(f"{network} has addresses for {ipv4_count(network):,} nodes; use fewer, or a larger range")
    hosts = min(_HOSTS, network.num_addresses - 3)
    block, host = divmod(index, hosts)
    block = (stable_hash(key) + block) % (network.num_addresses // 256 or 1)
    return str(IPv4Address(int(network.network_address) + block * 256 + 2 + permute(key, host, hosts)))


def ipv6_address(network: IPv6Network, key: str, index: int) -> str:
    count = min(network.num_addresses - 2, 2**48)
    if index >= count:
        raise InputError(f"{network} has addresses for {max(count, 0):,} nodes; use fewer, or a larger range")
    return str(network[2 + (stable_hash(key) + index) % count])


def clear_of(network: IPv4Network, avoid: Sequence[IPv4Network]) -> IPv4Network:
    """Return `network` if it overlaps nothing in `avoid`, or else the largest free private range."""
    if not any(network.overlaps(other) for other in avoid):
        return network
    free = _PRIVATE
    for taken in (*_USUALLY_TAKEN, *avoid):
        free = [rest for block in free for rest in _without(block, taken)]
    if not free:
        raise InputError("every private IPv4 range is in use in this cluster, which leaves none for hollow nodes")
    return min(free, key=lambda block: (block.prefixlen, block))


def _without(block: IPv4Network, taken: IPv4Network) -> list[IPv4Network]:
    if not block.overlaps(taken):
        return [block]
    # Ranges smaller than a /24 are of no use, and would only slow the search.
    return [] if block.subnet_of(taken) else [rest for rest in block.address_exclude(taken) if rest.prefixlen <= 24]
