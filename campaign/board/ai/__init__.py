"""How the computer plays a party: what it is after, what it fears, and the turn that follows from both."""
