"""Many computer games, and what they say about balance."""
