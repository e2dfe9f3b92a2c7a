"""Internal. The CPU and memory use of containers, pods and nodes, and the counts of what a kubelet does.

Usage is computed on demand. Timers are set only for the moments at which it crosses a limit.
"""
