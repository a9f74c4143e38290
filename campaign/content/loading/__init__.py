"""From files, or from the content inside a save, to a checked bundle."""
