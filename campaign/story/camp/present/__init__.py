"""What a player sees of the camp: its view, options and log lines."""
