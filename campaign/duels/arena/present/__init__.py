"""What a player sees of the arena: views, options, refusals, log lines and card text."""
