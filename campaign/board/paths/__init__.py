"""The map as a graph, and the shortest routes across it."""
