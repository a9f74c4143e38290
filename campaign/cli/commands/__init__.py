"""One module for each command. Each keeps its heavy imports inside the function, so help is instant."""
