"""Internal. What runs on one node and talks to the API."""
