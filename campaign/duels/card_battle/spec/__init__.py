"""What authors write for the card battle: card definitions, and their checks."""
