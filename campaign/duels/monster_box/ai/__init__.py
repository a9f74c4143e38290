"""How the computer plays the monster box: rules of thumb, sampling and the win chance."""
