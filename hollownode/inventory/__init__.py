"""Internal. Reading Nodes from dumps and clusters: their sizes, how two sets differ, and the status of fleets."""
