"""Internal. What all the nodes of one process share: their settings, crash handling and shared watches."""
