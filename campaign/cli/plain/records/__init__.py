"""The records of finished runs, line by line."""
