"""How the computer plays the arena: rules of thumb, sampling and the win chance."""
