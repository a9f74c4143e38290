"""The review of a duel on screen."""
