"""Internal. The kubelet's loops: registration, the Lease, the Node's status, pods and their volumes."""
