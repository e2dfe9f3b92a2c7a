"""Internal. Who the nodes' requests come from: certificates, impersonation, or the kubeconfig's user."""
