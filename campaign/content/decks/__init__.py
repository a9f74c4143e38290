"""Decks that players build: their files, the card sets that they draw on, and the draft in an editor."""
