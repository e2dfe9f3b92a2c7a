"""Fake Kubernetes nodes that the apiserver cannot tell from real ones.

The public interface is the command line and the files it reads and writes. Every module here is internal.
"""

__all__: list[str] = []
