"""What a player sees of the map: views, options, refusals, forecasts and log lines."""
