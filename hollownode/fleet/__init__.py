"""Internal. Many nodes: which ones, safety checks, credentials, workers and clean-up."""
