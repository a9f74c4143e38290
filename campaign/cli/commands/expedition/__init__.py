"""The command that starts an expedition, and its part of `simulate`."""
