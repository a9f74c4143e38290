"""The map game: graph, pathing, hero phase, enemy phase and goals."""
