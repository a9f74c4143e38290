"""Winning and losing (M18): the goal, its tasks, and whether it can still be met."""
