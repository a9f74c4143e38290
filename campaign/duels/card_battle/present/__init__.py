"""What a player sees of the card battle: views, options, refusals, log lines and card text."""
