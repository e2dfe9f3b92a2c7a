"""Internal. The classes that `hollownode` exports, on which the command line is built too."""

from hollownode.api.cluster import Cluster, Sandbox
from hollownode.api.fleet import Fleet

__all__ = ["Cluster", "Fleet", "Sandbox"]
