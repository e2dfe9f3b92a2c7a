"""Internal. Everything on a node, other than the kubelet, that talks to the apiserver."""
