"""The records of finished runs, on the screen."""
