"""Internal. The kubelet's HTTPS API."""
