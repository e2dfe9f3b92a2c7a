"""Figures that nothing in the simulation causes. Each is a fixed proportion of one that it does."""

import zlib

RSS_SHARE, CACHE_SHARE = 0.85, 0.1
"""RSS and page cache, as fractions of the working set."""

# For each second of CPU time.
PACKETS_IN, PACKETS_OUT, BYTES_PER_PACKET = 2000, 1600, 600
READS, WRITES, BYTES_PER_OPERATION = 20, 50, 16384
INTERFACE, DISK = "eth0", "/dev/sda"

KUBELET_CPU_SHARE, KUBELET_MEMORY_SHARE = 0.5, 0.25
"""The kubelet's part of the system's usage."""
HEAP_SHARE, GOROUTINES, GOROUTINES_PER_POD, THREADS = 0.22, 146, 7, 11
"""As in an idle kubelet 1.34 on two cores."""

CERTIFICATE_SECONDS = 365 * 86400
ROTATION_SECONDS = 0.8 * CERTIFICATE_SECONDS
"""A real node's. Ours may last only an hour, which would look to an alert like one that is about to expire."""

BYTES_PER_INODE = 16384
LEAST_FULL, MOST_FULL = 0.05, 0.4


def disk_stats(capacity: int, taken: int, used: int) -> dict[str, int]:
    """A file system that has `taken` bytes in all, of which `used` are those of whoever asks."""
    free = max(capacity - taken, 0)
    return {
        "availableBytes": free,
        "capacityBytes": capacity,
        "usedBytes": used,
        "inodesFree": free // BYTES_PER_INODE,
        "inodes": capacity // BYTES_PER_INODE,
        "inodesUsed": used // BYTES_PER_INODE,
    }


def claim_stats(namespace: str, claim: str, capacity: int) -> dict[str, int]:
    """A volume is as full on one node as on the next, and never fills up."""
    used = int(capacity * (LEAST_FULL + (MOST_FULL - LEAST_FULL) * zlib.crc32(f"{namespace}/{claim}".encode()) / 2**32))
    return disk_stats(capacity, used, used)
