"""The commands, and the plain and JSON front ends."""
