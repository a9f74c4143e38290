"""Working backwards from a condition, through the effects that players know of, to objectives."""
