"""The map in sentences. It knows only the view and the geography, so it can tell no secret."""
