"""Settings of Python's collector and of the C allocator, for a process with thousands of connections."""

import ctypes
import gc

M_MMAP_THRESHOLD = -3  # from glibc's malloc.h
PR_SET_THP_DISABLE = 41  # from linux/prctl.h


def tune_memory() -> None:
    # A full collection walks every node's objects and delays their Lease renewals, so it must be rare.
    gc.set_threshold(10_000)
    # uvloop gives each TLS connection a 256 KiB buffer, of which we touch a page or two. A buffer with its own mapping
    # costs only those pages. Unless the mmap threshold is pinned, glibc soon takes such buffers from heap memory that
    # is already resident.
    libc = ctypes.CDLL(None)
    if mallopt := getattr(libc, "mallopt", None):
        mallopt(M_MMAP_THRESHOLD, 256 << 10)
    # Where transparent huge pages are always on, the kernel would fill those buffers too.
    if prctl := getattr(libc, "prctl", None):
        prctl(PR_SET_THP_DISABLE, *map(ctypes.c_ulong, (1, 0, 0, 0)))
