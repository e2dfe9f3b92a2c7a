"""Internal. What a fleet brings to the cluster for its agents, and takes away again."""
