"""Internal. What happens on a node: pods, usage, events and faults. Time and randomness are passed in."""
