"""Internal. Measures a control plane over a run, and compares runs."""
