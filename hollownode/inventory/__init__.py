"""Internal. Reads Nodes from dumps and clusters, sizes and compares them, and reports the status of fleets."""
