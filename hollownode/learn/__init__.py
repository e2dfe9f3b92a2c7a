"""Internal. Learns a profile from real Node objects, and disguises whatever is private in them."""
