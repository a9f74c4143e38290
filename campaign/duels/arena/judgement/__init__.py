"""How the computer sizes up the arena. Nothing here but `win_chance` reads a secret of another seat."""
