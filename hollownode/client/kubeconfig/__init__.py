"""Internal. Finds the cluster and its credentials as kubectl does. No other package imports `kubernetes`."""

from hollownode.client.kubeconfig.cluster import ClusterConfig, PinnedCluster
from hollownode.client.kubeconfig.loading import load_config

__all__ = ["ClusterConfig", "PinnedCluster", "load_config"]
