"""How the computer gets through a camp."""
