"""Reviewing the duels of a run: what each decision cost, and what was luck."""
