"""The commands that make, install, list and remove packs."""
