"""What happens in the card battle, by the chapters of its rule book."""
