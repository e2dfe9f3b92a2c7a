"""Internal. Learning a profile from real Node objects."""
