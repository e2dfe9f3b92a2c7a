"""Finds the cluster and its credentials as kubectl does. The only package that imports `kubernetes`."""

from hollownode.client.kubeconfig.cluster import ClusterConfig, PinnedCluster
from hollownode.client.kubeconfig.loading import load_config

__all__ = ["ClusterConfig", "PinnedCluster", "load_config"]
