"""Expeditions: one life along a branching route of generated maps."""
