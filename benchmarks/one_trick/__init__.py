"""Players with a single trick. A duel that one of them wins has a hole in its rules or cards."""
