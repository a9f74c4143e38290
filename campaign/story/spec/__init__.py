"""What authors write: the definitions of a campaign file."""
