"""Internal. What the commands print."""
