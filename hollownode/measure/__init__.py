"""Internal. Records a control plane's traffic, latency and resource use over a run, and compares runs."""
