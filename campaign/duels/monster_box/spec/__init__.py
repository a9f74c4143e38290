"""What authors write for the monster box: card definitions, and their checks."""
