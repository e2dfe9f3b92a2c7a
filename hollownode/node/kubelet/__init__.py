"""Internal. The simulated kubelet: registration, the Lease, the Node's status, pods, volumes and the HTTPS API."""
