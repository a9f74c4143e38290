"""The changes that both phases and all effects make, each with its log line and the events that follow it."""
