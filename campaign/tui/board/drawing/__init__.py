"""Drawing a laid-out map, and the pieces on it."""
