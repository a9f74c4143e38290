"""The author's preview of a scenario file."""
