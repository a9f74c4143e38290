"""The card battle: a guard in front, two creatures behind it, and a race to five victories."""
