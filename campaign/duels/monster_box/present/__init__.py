"""What a player sees of the monster box: views, options, refusals, log lines and card text."""
