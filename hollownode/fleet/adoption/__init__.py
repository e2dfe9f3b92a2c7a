"""Internal. Runs the Nodes that others create, as KWOK does for Karpenter, the cluster autoscaler and SimKube."""
