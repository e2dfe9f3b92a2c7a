"""Plays a scenario: starts its fleets, takes its steps, and watches what the cluster does."""
