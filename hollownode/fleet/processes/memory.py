"""Python's collector and the C allocator, set up for a process with thousands of nodes."""

import ctypes
import gc
import linecache
import sys

M_MMAP_THRESHOLD = -3  # from glibc's malloc.h
PR_SET_THP_DISABLE = 41  # from linux/prctl.h
NEVER = 2**31 - 1
FLEET_GROWTH, HEAP_GROWTH = 1.1, 1.5


def tune_memory() -> None:
    linecache.clearcache()  # pydantic has read the docstrings of a profile's keys
    gc.collect()
    gc.set_threshold(10_000, 3, NEVER)  # FullCollections decides on the oldest generation
    # uvloop gives each TLS connection a 256 KiB buffer, of which we touch a page or two. A buffer with its own mapping
    # costs only those pages. Unless the mmap threshold is pinned, glibc soon takes such buffers from heap memory that
    # is already resident.
    libc = ctypes.CDLL(None)
    if mallopt := getattr(libc, "mallopt", None):
        mallopt(M_MMAP_THRESHOLD, 256 << 10)
    if malloc_trim := getattr(libc, "malloc_trim", None):
        malloc_trim(0)  # what reading the profile has left
    # Where transparent huge pages are always on, the kernel would fill those buffers too.
    if prctl := getattr(libc, "prctl", None):
        prctl(PR_SET_THP_DISABLE, *map(ctypes.c_ulong, (1, 0, 0, 0)))


class FullCollections:
    """Runs a full collection only when the heap has grown and the fleet has not.

    Such a collection walks every node's objects, and holds all timers for seconds. Python would run one whenever many
    objects have lived for a while, which those of every Lease renewal do. But they leave no cycles, and nor do pods.
    """

    def __init__(self) -> None:
        self._size, self._blocks = -1, 0

    def see(self, size: int) -> None:
        """`size` counts the process's tasks and pods."""
        if size > FLEET_GROWTH * self._size:
            self._size, self._blocks = size, sys.getallocatedblocks()
        elif sys.getallocatedblocks() > HEAP_GROWTH * self._blocks:
            gc.collect()
            self._size, self._blocks = size, sys.getallocatedblocks()
