"""Fake Kubernetes nodes that the apiserver cannot tell from real ones.

    with hollownode.Sandbox() as cluster, cluster.fleet("eks", nodes=50) as fleet:
        ...  # give cluster.kubeconfig to any client

The names in `__all__` are public, and so are the pytest fixtures of `hollownode.testing`. Every other module is
internal. docs/python.md is the manual.
"""

from hollownode.errors import HollownodeError, InputError

__all__ = ["Cluster", "Fleet", "HollownodeError", "InputError", "Sandbox"]

TYPE_CHECKING = False  # as in `typing`, which is slow to import
if TYPE_CHECKING:
    from hollownode.api import Cluster, Fleet, Sandbox
else:
    # Every command and every pytest run imports this module, so the rest is imported when it is first used.
    def __getattr__(name: str) -> type:
        if name not in __all__:
            raise AttributeError(f"module 'hollownode' has no attribute {name!r}")
        from hollownode import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
