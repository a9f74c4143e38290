"""The monster box: three monsters a side, and attacks built from cards of three elements."""
