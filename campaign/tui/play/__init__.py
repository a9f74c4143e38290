"""What the map, the duels and the camp share: the menu of plays, the log, and the pace of a run."""
