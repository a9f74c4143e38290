"""The screen of the camp between chapters."""
