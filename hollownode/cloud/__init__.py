"""Internal. What runs once for a fleet, and serves other people's objects: volumes and load balancers."""
