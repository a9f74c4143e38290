"""The table of the monster box."""
