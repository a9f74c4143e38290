"""How the computer plays the card battle: rules of thumb, sampling and the win chance."""
