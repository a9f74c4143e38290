"""The duels. Each has a folder, and an entry in `core/registry.py`."""
