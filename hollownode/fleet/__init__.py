"""Internal. Runs a fleet of nodes: preflight checks, claims, identities, workers, adoption, faults and clean-up."""
