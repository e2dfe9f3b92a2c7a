"""Internal. Object sizes, learning profiles, measurements and comparisons."""
