"""What happens on the map, by the chapters of its rule book."""
