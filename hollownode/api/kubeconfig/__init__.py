"""Finds the cluster and its credentials as kubectl does. The only package that imports `kubernetes`."""

from hollownode.api.kubeconfig.cluster import ClusterConfig, PinnedCluster
from hollownode.api.kubeconfig.loading import load_config

__all__ = ["ClusterConfig", "PinnedCluster", "load_config"]
