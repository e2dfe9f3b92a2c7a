"""Internal. Generates Kubernetes manifests for workloads to run on a fleet."""
