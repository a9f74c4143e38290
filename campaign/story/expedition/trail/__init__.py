"""The trail: all that the party decides between the maps of an expedition."""
