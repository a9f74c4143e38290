"""A table for each duel, in a folder of its name."""
