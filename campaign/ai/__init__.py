"""Computer players, their worker process, and simulation."""
