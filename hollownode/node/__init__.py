"""Internal. One hollow node: its kubelet and other programs, their connections, its faults and its power state."""
