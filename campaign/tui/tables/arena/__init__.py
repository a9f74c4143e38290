"""The arena's table."""
