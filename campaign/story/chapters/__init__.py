"""Playing a chapter: setting up its map, its duels, its results and the routes onward."""
