"""Internal. Workloads to put on a fleet."""
