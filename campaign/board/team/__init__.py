"""House rules for a party of several players: whose turn it is, and what companions are told and ask."""
