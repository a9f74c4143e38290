"""What happens in the arena, by the chapters of its rule book."""
