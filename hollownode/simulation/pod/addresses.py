"""Pod IPs, allocated round-robin as the host-local CNI plugin does, so that a freed IP is not reused at once."""

import ipaddress
import zlib
from collections.abc import Iterable, Sequence

from hollownode.kube.objects import Json
from hollownode.machine.marks import COPIED_CIDR_ANNOTATION

_RESERVED = ipaddress.IPv4Network("240.0.0.0/4")
_RESERVED_V6 = ipaddress.IPv6Network("2001:2::/48")  # set aside for benchmarks
_BLOCK_BITS, _BLOCK_BITS_V6 = 10, 16


def own_ranges(fleet: str, index: int, node_ips: Iterable[str]) -> list[str]:
    """Return unroutable pod ranges, one per address family, for a node that the cluster gives no podCIDR."""
    blocks = (_RESERVED.num_addresses >> _BLOCK_BITS) - 1  # the last would hold 255.255.255.255
    block = (zlib.crc32(fleet.encode()) + index) % blocks
    ipv4 = f"{_RESERVED[block << _BLOCK_BITS]}/{32 - _BLOCK_BITS}"
    ipv6 = f"{_RESERVED_V6[block << _BLOCK_BITS_V6]}/{128 - _BLOCK_BITS_V6}"
    return list(dict.fromkeys(ipv6 if ":" in ip else ipv4 for ip in node_ips)) or [ipv4]


def has_copied_cidr(node: Json) -> bool:
    """A copy of a Node has the original's podCIDR, so its pods take addresses as if it had none."""
    return COPIED_CIDR_ANNOTATION in node["metadata"].get("annotations", {})


class AddressPool:
    __slots__ = ("_taken", "_turn", "cidrs")

    def __init__(self) -> None:
        self.cidrs: Sequence[str] = ()
        self._taken: dict[str, int] = {}  # how many pods have each, since KWOK may have given one out twice
        self._turn = 0

    def claim(self, ips: Iterable[str]) -> None:
        for ip in ips:
            self._taken[ip] = self._taken.get(ip, 0) + 1

    def release(self, ips: Iterable[str]) -> None:
        for ip in ips:
            if (holders := self._taken.pop(ip, 0)) > 1:
                self._taken[ip] = holders - 1

    def allocate(self, cidrs: Sequence[str]) -> tuple[str, ...]:
        """One address from each range, or none when they are used up."""
        networks = [ipaddress.ip_network(cidr, strict=False) for cidr in cidrs]
        usable = min(network.num_addresses for network in networks) - 3  # network, gateway and broadcast
        for _ in range(min(usable, len(self._taken) + 1)):
            ips = tuple(str(network[2 + self._turn % usable]) for network in networks)
            self._turn += 1
            if self._taken.keys().isdisjoint(ips):
                self.claim(ips)
                return ips
        return ()
