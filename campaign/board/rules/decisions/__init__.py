"""What spares creatures from deciding again: the order of turns, what a mind reads, and what is kept."""
