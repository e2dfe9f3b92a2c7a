"""Scenarios: their format, the player, objectives, and the verdict."""
