"""Internal. The processes that run the nodes, and what they report about themselves."""
