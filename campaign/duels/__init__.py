"""The duels. Each has a folder, and a line in `registry`."""
