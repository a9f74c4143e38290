"""`--plain`: sentences and numbered choices, with no cursor movement. Meant for screen readers."""
