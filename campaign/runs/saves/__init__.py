"""Runs on disk: the format, its migrations, and writing that survives a crash."""
