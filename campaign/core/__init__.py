"""What all games share: the protocol, events, randomness and the language of definitions."""
