"""What happens in the monster box, by the chapters of its rule book."""
