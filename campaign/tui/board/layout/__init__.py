"""Where each area and link of a map lies on the screen."""
