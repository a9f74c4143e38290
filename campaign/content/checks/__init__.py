"""Running the games' checks over files and bundles, and keeping only the root causes."""
