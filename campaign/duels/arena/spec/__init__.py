"""What authors write for the arena: card definitions, and their checks."""
