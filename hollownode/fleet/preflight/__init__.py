"""Internal. What is read and decided before the first node starts, so that a fleet fits and does no harm."""
