"""Scenarios made from a seed."""
