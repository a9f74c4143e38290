"""The workshop: the list of decks, the cards, the deck editor that the camp shares, and a deck's test."""
