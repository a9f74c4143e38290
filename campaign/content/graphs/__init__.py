"""Scenarios from graph files."""
