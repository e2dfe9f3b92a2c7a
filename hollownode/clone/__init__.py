"""Makes a shareable twin of a cluster: a profile, a workload and a scenario. docs/clone.md is the manual."""
