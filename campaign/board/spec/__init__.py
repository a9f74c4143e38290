"""What authors write: the definitions of a scenario file."""
