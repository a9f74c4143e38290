"""The ways into an expedition, line by line."""
