"""Internal. What all the nodes of one process share."""
