"""Bestiaries and creatures that extend others. Both are resolved at load, so a save holds the result."""
