"""Internal. What a node and its pods are and do. Pure: no I/O, and time and randomness are passed in."""
