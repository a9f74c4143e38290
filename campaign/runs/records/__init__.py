"""The records of finished runs: a small file for each, and the figures that are drawn from them."""
